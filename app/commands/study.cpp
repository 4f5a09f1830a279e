
#include "app/cli/stored_runs.h"
#include "app/cli/terminal.h"
#include "app/commands/commands.h"
#include "core/input/study_corpora.h"

namespace jsongauge::cli {
namespace {

Reply study(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    const Study& chosen = studyNamed(arguments.operands().front());
    std::vector<std::filesystem::path> places(arguments.operands().begin() + 1, arguments.operands().end());
    places.emplace_back(".");
    const std::vector<Corpus> corpora = studyCorpora(chosen, arguments.has("quick"), places, invocation.stop);
    for (const Corpus& corpus : corpora) {
        notifyOfNotices(corpus.info);
    }
    return replyWithMeasured(invocation, [&](const ProgressListener& listener) {
        return std::visit(
            [&](const auto& plan) { return invocation.workspace.measure(plan, corpora, listener, invocation.stop); },
            Workspace::planOf(chosen, arguments.has("quick")));
    });
}

Suggestions suggestStudies(const Typed& typed) {
    if (!typed.operands.empty()) {
        return suggestFiles(typed);
    }
    Suggestions ids;
    for (const Study& each : studies()) {
        ids.words.push_back({each.id, each.title});
    }
    return ids;
}

}  // namespace

Command studyCommand() {
    return {.name = "study",
            .operands = "a|b|c|d [PATH...]",
            .leastOperands = 1,
            .mostOperands = anyNumber,
            .suggest = suggestStudies,
            .summary = "repeat a published study; PATH holds your copies of its files",
            .options = {{"quick", nullptr, "a shorter plan, under three minutes"}},
            .perform = study};
}

}  // namespace jsongauge::cli

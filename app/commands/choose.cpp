#include <fmt/ranges.h>

#include "app/cli/bad_files.h"
#include "app/cli/engine_options.h"
#include "app/cli/mix_options.h"
#include "app/cli/plan_options.h"
#include "app/cli/progress_bar.h"
#include "app/cli/stored_runs.h"
#include "app/cli/worth_options.h"
#include "app/commands/commands.h"
#include "core/analysis/report/languages.h"
#include "core/engines/provision.h"
#include "core/exchange/export/report_text.h"
#include "core/input/load.h"
#include "core/input/routes.h"
#include "core/measure/lineup.h"
#include "core/model/ascii.h"
#include "core/workspace/own_engines.h"

namespace jsongauge::cli {
namespace {

Suggestions suggestLanguages(const Typed& /*typed*/) {
    return {.words = {{"go"}, {"c++"}, {"rust"}, {"java"}, {"javascript"}, {"python"}}};
}

/// As it was asked for, or else that of the first engine that is named, or else Go.
std::string languageOf(const Arguments& arguments, const std::vector<std::string>& named, const Catalogue& catalogue) {
    const std::string given = arguments.text("language").value_or("");
    for (const std::string& id : named) {
        const std::string language = engineNamed(catalogue, id).info.language;
        const std::string wanted = given.empty() ? engineNamed(catalogue, named.front()).info.language : given;
        if (ascii::lowered(language) != ascii::lowered(wanted)) {
            throw UsageError(
                fmt::format("{} is not a {} engine, and choose compares the codecs of one language", id, wanted));
        }
    }
    return !given.empty() ? given : named.empty() ? "Go" : engineNamed(catalogue, named.front()).info.language;
}

/// The current codec comes first. Naming an engine or a language is the user's word to set it up.
std::vector<std::string> enginesOf(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    std::vector<std::string> named = arguments.list("engine");
    std::string current = arguments.text("current").value_or("");
    if (!current.empty()) {
        named.insert(named.begin(), current);
    }
    const std::string language = languageOf(arguments, named, *invocation.workspace.catalogue());
    for (const EngineInfo& engine : invocation.workspace.engines()) {
        if (current.empty() && engine.usual && ascii::lowered(engine.language) == ascii::lowered(language)) {
            named.insert(named.begin(), current = engine.id);
        }
    }
    withProgress(invocation, [&](const Task& task) {
        requestEngines(invocation.workspace, named, task);
        if (arguments.has("language") && !arguments.has("engine")) {
            setUpLanguage(invocation.workspace, language, task);
        }
    });
    const std::vector<EngineInfo> all = invocation.workspace.engines();
    if (!arguments.has("engine")) {
        std::ranges::transform(enginesIn(all, language), std::back_inserter(named), &EngineInfo::id);
    }
    if (named.empty()) {
        throw InputError(fmt::format("there is no {} engine; those that can run are in {}", language,
                                     fmt::join(languagesOf(all), ", ")));
    }
    std::vector<std::string> ids;
    std::ranges::copy_if(named, std::back_inserter(ids),
                         [&](const std::string& id) { return std::ranges::count(ids, id) == 0; });
    return ids;
}

Reply choose(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    CodecPlan plan{.ops = arguments.choices("op", CodecPlan().ops),
                   .budgetSeconds = budgetOf(arguments),
                   .precisionPercent = precisionOf(arguments),
                   .seed = seedOf(arguments),
                   .isQuestion = true,
                   .heapBytes = heapOf(arguments)};
    LoadedCorpora loaded = loadCorpora(arguments.paths(), invocation.stop, manyFiles);
    notifyOfBadFiles(loaded.errors, !loaded.corpora.empty());
    Reply reply;
    if (!loaded.corpora.empty()) {
        loaded.corpora = byRoute(std::move(loaded.corpora), invocation.stop);
        sortBySize(loaded.corpora);
        nameUniquely(loaded.corpora);
        acceptWeights(arguments, loaded.corpora, plan.weights);
        acceptGoType(invocation, loaded.corpora, plan.goType);
        plan.engines = enginesOf(invocation);
        plan.models = {modelFor(invocation, plan, {plan.engines.front()})};
        reply = replyWithMeasured(invocation, [&](const ProgressListener& listener) {
            return invocation.workspace.measure(plan, loaded.corpora, listener, invocation.stop);
        });
    }
    if (reply.status != ExitStatus::Interrupted) {
        failForBadFiles(reply, loaded.errors, loaded.errors.size() + loaded.corpora.size(), "measured");
    }
    return reply;
}

}  // namespace

Command chooseCommand() {
    return {.name = "choose",
            .operands = "FILE...",
            .leastOperands = 1,
            .mostOperands = anyNumber,
            .suggest = suggestCorpora,
            .summary = "say which codec to use for these files, and what it gains",
            .options =
                {{"language", "NAME", "go, c++, rust, java, javascript or python; set up if need be (default: go)",
                  suggestLanguages},
                 {"current", "ID", "the codec that you use today (default: the language's usual one)", suggestEngines},
                 {"engine", "ID", "a codec to consider; repeatable (default: all of the language)", suggestEngines},
                 {"model", "NAME", "typed or generic (default: typed, where the language has it)", suggestNames<Model>},
                 {"op", "LIST", "decode, encode (default: both)", suggestNames<Op>},
                 weightOption,
                 heapOption,
                 goTypeOption,
                 goModuleOption,
                 {"budget", "SECONDS", "wall time for the whole run (default: by the files and codecs)"},
                 serviceRateOption,
                 serviceProfileOption,
                 precisionOption,
                 seedOption},
            .perform = choose};
}

}  // namespace jsongauge::cli

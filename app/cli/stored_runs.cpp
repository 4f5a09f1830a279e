#include "app/cli/stored_runs.h"

#include <fmt/core.h>

#include <limits>

#include "app/cli/gate_option.h"
#include "app/cli/progress_bar.h"
#include "app/cli/terminal.h"
#include "app/cli/worth_options.h"
#include "core/analysis/report/open_questions.h"
#include "core/analysis/report/units.h"
#include "core/exchange/export/report_json.h"
#include "core/exchange/export/report_text.h"
#include "core/exchange/export/text_table.h"
#include "core/input/scale.h"

namespace jsongauge::cli {

RunId runNamed(const Workspace& workspace, const std::string& name) {
    return name == "last" ? History(workspace.databasePath()).last()
                          : parseInteger("RUN, unless it is 'last',", name, 1, std::numeric_limits<int>::max());
}

Report reportNamed(const Workspace& workspace, const std::string& name) {
    return makeReport(workspace.run(runNamed(workspace, name)));
}

History historyOf(const Invocation& invocation) {
    return History(invocation.workspace.databasePath());
}

std::string titleOf(const RunSummary& run) {
    constexpr std::size_t noteColumns = 60;
    const std::string line = printable(run.note.substr(0, run.note.find_first_of("\r\n")));
    const std::string_view start = clipToWidth(line, noteColumns);
    return (run.name.empty() ? run.title : fmt::format("{} ({})", run.name, run.title)) +
           (run.note.empty() ? "" : fmt::format(": {}{}", start, start == run.note ? "" : "…"));
}

Reply replyWith(const Report& report) {
    Reply reply{.text = toText(report), .json = toJson(report)};
    if (!hasFigure(report)) {
        reply.status = ExitStatus::NoFigure;
        reply.error = report.behaviour() ? "no engine ran a probe" : "no cell has a figure";
    }
    return reply;
}

Reply replyWithMeasured(const Invocation& invocation, const std::function<RunId(const ProgressListener&)>& measure) {
    const std::optional<ServiceFacts> service = serviceFactsOf(invocation);
    const RunId id = [&] {
        ProgressBar bar;
        return measure([&](const Progress& progress) { bar.show(progress); });
    }();
    const Report report = makeReport(invocation.workspace.run(id));
    Reply reply = replyWith(report);
    if (report.migration || (isQuestion(report.plan) && report.decision)) {
        reply.text = answerText(report);
    }
    if (service && hasWorth(report)) {
        addWorth(reply, report, *service);
    } else if (service) {
        notify("the run compares no two engines, so there is no switch to value");
    }
    applyGate(reply, report, invocation.arguments);
    if (isQuestion(report.plan) && report.answer && report.answer->dependsOnHeap) {
        notify(fmt::format("add --heap with the size of your service's, such as {}, to check the gain with one",
                           sizeText(usualHeapBytes)));
    }
    const bool isSettled =
        report.migration || (isQuestion(report.plan) && report.decision && report.decision->doubts.empty());
    if (isWorthContinuing(report) && !(isSettled && report.summary.state == RunState::Complete)) {
        notify(report.summary.state != RunState::Complete ? fmt::format("`jsongauge continue {}` finishes it", id)
               : isQuestion(report.plan)
                   ? fmt::format("`jsongauge continue {}` adds the rounds that the decision needs", id)
                   : fmt::format("{} unresolved; `jsongauge continue {}` adds rounds",
                                 formatCount(unresolvedCalls(report), "call"), id));
    }
    if (report.summary.state == RunState::Interrupted || invocation.stop.stop_requested()) {
        reply.status = ExitStatus::Interrupted;
        reply.error = "interrupted; what was measured is kept as run " + std::to_string(id);
    }
    return reply;
}

}  // namespace jsongauge::cli

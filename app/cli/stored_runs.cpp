#include "app/cli/stored_runs.h"

#include <fmt/core.h>

#include <limits>

#include "app/cli/terminal.h"
#include "core/formats/report_json.h"
#include "core/formats/report_text.h"
#include "core/report/open_questions.h"
#include "core/report/units.h"

namespace jsongauge::cli {

Report reportNamed(const Workspace& workspace, const std::string& name) {
    if (name != "last") {
        return makeReport(
            workspace.run(parseInteger("RUN, unless it is 'last',", name, 1, std::numeric_limits<int>::max())));
    }
    const std::vector<RunSummary> runs = workspace.runs();
    if (runs.empty()) {
        throw InputError(workspace.databasePath().string() + ": there are no runs yet");
    }
    return makeReport(workspace.run(runs.front().id));
}

Reply replyWith(const Report& report) {
    Reply reply{.text = toText(report), .json = toJson(report)};
    if (!hasFigure(report)) {
        reply.status = ExitStatus::NoFigure;
        reply.error = report.behaviour ? "no engine ran a probe" : "no cell has a figure";
    }
    return reply;
}

Reply replyWithMeasured(const Invocation& invocation, const std::function<RunId(const ProgressListener&)>& measure) {
    const RunId id = [&] {
        ProgressBar bar;
        return measure([&](const Progress& progress) { bar.show(progress); });
    }();
    const Report report = makeReport(invocation.workspace.run(id));
    Reply reply = replyWith(report);
    if (isWorthContinuing(report)) {
        notify(report.summary.state == RunState::Complete
                   ? fmt::format("{} unresolved; `jsongauge continue {}` adds rounds",
                                 formatCount(unresolvedCalls(report), "call"), id)
                   : fmt::format("`jsongauge continue {}` finishes it", id));
    }
    if (report.summary.state == RunState::Interrupted) {
        reply.status = ExitStatus::Interrupted;
        reply.error = "interrupted; what was measured is kept as run " + std::to_string(id);
    }
    return reply;
}

}  // namespace jsongauge::cli

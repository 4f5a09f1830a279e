#include "app/cli/stored_runs.h"

#include <fmt/core.h>

#include <limits>

#include "app/cli/terminal.h"
#include "core/formats/history_formats.h"
#include "core/formats/report_json.h"
#include "core/formats/report_text.h"
#include "core/report/open_questions.h"
#include "core/report/units.h"
#include "core/workspace/history.h"

namespace jsongauge::cli {

RunId runNamed(const Workspace& workspace, const std::string& name) {
    return name == "last" ? History(workspace.databasePath()).last()
                          : parseInteger("RUN, unless it is 'last',", name, 1, std::numeric_limits<int>::max());
}

Report reportNamed(const Workspace& workspace, const std::string& name) {
    return makeReport(workspace.run(runNamed(workspace, name)));
}

std::optional<double> gatePercent(const Arguments& arguments) {
    return arguments.number(gateOption.name, 0, 1e6);
}

void applyGate(Reply& reply, const Report& report, std::optional<double> percent) {
    if (!percent) {
        return;
    }
    const Gate gate = judge(report, *percent);
    reply.text += toText(gate);
    reply.json["gate"] = toJson(gate);
    if (!gate.passed()) {
        reply.status = ExitStatus::GateFailed;
        reply.error = fmt::format("{} failed the gate", formatCount(gate.failures.size(), "cell"));
    } else if (!gate.undecided.empty()) {
        notify(fmt::format("the gate passed, but could not decide on {}", formatCount(gate.undecided.size(), "cell")));
    }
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
    const std::optional<double> percent = gatePercent(invocation.arguments);
    const RunId id = [&] {
        ProgressBar bar;
        return measure([&](const Progress& progress) { bar.show(progress); });
    }();
    const Report report = makeReport(invocation.workspace.run(id));
    Reply reply = replyWith(report);
    applyGate(reply, report, percent);
    if (isWorthContinuing(report)) {
        notify(report.summary.state == RunState::Complete
                   ? fmt::format("{} unresolved; `jsongauge continue {}` adds rounds",
                                 formatCount(unresolvedCalls(report), "call"), id)
                   : fmt::format("`jsongauge continue {}` finishes it", id));
    }
    if (report.summary.state == RunState::Interrupted || invocation.stop.stop_requested()) {
        reply.status = ExitStatus::Interrupted;
        reply.error = "interrupted; what was measured is kept as run " + std::to_string(id);
    }
    return reply;
}

}  // namespace jsongauge::cli

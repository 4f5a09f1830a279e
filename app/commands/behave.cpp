#include "app/cli/engine_options.h"
#include "app/cli/stored_runs.h"
#include "app/commands/commands.h"
#include "core/exchange/export/behaviour_text.h"
#include "core/exchange/export/report_json.h"
#include "core/exchange/export/report_text.h"

namespace jsongauge::cli {
namespace {

Reply behave(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    BehavePlan plan{.engines = arguments.list("engine")};
    if (!arguments.operands().empty()) {
        plan.folder = arguments.operands().front();
    }
    acceptEngines(invocation);
    RunId id = 0;
    Reply reply = replyWithMeasured(invocation, [&](const ProgressListener& listener) {
        return id = invocation.workspace.measure(plan, listener, invocation.stop);
    });
    if (arguments.has("differences")) {
        Report report = makeReport(invocation.workspace.run(id));
        std::erase_if(std::get<BehaviourMatrix>(report.body).rows,
                      [](const BehaviourRow& row) { return !row.differs(); });
        reply.text = toText(report) + detailsText(*report.behaviour());
        reply.json = toJson(report);
    }
    return reply;
}

}  // namespace

Command behaveCommand() {
    return {.name = "behave",
            .operands = "[FOLDER]",
            .mostOperands = 1,
            .suggest = suggestFolders,
            .summary = "show how the engines treat awkward JSON, or score a folder of y_, n_ and i_ files",
            .options = {{"engine", "ID", "an engine to probe; repeatable; the first is the baseline (default: all)",
                         suggestEngines},
                        {"differences", nullptr, "keep the rows where engines differ, and show what came back"}},
            .perform = behave};
}

}  // namespace jsongauge::cli

#include <fmt/core.h>

#include "app/cli/gate_option.h"
#include "app/cli/plan_options.h"
#include "app/cli/stored_runs.h"
#include "app/cli/terminal.h"
#include "app/commands/commands.h"
#include "app/commands/repeat.h"
#include "core/exchange/export/history_formats.h"

namespace jsongauge::cli {
namespace {

Reply compare(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    Workspace& workspace = invocation.workspace;
    const Run first = workspace.run(runNamed(workspace, arguments.operands()[0]));
    const Run second = workspace.run(runNamed(workspace, arguments.operands()[1]));
    if (arguments.has("remeasure")) {
        return performRepetition(invocation, planRemeasure(first, second, workspace.engines(), {}, invocation.stop));
    }
    refuseOptions(arguments, {"budget", "header", "body", "url", "pprof", "allow-remote"},
                  "a comparison without --remeasure");
    const Report comparison = compareRuns(makeReport(first), makeReport(second));
    Reply reply = replyWith(comparison);
    applyGate(reply, comparison, arguments);
    if (mayBeRemeasured(first.summary, second.summary)) {
        notify(fmt::format("`jsongauge compare {} {} --remeasure` measures both again, interleaved", first.summary.id,
                           second.summary.id));
    }
    return reply;
}

}  // namespace

Command compareCommand() {
    return {.name = "compare",
            .operands = "RUN RUN",
            .leastOperands = 2,
            .mostOperands = 2,
            .suggest = suggestRuns,
            .summary = "show what changed from the first run to the second",
            .options = withRepetitionOptions(
                {{"remeasure", nullptr, "measure the engines and corpora of both in one new run"}}),
            .perform = compare};
}

}  // namespace jsongauge::cli

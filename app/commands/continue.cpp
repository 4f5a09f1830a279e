#include "app/cli/plan_options.h"
#include "app/cli/stored_runs.h"
#include "app/commands/commands.h"
#include "core/workspace/continuation.h"

namespace jsongauge::cli {
namespace {

Reply continueStored(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    const Continuation request{.run = reportNamed(invocation.workspace, arguments.operands().front()).summary.id,
                               .budgetSeconds = budgetOf(arguments)};
    return replyWithMeasured(invocation, [&](const ProgressListener& listener) {
        continueRun(invocation.workspace, request, listener, invocation.stop);
        return request.run;
    });
}

}  // namespace

Command continueCommand() {
    return {
        .name = "continue",
        .operands = "RUN",
        .leastOperands = 1,
        .mostOperands = 1,
        .suggest = suggestRuns,
        .summary = "add rounds to a run that is unresolved or was interrupted",
        .options = {{"budget", "SECONDS", "wall time to add (default: 30 for a complete codec run, else as planned)"}},
        .perform = continueStored};
}

}  // namespace jsongauge::cli

#include "app/cli/stored_runs.h"
#include "app/commands/commands.h"

namespace jsongauge::cli {

Command showCommand() {
    return {.name = "show",
            .operands = "RUN",
            .leastOperands = 1,
            .mostOperands = 1,
            .summary = "print a stored run; RUN is an id or 'last'",
            .perform = [](const Invocation& invocation) {
                return replyWith(reportNamed(invocation.workspace, invocation.arguments.operands().front()));
            }};
}

}  // namespace jsongauge::cli

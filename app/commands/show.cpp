#include "app/cli/stored_runs.h"
#include "app/commands/commands.h"
#include "app/commands/show_functions.h"

namespace jsongauge::cli {

Command showCommand() {
    return {.name = "show",
            .operands = "RUN",
            .leastOperands = 1,
            .mostOperands = 1,
            .suggest = suggestRuns,
            .summary = "print a stored run; RUN is an id or 'last'",
            .options = functionOptions(),
            .perform = [](const Invocation& invocation) {
                const Arguments& arguments = invocation.arguments;
                const Report report = reportNamed(invocation.workspace, arguments.operands().front());
                return showsFunctions(arguments) ? replyWithFunctions(arguments, report) : replyWith(report);
            }};
}

}  // namespace jsongauge::cli

#include "app/cli/stored_runs.h"
#include "app/cli/worth_options.h"
#include "app/commands/commands.h"
#include "app/commands/show_functions.h"

namespace jsongauge::cli {

Command showCommand() {
    std::vector<Option> options = functionOptions();
    options.insert(options.end(), {serviceRateOption, serviceProfileOption});
    return {.name = "show",
            .operands = "RUN",
            .leastOperands = 1,
            .mostOperands = 1,
            .suggest = suggestRuns,
            .summary = "print a stored run; RUN is an id or 'last'",
            .options = std::move(options),
            .perform = [](const Invocation& invocation) {
                const Arguments& arguments = invocation.arguments;
                const Report report = reportNamed(invocation.workspace, arguments.operands().front());
                Reply reply = showsFunctions(arguments) ? replyWithFunctions(arguments, report) : replyWith(report);
                if (const std::optional<ServiceFacts> service = serviceFactsOf(invocation)) {
                    addWorth(reply, report, *service);
                }
                return reply;
            }};
}

}  // namespace jsongauge::cli

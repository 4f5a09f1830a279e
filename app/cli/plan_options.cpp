#include "app/cli/plan_options.h"

#include <fmt/core.h>

#include <limits>

#include "core/exchange/export/text_table.h"
#include "core/model/method.h"

namespace jsongauge::cli {

std::optional<double> budgetOf(const Arguments& arguments) {
    return arguments.number("budget", 0.001, longestBudgetSeconds);
}

std::optional<double> precisionOf(const Arguments& arguments) {
    return arguments.number(precisionOption.name, finestPrecisionPercent, coarsestPrecisionPercent);
}

std::optional<std::int64_t> seedOf(const Arguments& arguments) {
    return arguments.integer(seedOption.name, 0, std::numeric_limits<std::int64_t>::max());
}

void refuseOptions(const Arguments& arguments, std::initializer_list<const char*> names, const std::string& what) {
    for (const char* name : names) {
        if (arguments.has(name)) {
            throw UsageError(fmt::format("--{} does not apply to {}", name, what));
        }
    }
}

Reply savePlan(const Arguments& arguments, const SavedPlan& saved) {
    refuseOptions(arguments, {"fail-slower", "max-p99", "max-errors", "allow-remote", "allow-writes"},
                  "--save-plan; pass it when the plan is run");
    const std::string file = *arguments.text(savePlanOption.name);
    if (file.empty()) {
        throw UsageError("--save-plan needs a path");
    }
    writePlanFile(file, saved);
    return {.text = printable(fmt::format("Wrote {}; `jsongauge run --plan` measures it", file)) + '\n',
            .json = {{"file", file}}};
}

}  // namespace jsongauge::cli

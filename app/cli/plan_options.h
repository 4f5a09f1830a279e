#pragma once

#include "app/cli/command.h"
#include "core/exchange/plan/plan_file.h"

namespace jsongauge::cli {

// The options that read, change and save a plan.

inline constexpr Option planOption{"plan", "FILE", "do what a plan file says; other options override it", suggestFiles};
inline constexpr Option savePlanOption{"save-plan", "FILE", "write the plan to FILE, and measure nothing",
                                       suggestFiles};
inline constexpr Option precisionOption{"precision", "PERCENT", "go on until the ratios are that sharp (default: 5)"};
inline constexpr Option seedOption{"seed", "N", "seeds the order of the rounds (default: random)"};

/// From --budget, in seconds.
std::optional<double> budgetOf(const Arguments& arguments);
/// In percent.
std::optional<double> precisionOf(const Arguments& arguments);
std::optional<std::int64_t> seedOf(const Arguments& arguments);

template <typename Value, typename Given>
void overrideWith(std::optional<Value>& value, const std::optional<Given>& given) {
    if (given) {
        value = static_cast<Value>(*given);
    }
}

/// Throws UsageError if any of those options was given. `what` completes "--NAME does not apply to".
void refuseOptions(const Arguments& arguments, std::initializer_list<const char*> names, const std::string& what);

/// Writes the file that `savePlanOption` names.
Reply savePlan(const Arguments& arguments, const SavedPlan& saved);

}  // namespace jsongauge::cli

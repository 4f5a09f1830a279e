#pragma once

#include "app/cli/command.h"
#include "core/workspace/plan_file.h"

namespace jsongauge::cli {

// The options that save a plan, and that give a saved or stored one what it does not hold.

inline constexpr Option planOption{"plan", "FILE", "do what a plan file says; other options override it"};
inline constexpr Option savePlanOption{"save-plan", "FILE", "write the plan to FILE, and measure nothing"};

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

/// Applies --url, --method, --header, --pprof and --allow-remote.
void overrideService(const Arguments& arguments, ServicePlan& service);

/// Takes the values of the headers that have none from the environment. Throws InputError for a secret that is missing.
void supplySecrets(ServicePlan& service);

}  // namespace jsongauge::cli

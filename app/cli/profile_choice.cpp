#include "app/cli/profile_choice.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/report/profile_scale.h"
#include "core/model/names.h"

namespace jsongauge::cli {

std::vector<const Result*> profilesNamed(const Report& report, const std::vector<const Group*>& groups,
                                         const std::string& name) {
    std::vector<const Result*> named;
    std::vector<const Result*> ofEngine;
    std::vector<std::string> choices;
    for (const Group* group : groups) {
        for (const Result* result : profiledResults(*group)) {
            const Cell& cell = result->cell;
            if (name.empty() || name == cell.series || name == cell.label) {
                named.push_back(result);
            } else if (name == cell[parameter::engine]) {
                ofEngine.push_back(result);
            }
            if (std::ranges::count(choices, cell.series) == 0) {
                choices.push_back(cell.series);
            }
        }
    }
    if (choices.empty()) {
        throw InputError(fmt::format("run {} has no CPU profile{}", report.summary.id,
                                     groups.size() < report.groups.size() ? " in that group" : ""));
    }
    if (named.empty() && ofEngine.empty()) {
        throw InputError(fmt::format("run {} has no CPU profile of '{}'; choose from {}", report.summary.id, name,
                                     fmt::join(choices, ", ")));
    }
    return named.empty() ? ofEngine : named;
}

std::vector<const Group*> allGroups(const Report& report) {
    std::vector<const Group*> groups;
    groups.reserve(report.groups.size());
    for (const Group& group : report.groups) {
        groups.push_back(&group);
    }
    return groups;
}

std::optional<CpuCategory> categoryOf(const Arguments& arguments) {
    const std::optional<std::string> name = arguments.text("category");
    std::vector<std::string_view> known;
    for (const CpuCategory category : cpuCategories) {
        if (name == known.emplace_back(nameOf(category))) {
            return category;
        }
    }
    if (name) {
        throw UsageError(fmt::format("--category is one of {}, not '{}'", fmt::join(known, ", "), *name));
    }
    return std::nullopt;
}

bool wantsPerOperation(const Arguments& arguments, const std::vector<const Result*>& results) {
    for (const Result* result : results) {
        if (arguments.has("per-op") && result != nullptr && !knowsCpuPerOperation(*result)) {
            throw InputError(
                fmt::format("the profile of {} does not say how many operations it covers, which --per-op needs",
                            result->cell.label));
        }
    }
    return arguments.has("per-op");
}

}  // namespace jsongauge::cli

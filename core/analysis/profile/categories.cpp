#include "core/analysis/profile/categories.h"

#include "core/analysis/profile/category_rules.h"

namespace jsongauge {

namespace {

const CategoryRules& shippedRules() {
    static const CategoryRules rules(
#include "resources/cpu-categories.txt.inc"
    );
    return rules;
}

}  // namespace

std::optional<CpuShare> cpuShareOf(const Profile& profile) {
    return shippedRules().shareOf(profile);
}

std::vector<CpuCategory> categoriesOfStacks(const Profile& profile) {
    const std::vector<FrameRole> roles = shippedRules().rolesOf(profile);
    std::vector<CpuCategory> categories;
    categories.reserve(profile.stacks.size());
    for (const Stack& stack : profile.stacks) {
        categories.push_back(categoryOf(stack, roles));
    }
    return categories;
}

std::vector<std::optional<CpuCategory>> categoriesOfFunctions(const Profile& profile) {
    std::vector<std::optional<CpuCategory>> categories;
    categories.reserve(profile.functions.size());
    for (const FrameRole& role : shippedRules().rolesOf(profile)) {
        categories.push_back(role.weak ? std::nullopt : role.category);
    }
    return categories;
}

}  // namespace jsongauge

#include "core/profile/categories.h"

#include "core/profile/category_rules.h"

namespace jsongauge {

std::optional<CpuShare> cpuShareOf(const Profile& profile) {
    static const CategoryRules rules(
#include "resources/cpu-categories.txt.inc"
    );
    return rules.shareOf(profile);
}

}  // namespace jsongauge

#include "core/analysis/profile/owners.h"

#include "core/analysis/profile/categories.h"

namespace jsongauge {

std::map<std::string, std::int64_t> samplesByOwner(const Profile& profile, CpuCategory category) {
    const std::vector<CpuCategory> ofStacks = categoriesOfStacks(profile);
    const std::vector<std::optional<CpuCategory>> ofFunctions = categoriesOfFunctions(profile);
    const bool innermost = category == CpuCategory::Codec || category == CpuCategory::Http;
    std::map<std::string, std::int64_t> samples;
    for (std::size_t index = 0; index < profile.stacks.size(); ++index) {
        const Stack& stack = profile.stacks[index];
        if (ofStacks[index] != category || stack.frames.empty()) {
            continue;
        }
        std::uint32_t owner = stack.frames.front();
        for (const std::uint32_t frame : stack.frames) {
            owner = ofFunctions[frame] == category ? frame : owner;
            if (ofFunctions[frame] && (innermost || ofFunctions[frame] != category)) {
                break;
            }
        }
        samples[profile.functions[owner]] += stack.samples;
    }
    return samples;
}

}  // namespace jsongauge

#include "core/workspace/relative_variants.h"

#include "core/engines/variant.h"

namespace jsongauge {

void noteRelativeVariants(Run& run) {
    for (const EngineInfo& engine : run.engines) {
        if (std::string full = spelledInFull(engine.id); full != engine.id) {
            run.arrangement.enginesInFull[engine.id] = std::move(full);
        }
    }
}

Properties displacedVariants(const Run& run) {
    Properties displaced = run.arrangement.enginesInFull;
    std::erase_if(displaced, [](const auto& each) { return each.second == spelledInFull(each.first); });
    return displaced;
}

}  // namespace jsongauge

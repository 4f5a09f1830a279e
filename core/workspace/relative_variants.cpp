#include "core/workspace/relative_variants.h"

#include "core/engine/variant.h"
#include "core/json/values.h"

namespace jsongauge {
namespace {

constexpr const char* inFullKey = "engines_in_full";

}  // namespace

void noteRelativeVariants(Run& run) {
    Properties inFull;
    for (const EngineInfo& engine : run.engines) {
        if (std::string full = spelledInFull(engine.id); full != engine.id) {
            inFull[engine.id] = std::move(full);
        }
    }
    if (!inFull.empty()) {
        Json plan = jsonFromText(run.plan);
        plan[inFullKey] = toJson(inFull);
        run.plan = toText(plan);
    }
}

Properties displacedVariants(const Run& run) {
    const Json plan = jsonOrNull(run.plan);
    Properties displaced;
    if (const auto inFull = plan.find(inFullKey); inFull != plan.end()) {
        for (const auto& [id, full] : inFull->items()) {
            if (full.is_string() && full != spelledInFull(id)) {
                displaced[id] = full;
            }
        }
    }
    return displaced;
}

}  // namespace jsongauge

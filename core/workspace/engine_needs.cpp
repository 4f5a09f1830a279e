#include "core/workspace/engine_needs.h"

#include <algorithm>

#include "core/measure/load/presets.h"

namespace jsongauge {

EngineNeeds needsOf(const CodecPlan& plan) {
    if (!plan.goType.name.empty() && std::ranges::count(plan.models, Model::Typed) == 0) {
        throw InputError("a Go type is for typed cells, and this plan has none");
    }
    return {
        .ids = plan.engines, .goType = plan.goType, .remedies = plan.remedies, .onlyTyped = plan.models.size() == 1};
}

EngineNeeds needsOf(const LoadPlan& plan) {
    if (!plan.goType.name.empty() && (!takesFiles(plan.workload) || !plan.service.urls.empty())) {
        throw InputError("a Go type needs a file as its payload, and engines to serve it");
    }
    if (!plan.goType.name.empty() && plan.model == Model::Generic) {
        throw InputError("a Go type is for typed cells, and this plan has none");
    }
    EngineNeeds needs{.ids = plan.engines, .goType = plan.goType, .remedies = plan.remedies, .onlyTyped = true};
    if (plan.engines.empty()) {
        needs.usual = plan.service.urls.empty() ? loadPresets().front().plan.engines : std::vector<std::string>();
    }
    return needs;
}

}  // namespace jsongauge

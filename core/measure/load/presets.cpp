#include "core/measure/load/presets.h"

#include "core/model/json/values.h"

namespace jsongauge {

std::vector<LoadPreset> loadPresets() {
    constexpr const char* text =
#include "resources/presets/load.json.inc"
        ;
    std::vector<LoadPreset> presets;
    for (const Json& preset : jsonFromText(text)) {
        presets.push_back({preset.at("name"), preset.at("description"), fromJson<LoadPlan>(preset)});
    }
    return presets;
}

}  // namespace jsongauge

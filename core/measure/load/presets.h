#pragma once

#include <vector>

#include "core/model/load_plan.h"

namespace jsongauge {

/// Those of resources/presets/load.json. The first is the default.
std::vector<LoadPreset> loadPresets();

}  // namespace jsongauge

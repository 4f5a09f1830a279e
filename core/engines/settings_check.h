#pragma once

#include "core/engines/engine.h"

namespace jsongauge {

/// Throws Error where a variable of the engine has no effect on its `process`. Measuring it
/// would compare an engine with itself under another name.
void checkSettingsApply(const Engine& engine, pid_t process);

}  // namespace jsongauge

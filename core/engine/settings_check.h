#pragma once

#include "core/engine/engine.h"

namespace jsongauge {

/// Throws Error where a variable of the engine has no effect on the `process` that answered with `hello`. Measuring it
/// would compare an engine with itself under another name.
void checkSettingsApply(const Engine& engine, const EngineInfo& hello, pid_t process);

}  // namespace jsongauge

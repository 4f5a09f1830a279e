#pragma once

#include "core/engine/engine.h"
#include "core/provision/task.h"

namespace jsongauge {

/// Makes a virtual environment from the user's python3 if there is none, and installs the engine's library in a folder
/// of its own. Throws ToolFailure, Error or Cancelled.
void setUpPythonEngine(const Engine& engine, const Task& task);

}  // namespace jsongauge

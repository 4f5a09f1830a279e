#pragma once

#include "core/engines/catalogue.h"
#include "core/engines/manifest.h"
#include "core/engines/task.h"

namespace jsongauge {

// The user's own manifests, in registeredEngineFolder().

/// A variant is built first, and refused unless it then works. A program is not started here. Registering the same
/// manifest again changes nothing. Throws InputError, ToolFailure or Cancelled.
void registerEngine(const Manifest& manifest, const Catalogue& known, const Task& task);

/// Also deletes what was built for it alone. Throws InputError for an engine that the user did not register.
void unregisterEngine(const Engine& engine, const Catalogue& known);

}  // namespace jsongauge

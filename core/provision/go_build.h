#pragma once

#include "core/engine/engine.h"
#include "core/provision/task.h"

namespace jsongauge {

/// No other engine would find the type either.
class UnknownGoType : public InputError {
public:
    using InputError::InputError;
};

/// Builds the engine's Go recipe in its cache folder, and writes nowhere else but in Go's own caches. Go itself tells
/// what has changed since the last time. Throws ToolFailure, Error or Cancelled.
void buildGoEngine(const Engine& engine, const Task& task);

/// Throws InputError unless `folder` has a go.mod.
void checkIsGoModule(const std::filesystem::path& folder);

}  // namespace jsongauge

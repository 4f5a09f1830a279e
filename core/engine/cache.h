#pragma once

#include "core/engine/engine.h"

namespace jsongauge {

/// Where a cached engine is made. Engines with the same recipe share it.
std::filesystem::path cacheFolderOf(const Engine& engine);
/// The interpreter that all Python engines share.
std::filesystem::path cachedPython();

/// Whether the same recipe may give another program next time, as a checkout or "latest" does.
bool isMoving(const Engine& engine);

/// Records that `program`, in the engine's cache folder, is its current build. `version` replaces what it says itself.
void recordBuild(const Engine& engine, const std::filesystem::path& program, const std::string& version);

/// Sets a cached engine's command, and returns the version that was recorded with its build, if any. Throws Error, with
/// the remedy, when there is no current build.
std::string findCachedProgram(Engine& engine);

/// A few hexadecimal digits that tell contents apart.
std::string shortDigest(std::string_view bytes);

}  // namespace jsongauge

#pragma once

#include <filesystem>

#include "core/engines/manifest.h"

namespace jsongauge {

// A spelled-out variant and a Go module both run code of the speller's choice, and a plan may come from anyone's file.
// So a plan can use only those that the user has once named in person.

/// These throw Error.
void approve(const Manifest& variant);
void approveModule(const std::filesystem::path& module);

/// These throw InputError, with the command that approves.
void requireApproval(const Manifest& variant);
void requireModuleApproval(const std::filesystem::path& module);

/// Creates registeredEngineFolder() for its owner alone, since an environment may hold credentials.
std::filesystem::path privateEngineFolder();

}  // namespace jsongauge

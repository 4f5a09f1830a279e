#pragma once

#include <functional>

#include "core/engines/toolchains/build_folder.h"

namespace jsongauge {

/// A new version of the application brings new sources, and so outdates what was built from the old ones.
std::string digestOfSources(const std::filesystem::path& sources);

/// Less Go's tests. Not fs::copy, which would keep the permissions of a read-only installation.
void copyFolder(const std::filesystem::path& from, const std::filesystem::path& to);

/// Fills the empty folder that it is given.
using Filling = std::function<void(const std::filesystem::path& draft)>;

/// Replaces `folder`, which lies in `work`, in one step, so that a cancelled build leaves none that looks finished.
void replaceFolder(const BuildFolder& work, const std::filesystem::path& folder, const Filling& fill);

/// The folder in `work` of one shape's build, which is filled unless it is there. `key` holds all that went into it.
/// Those that have not been used for a month are removed.
std::filesystem::path folderOfShape(const BuildFolder& work, const std::string& key, const Filling& fill);

/// The job of a build for a shape, as progress and errors name it.
inline std::string compilingFor(const std::string& id) {
    return "compiling the types for " + id;
}

}  // namespace jsongauge

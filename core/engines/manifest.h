#pragma once

#include <limits>
#include <vector>

#include "core/engines/engine.h"

namespace jsongauge {

/// What a manifest file says: a program to start, or how a variant departs from another engine.
struct Manifest {
    static constexpr int unordered = std::numeric_limits<int>::max();

    std::string id;
    std::vector<std::string> command;
    Environment environment;
    /// Where a registered program starts, so that `go run .` never means the folder that the user happens to be in.
    std::filesystem::path folder;

    std::string variantOf;
    std::string version;
    std::filesystem::path checkout;
    std::string toolchain;

    // As in EngineInfo.
    std::string title;
    std::string needs;
    bool usual = false;
    int order = unordered;
    bool baseline = false;
    std::string unavailable;
    Toolchain::Shared madeBy = std::make_shared<const Toolchain>();
    /// The file's fields that mean nothing to this version.
    std::vector<std::string> unknownFields;

    /// Whether a variant changes more than settings.
    bool rebuilds() const { return !version.empty() || !checkout.empty() || !toolchain.empty(); }
};

/// It starts nothing. Paths come back absolute. Throws Error, naming the file and the cause.
Manifest readManifest(const std::filesystem::path& file);

/// Makes the paths of `manifest` absolute, taking them to start at `folder`.
void anchorPaths(Manifest& manifest, const std::filesystem::path& folder);

/// The fields that a user can register.
std::string manifestText(const Manifest& manifest);

/// From entries such as "GOGC=400". Throws InputError.
Environment environmentOf(const std::vector<std::string>& entries);

}  // namespace jsongauge

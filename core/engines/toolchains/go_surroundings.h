#pragma once

#include "core/engines/toolchains/go_command.h"

namespace jsongauge {

/// What a module's go.work and vendor folder mean, in terms of a go.mod. The go command would take neither beside the
/// copy of go.mod to which an engine adds its own requirements.
struct GoSurroundings {
    /// As `go mod edit -replace` takes them.
    Environment replacements;
    /// To lay over the module, by their paths: a go.mod for each vendored module.
    Environment files;
    /// Every go.sum that applies.
    std::string sums;
};

/// What the module of the `engine` requires is never taken from a vendor folder, which may hold only a part of it.
GoSurroundings surroundingsOf(const std::filesystem::path& module, const std::filesystem::path& engine,
                              const GoCommand& go);

}  // namespace jsongauge

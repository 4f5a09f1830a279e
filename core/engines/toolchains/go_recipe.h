#pragma once

#include "core/engines/toolchains/toolchain.h"

namespace jsongauge {

/// How a Go engine is built from the sources beside the application.
struct GoRecipe {
    std::filesystem::path sources;
    /// A folder of `sources`, and the command's folder within that.
    std::string module;
    std::string package;
    /// The module path of the codec. Empty for the standard library.
    std::string library;
    /// As in GOTOOLCHAIN, or the folder of a Go.
    std::string toolchain;
    /// Variables for the go command, such as GOEXPERIMENT.
    Environment settings;
    /// In place of the library's pinned version: what `go get` takes after "@", or a folder.
    std::string version;
    std::filesystem::path checkout;
    GoType type;

    bool operator==(const GoRecipe&) const = default;
};

/// Null for a toolchain of another language.
const GoRecipe* goRecipeOf(const Toolchain& toolchain);

}  // namespace jsongauge

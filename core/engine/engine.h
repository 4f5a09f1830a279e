#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "core/model/engine_info.h"
#include "core/model/go_type.h"
#include "core/system/child_process.h"

namespace jsongauge {

using Environment = std::map<std::string, std::string>;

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

/// How a Python engine is set up.
struct PythonRecipe {
    std::filesystem::path script;
    std::string library;
    /// Empty for a library that is part of Python.
    std::string version;
};

struct Engine {
    EngineInfo info;
    Launch launch;
    std::optional<GoRecipe> go;
    std::optional<PythonRecipe> python;
    /// Whether its program is made on request, in the user's cache folder.
    bool cached = false;
    /// The variables that make it a variant.
    Environment settings;
    /// Its manifest, if the user registered it.
    std::filesystem::path registration;
};

/// Finds a cached engine's program, then starts the engine once to fill in its `info`. What goes wrong makes it
/// unavailable.
void greet(Engine& engine);

}  // namespace jsongauge

#pragma once

#include "core/engines/toolchains/build_folder.h"
#include "core/engines/toolchains/go_recipe.h"

namespace jsongauge {

/// The user's go command, with the settings of packaging/cmake/go-environment.cmake, so that a variant differs from
/// its engine in nothing else and shares its build cache.
class GoCommand {
public:
    /// Fetches the recipe's toolchain if need be. Throws as BuildFolder::run does, and InputError without a Go.
    GoCommand(const GoRecipe& recipe, const BuildFolder& buildFolder);

    /// The minor number of its release: 26 for go1.26.8.
    int series() const { return series_; }
    std::vector<std::string> run(const std::filesystem::path& where, const std::vector<std::string>& arguments) const;

private:
    const BuildFolder& buildFolder_;
    Launch launch_;
    int series_ = 0;
};

}  // namespace jsongauge

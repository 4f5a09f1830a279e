#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "core/engines/engine.h"

namespace jsongauge {

/// Every engine that has a manifest, with what it says about itself.
class Catalogue {
public:
    /// Starts each engine once, and builds none. A bad manifest or a failed `hello` makes that engine unavailable.
    /// `registered` is the folder of the user's own manifests.
    explicit Catalogue(const std::vector<std::filesystem::path>& folders, const std::filesystem::path& registered = {});
    /// Takes these as they are.
    static Catalogue of(std::vector<Engine> engines);

    /// By their `order`.
    const std::vector<Engine>& engines() const { return engines_; }
    /// Null when there is none.
    const Engine* find(std::string_view id) const;
    /// Throws InputError, listing the ids that there are.
    const Engine& at(std::string_view id) const;

private:
    std::vector<Engine> engines_;
};

}  // namespace jsongauge

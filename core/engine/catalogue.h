#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "core/model/engine_info.h"
#include "core/system/child_process.h"

namespace jsongauge {

struct Engine {
    EngineInfo info;
    Launch launch;
};

/// Every engine that has a manifest, with what it says about itself.
class Catalogue {
public:
    /// Starts each engine once. A bad manifest or a failed greeting makes that engine unavailable.
    explicit Catalogue(const std::vector<std::filesystem::path>& folders);

    /// By their `order`.
    const std::vector<Engine>& engines() const { return engines_; }
    /// Throws InputError, listing the ids that there are.
    const Engine& at(std::string_view id) const;

private:
    std::vector<Engine> engines_;
};

}  // namespace jsongauge

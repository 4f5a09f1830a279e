#pragma once

#include <filesystem>
#include <string>

#include "core/engines/toolchains/toolchain.h"
#include "core/model/engine_info.h"
#include "core/system/child_process.h"

namespace jsongauge {

struct Engine {
    EngineInfo info;
    Launch launch;
    Toolchain::Shared toolchain = std::make_shared<const Toolchain>();
    bool isVariant = false;
    /// The variables that make it a variant.
    Environment settings;
    /// Its manifest, if the user registered it.
    std::filesystem::path registration;
    /// How it starts for the typed cells of a corpus, by that one's name, once its types have been compiled.
    std::map<std::string, Launch> typedLaunches;

    const Launch& launchFor(const Cell& cell) const {
        const auto typed = typedLaunches.find(cell[parameter::corpus]);
        return cell.is(Model::Typed) && typed != typedLaunches.end() ? typed->second : launch;
    }
};

/// For an engine whose program is not made yet.
inline std::string howToSetUp(const Engine& engine) {
    return "run `jsongauge engines setup " + engine.info.id + "`, or choose Measure, Engines, Manage";
}

/// Fills in what its `info` has from its toolchain.
void describeToolchain(Engine& engine);

/// Finds a cached engine's program, then starts the engine once to fill in its `info`. What goes wrong makes it
/// unavailable.
void askHello(Engine& engine);

}  // namespace jsongauge

#pragma once

#include "core/engines/catalogue.h"
#include "core/engines/task.h"

namespace jsongauge {

/// What a plan asks of the engines.
struct EngineNeeds {
    /// Known ids, or variants that are spelled out. Empty means every available engine.
    std::vector<std::string> ids;
    /// Where `ids` is empty, the only engines that will be used, if that is not all of them.
    std::optional<std::vector<std::string>> usual;
    GoType goType;
    Remedies remedies;
    /// Whether an engine that cannot take `goType` has nothing else to do.
    bool onlyTyped = false;
};

/// Builds or sets up a cached engine, and asks for its `hello`. Throws ToolFailure, Error or Cancelled.
void provide(Engine& engine, const Task& task);

/// `base` with those options, under the id that a plan knows it by. Its tags are changed with its type.
Engine remedied(Engine base, const std::vector<std::string>& options);

/// The known engine, or the variant that `id` spells out, as yet unbuilt. Throws InputError.
Engine engineNamed(const Catalogue& known, const std::string& id);

/// The engines for a run, with all built that is missing or may have changed. An engine that fails to build is
/// unavailable in it, unless that leaves no run worth measuring. Throws as `provide` does, and
/// InputError for a variant or a Go module that the user has not approved.
Catalogue provideFor(const EngineNeeds& needs, const Catalogue& known, const Task& task);

/// What provideFor would give if every build succeeded. It starts nothing, and is only good for a forecast.
Catalogue assumeFor(const EngineNeeds& needs, const Catalogue& known);

}  // namespace jsongauge

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/corpus/corpus.h"
#include "core/engine/catalogue.h"
#include "core/model/verdict.h"

namespace jsongauge {

/// One engine's place in every comparison group of a run.
struct Entrant {
    const EngineInfo* engine = nullptr;
    /// The id, or "id#2" when the engine is named again.
    std::string series;
    bool baseline = false;
};

/// The engines that `ids` name, or every available one. `baseline` is as in CodecPlan. Throws InputError.
std::vector<Entrant> lineUp(const Catalogue& catalogue, std::vector<std::string> ids, std::string baseline);

/// Each entrant's engine, once.
std::vector<EngineInfo> enginesOf(const std::vector<Entrant>& entrants);

/// The outcome of each cell of an engine that cannot run.
Outcome skippedAsUnavailable(const EngineInfo& engine);

/// Renames corpora that share a name, since cells find theirs by it.
void nameUniquely(std::vector<Corpus>& corpora);

/// Throws InputError unless `values` is a list of different words from `allowed`.
void checkChoices(const char* what, const std::vector<std::string>& values, const std::vector<std::string>& allowed);

/// The given seed, or a random one that is short enough to type.
std::uint64_t chooseSeed(std::optional<std::uint64_t> seed);

}  // namespace jsongauge

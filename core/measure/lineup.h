#pragma once

#include <fmt/ranges.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/engines/catalogue.h"
#include "core/input/corpus.h"
#include "core/model/error.h"
#include "core/model/run.h"
#include "core/model/verdict.h"

namespace jsongauge {

/// One engine's place in every group of a run.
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

/// Gives `cell` that live heap if its engine has a collector. Returns why the engine cannot hold it, if so.
/// Throws InputError when the machine cannot.
std::optional<Outcome> giveHeap(Cell& cell, const EngineInfo& engine, std::uint64_t bytes);

/// With the room that a collector takes beside it.
inline std::uint64_t memoryForHeap(std::uint64_t bytes) {
    return bytes * 5 / 2;
}

/// Says so where some of the run's engines have no use for its heap.
void noteUnusedHeap(Run& run);

/// Throws InputError for one that names none of the corpora.
void checkWeights(const std::vector<Weight>& weights, const std::vector<Corpus>& corpora);

/// "a.json", "a.json and 2 more", or the name of the HAR file that has all of them.
std::string titleOf(const std::vector<Corpus>& corpora);

/// Renames corpora that share a name, since cells find theirs by it.
void nameUniquely(std::vector<Corpus>& corpora);

/// Throws InputError unless there is at least one, and none twice.
template <Named Choice>
void checkChoices(const char* what, const std::vector<Choice>& values) {
    if (values.empty()) {
        throw InputError(fmt::format("{} needs at least one of {}", what, fmt::join(names<Choice>, ", ")));
    }
    for (const Choice value : values) {
        if (std::ranges::count(values, value) > 1) {
            throw InputError(fmt::format("{} names '{}' twice", what, nameOf(value)));
        }
    }
}

/// The given seed, or a random one that is short enough to type.
std::uint64_t chooseSeed(std::optional<std::uint64_t> seed);

}  // namespace jsongauge

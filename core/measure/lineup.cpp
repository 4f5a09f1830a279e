#include "core/measure/lineup.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "core/model/error.h"

namespace jsongauge {

std::vector<Entrant> lineUp(const Catalogue& catalogue, std::vector<std::string> ids, std::string baseline) {
    if (ids.empty()) {
        for (const Engine& engine : catalogue.engines()) {
            if (engine.info.available()) {
                ids.push_back(engine.info.id);
                baseline = baseline.empty() && engine.info.defaultBaseline ? engine.info.id : baseline;
            }
        }
    }
    if (ids.empty()) {
        throw Error("no engine is available; `jsongauge engines` says why");
    }
    std::vector<Entrant> entrants;
    std::map<std::string, int> timesNamed;
    for (const std::string& id : ids) {
        const int times = ++timesNamed[id];
        entrants.push_back(
            {.engine = &catalogue.at(id).info, .series = times == 1 ? id : fmt::format("{}#{}", id, times)});
    }
    const auto chosen = baseline.empty() ? entrants.begin() : std::ranges::find(entrants, baseline, &Entrant::series);
    if (chosen == entrants.end()) {
        throw InputError(fmt::format("the baseline '{}' is not among the engines of this run", baseline));
    }
    chosen->baseline = true;
    return entrants;
}

std::vector<EngineInfo> enginesOf(const std::vector<Entrant>& entrants) {
    std::vector<EngineInfo> engines;
    for (const Entrant& entrant : entrants) {
        if (entrant.series == entrant.engine->id) {
            engines.push_back(*entrant.engine);
        }
    }
    return engines;
}

Outcome skippedAsUnavailable(const EngineInfo& engine) {
    return {Verdict::Skipped, "unavailable: " + engine.unavailable};
}

void nameUniquely(std::vector<Corpus>& corpora) {
    std::set<std::string> taken;
    for (Corpus& corpus : corpora) {
        const std::string name = corpus.info.name;
        for (int number = 2; !taken.insert(corpus.info.name).second; ++number) {
            corpus.info.name = fmt::format("{} ({})", name, number);
        }
    }
}

std::uint64_t chooseSeed(std::optional<std::uint64_t> seed) {
    return seed ? *seed : std::random_device()() % 1'000'000;
}

}  // namespace jsongauge

#include "core/measure/lineup.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "core/model/error.h"
#include "core/model/text.h"
#include "core/system/memory.h"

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

std::optional<Outcome> giveHeap(Cell& cell, const EngineInfo& engine, std::uint64_t bytes) {
    if (bytes == 0 || !engine.available() || !engine.collects) {
        return std::nullopt;
    }
    if (!engine.holdsHeap) {
        return Outcome{Verdict::Unsupported, "it cannot hold a live heap"};
    }
    cell.parameters[parameter::heap] = std::to_string(bytes);
    if (const std::uint64_t room = std::min(spareMemory(), engineMemoryLimit()); memoryForHeap(bytes) > room) {
        throw InputError(fmt::format("that heap would need {} MB of memory, and {} MB can be had",
                                     memoryForHeap(bytes) / 1'000'000, room / 1'000'000));
    }
    return std::nullopt;
}

void noteUnusedHeap(Run& run) {
    if (heapOf(run.plan) > 0 &&
        std::ranges::any_of(run.engines, [](const EngineInfo& each) { return !each.collects; })) {
        run.notices.emplace_back(
            "Engines without a garbage collector hold no live heap, since it would cost them nothing.");
    }
}

void checkWeights(const std::vector<Weight>& weights, const std::vector<Corpus>& corpora) {
    for (const Weight& weight : weights) {
        if (std::ranges::none_of(corpora, [&](const Corpus& each) { return weight.isOf(each.info); })) {
            throw InputError(fmt::format("a weight names '{}', which is not among the files", weight.file));
        }
    }
}

std::string titleOf(const std::vector<Corpus>& corpora) {
    const CorpusInfo& first = corpora.front().info;
    if (std::ranges::all_of(corpora,
                            [&](const Corpus& each) { return each.info.route && each.info.source == first.source; })) {
        return first.source.empty() ? "pasted traffic"
                                    : validUtf8(std::filesystem::path(first.source).filename().native());
    }
    return first.name + (corpora.size() > 1 ? fmt::format(" and {} more", corpora.size() - 1) : "");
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

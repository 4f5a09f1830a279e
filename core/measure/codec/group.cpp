#include "core/measure/codec/group.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/measure/codec/held_visit.h"
#include "core/measure/codec/schedule.h"
#include "core/system/scheduling.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;

/// Latencies come from several processes, like every other figure, so that one does not stand for all.
constexpr Seconds latencyPerProcess = 250ms;
constexpr std::int64_t mostLatenciesPerProcess = 100'000;
/// Operations too short to time during the rounds are cheap to time by the thousand.
constexpr std::int64_t latenciesOfShortOperations = 3000;

constexpr Seconds shortProfile = 150ms;
constexpr Seconds longProfile = 2s;
/// Gives each share to within 6 points.
constexpr std::int64_t enoughProfileSamples = 270;

/// Processes that wait for their turn lose their place in the last cache.
constexpr std::ptrdiff_t mostHeld = 4;

std::string roundName(int round) {
    return fmt::format("round {}", round + 1);
}

}  // namespace

CodecGroup::CodecGroup(Measurement& measurement, std::vector<std::size_t> cells, const Catalogue& catalogue,
                       Verifier& verifier)
    : measurement_(measurement),
      cells_(std::move(cells)),
      errorRate_(errorRatePerGroup(measurement.run())),
      round_(measurement.nextRound(cells_)) {
    for (const std::size_t index : measurement.sound(cells_)) {
        const Cell& cell = measurement.cell(index);
        samplers_.try_emplace(index, cell, catalogue.at(cell[parameter::engine]).launch, verifier, measurement.stop());
    }
}

Seconds CodecGroup::visitTime(const std::vector<std::size_t>& cells) const {
    Seconds total{0};
    for (const std::size_t cell : measurement_.sound(cells)) {
        total += visitTimes_.at(cell);
    }
    return total;
}

std::mt19937_64 CodecGroup::dither() const {
    // One for the whole round, so that engines that allocate alike meet the same number of collections.
    return measurement_.random(cells_.front(), ~round_);
}

bool CodecGroup::canHold(const std::vector<std::size_t>& cells) const {
    return cells.size() > 1 &&
           corpusOf(measurement_.run(), measurement_.cell(cells.front()))->bytes <= largestHeldBytes &&
           std::ranges::all_of(cells, [&](std::size_t cell) { return visitTimes_.contains(cell); });
}

void CodecGroup::visitInTurn(const std::vector<std::size_t>& cells, const std::vector<int>& cpus) {
    for (const std::size_t cell : cells) {
        const Moment start = now();
        measurement_.visit(cell, roundName(round_),
                           [&] { return samplers_.at(cell).throughput(round_, dither(), cpus); });
        visitTimes_[cell] = now() - start;
    }
}

void CodecGroup::visitSideBySide(const std::vector<std::size_t>& cells, const std::vector<int>& cpus) {
    std::map<std::size_t, HeldVisit> visits;
    for (const std::size_t cell : cells) {
        visits.try_emplace(cell, samplers_.at(cell), cpus);
    }
    for (const std::size_t cell : cells) {
        visits.at(cell).time(round_, dither());
    }
    for (const std::size_t cell : cells) {
        measurement_.visit(cell, roundName(round_), [&] { return visits.at(cell).finish(); });
        visitTimes_[cell] = visits.at(cell).spent();
    }
}

void CodecGroup::measureRound(const std::vector<std::size_t>& cells) {
    // Each CPU has a speed of its own at any moment, above all where it shares a core with a stranger's.
    const std::vector<int> cpus = currentCpu();
    const std::vector<std::size_t> order = measurement_.shuffled(measurement_.sound(cells), round_);
    for (auto next = order.begin(); next != order.end();) {
        const std::vector<std::size_t> batch(next, next + std::min(mostHeld, order.end() - next));
        if (canHold(batch)) {
            visitSideBySide(batch, cpus);
        } else {
            visitInTurn(batch, cpus);
        }
        next += std::ssize(batch);
    }
    ++round_;
}

Seconds CodecGroup::pilot() {
    measureRound(cells_);
    return visitTime(cells_);
}

std::vector<std::size_t> CodecGroup::stillOpen() const {
    return openCells(measurement_.run(), cells_, errorRate_);
}

bool CodecGroup::hasRoundFor(Moment deadline) const {
    const std::vector<std::size_t> open = stillOpen();
    return !open.empty() && now() + visitTime(open) <= deadline;
}

void CodecGroup::fillWithRounds(Moment deadline) {
    while (!measurement_.sound(cells_).empty() && now() + visitTime(cells_) <= deadline) {
        measureRound(cells_);
    }
}

void CodecGroup::reachInterval(Moment deadline) {
    const auto lacksInterval = [&](const std::vector<std::size_t>& open) {
        const int needed = intervalRounds(measurement_.sound(cells_).size(), errorRate_);
        return std::ranges::any_of(open, [&](std::size_t cell) {
            return std::ssize(measurement_.evidence(cell).byRound(metric::nsPerOp)) < needed;
        });
    };
    for (auto open = stillOpen(); lacksInterval(open) && now() + visitTime(open) <= deadline; open = stillOpen()) {
        measureRound(open);
    }
}

void CodecGroup::measureThroughput(Moment deadline) {
    for (auto open = stillOpen(); !open.empty() && now() + visitTime(open) <= deadline; open = stillOpen()) {
        measureRound(open);
    }
}

std::int64_t CodecGroup::timedOperations(std::size_t cell) const {
    const auto& histograms = measurement_.evidence(cell).histograms;
    const auto found = histograms.find(metric::latencyNs);
    return found == histograms.end() ? 0 : static_cast<std::int64_t>(found->second.count());
}

void CodecGroup::timeOperationsUpTo(std::map<std::size_t, std::int64_t> goals) {
    std::erase_if(goals, [&](const auto& goal) { return timedOperations(goal.first) >= goal.second; });
    for (; !goals.empty(); ++round_) {
        for (const std::size_t cell : measurement_.shuffled(cells_, round_)) {
            if (!goals.contains(cell)) {
                continue;
            }
            CodecSampler& sampler = samplers_.at(cell);
            const std::int64_t before = timedOperations(cell);
            const auto fitting = static_cast<std::int64_t>(latencyPerProcess / sampler.operationTime()) + 1;
            const std::int64_t operations =
                std::min({goals[cell] - before, goals[cell] / 3 + 1, fitting, mostLatenciesPerProcess});
            measurement_.visit(cell, "latency", [&] { return sampler.latency(round_, operations); });
            // An engine that gives no durations, or has just failed, is not asked again.
            if (timedOperations(cell) >= goals[cell] || timedOperations(cell) == before) {
                goals.erase(cell);
            }
        }
    }
}

void CodecGroup::measureLatency(Moment deadline, std::int64_t required) {
    std::vector<std::size_t> cells = measurement_.sound(cells_);
    std::map<std::size_t, std::int64_t> goals;
    for (const std::size_t cell : cells) {
        goals[cell] = std::max(required, timedOperations(cell) == 0 ? latenciesOfShortOperations : 0);
        if (goals[cell] > required && samplers_.at(cell).operationTime() * goals[cell] > latencyPerProcess) {
            goals[cell] = std::max<std::int64_t>(required, 1);
        }
    }
    // A percentile is all or nothing, so the time goes to the cells that can reach one: p95 first, the quickest first.
    std::ranges::sort(cells, {}, [&](std::size_t cell) { return samplers_.at(cell).operationTime(); });
    Seconds left = deadline - now();
    for (const std::int64_t wanted : {std::int64_t{operationsForP95}, std::int64_t{operationsForP99}}) {
        for (const std::size_t cell : cells) {
            const std::int64_t missing = wanted - std::max(goals[cell], timedOperations(cell));
            const Seconds work = samplers_.at(cell).operationTime() * missing;
            const Seconds cost = work + visitTimes_.at(cell) * (1 + work / latencyPerProcess) / 2;
            if (missing > 0 && cost <= left) {
                goals[cell] = wanted;
                left -= cost;
            }
        }
    }
    timeOperationsUpTo(std::move(goals));
}

void CodecGroup::profile(std::size_t cell, Seconds duration) {
    measurement_.visit(cell, "CPU share of " + measurement_.cell(cell).series,
                       [&] { return samplers_.at(cell).profile(duration); });
}

void CodecGroup::measureMemory() {
    for (const std::size_t cell : cells_) {
        const Evidence& known = measurement_.evidence(cell);
        if (known.byRound(metric::peakRssBytes).empty() && known.byRound(metric::allocsPerOp).empty()) {
            measurement_.visit(cell, "memory", [&] { return samplers_.at(cell).memory(round_); });
        }
    }
    ++round_;
}

Seconds CodecGroup::lastPassesTime() const {
    return 2 * visitTime(cells_) + shortProfile * measurement_.sound(cells_).size();
}

void CodecGroup::measureCpuShare(Moment deadline) {
    std::vector<std::size_t> sparse;
    for (const std::size_t cell : measurement_.sound(cells_)) {
        const Evidence& evidence = measurement_.evidence(cell);
        if (!evidence.profile) {
            profile(cell, shortProfile);
        }
        if (evidence.sound() && evidence.profile && evidence.profile->samples() < enoughProfileSamples) {
            sparse.push_back(cell);
        }
    }
    for (std::size_t done = 0; done < sparse.size(); ++done) {
        const std::size_t cell = sparse[done];
        const Profile& first = *measurement_.evidence(cell).profile;
        const Seconds needed(first.periodNs > 0
                                 ? first.periodNs / 1e9 * static_cast<double>(enoughProfileSamples - first.samples())
                                 : longProfile.count());
        const Seconds share = (deadline - now()) / (sparse.size() - done) - visitTimes_.at(cell);
        if (const Seconds duration = std::min({needed, share, longProfile}); duration >= shortProfile) {
            profile(cell, duration);
        }
    }
}

}  // namespace jsongauge

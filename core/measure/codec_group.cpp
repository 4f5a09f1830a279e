#include "core/measure/codec_group.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/measure/schedule.h"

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

void CodecGroup::measureRound(const std::vector<std::size_t>& cells) {
    for (const std::size_t cell : measurement_.shuffled(cells, round_)) {
        const Moment start = now();
        measurement_.visit(cell, fmt::format("round {}", round_ + 1),
                           [&] { return samplers_.at(cell).throughput(round_, measurement_.random(cell, ~round_)); });
        visitTimes_[cell] = now() - start;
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

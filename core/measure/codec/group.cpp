#include "core/measure/codec/group.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/measure/crew.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;

/// Latencies come from several processes, like every other figure, so that one does not stand for all.
constexpr Seconds latencyPerProcess = 250ms;
constexpr std::int64_t mostLatenciesPerProcess = 100'000;
/// Operations too short to time during the rounds are cheap to time by the thousand.
constexpr std::int64_t latenciesOfShortOperations = 3000;
/// They are relative to their process's mean, so it needs a few.
constexpr std::int64_t leastLatenciesPerProcess = 4;

constexpr Seconds longProfile = 2s;
/// Gives each share to within 6 points.
constexpr std::int64_t enoughProfileSamples = 270;

std::map<std::size_t, Cell> soundCells(const Measurement& measurement, const Cells& cells) {
    std::map<std::size_t, Cell> sound;
    for (const std::size_t index : measurement.sound(cells)) {
        sound[index] = measurement.cell(index);
    }
    return sound;
}

}  // namespace

CodecGroup::CodecGroup(Measurement& measurement, Cells cells, const Catalogue& catalogue, Verifier& verifier)
    : measurement_(measurement),
      cells_(std::move(cells)),
      rounds_(measurement, soundCells(measurement, cells_), catalogue, verifier),
      round_(measurement.nextRound(cells_)) {}

void CodecGroup::measureRound(const Cells& cells, Seconds wanted) {
    const std::string activity = fmt::format("round {}", round_ + 1);
    if (const Cells sound = measurement_.sound(cells); !sound.empty()) {
        measurement_.begin(sound.front(), activity);
        rounds_.measure(sound, round_++, wanted,
                        [&](std::size_t cell, const auto& work) { measurement_.visit(cell, activity, work); });
    }
}

Seconds CodecGroup::roundTime(const Cells& cells) const {
    return rounds_.timeOf(measurement_.sound(cells));
}

double CodecGroup::processesAtOnce() const {
    return static_cast<double>(
        rounds_.shares() ? std::clamp<std::size_t>(measurement_.sound(cells_).size(), 1, nearbyCores().size()) : 1);
}

void CodecGroup::visitAll(const Cells& cells, const std::string& activity,
                          const std::function<Evidence(std::size_t, int)>& work) {
    const Cells sound = measurement_.sound(cells);
    std::optional<Crew<Evidence>> crew;
    if (rounds_.shares()) {
        crew.emplace(nearbyCores(), sound.size(), [&](std::size_t place, int cpu) { return work(sound[place], cpu); });
    }
    for (std::size_t place = 0; place < sound.size(); ++place) {
        measurement_.visit(sound[place], activity, [&] { return crew ? crew->take(place) : work(sound[place], 0); });
    }
}

std::int64_t CodecGroup::timedOperations(std::size_t cell) const {
    std::uint64_t count = 0;
    for (const auto& [name, latencies] : measurement_.evidence(cell).histograms) {
        count += latencies.count();
    }
    return static_cast<std::int64_t>(count);
}

void CodecGroup::timeOperationsUpTo(std::map<std::size_t, std::int64_t> goals) {
    std::erase_if(goals, [&](const auto& goal) { return timedOperations(goal.first) >= goal.second; });
    for (; !goals.empty(); ++round_) {
        Cells cells;
        std::map<std::size_t, std::int64_t> before;
        std::map<std::size_t, std::int64_t> operations;
        for (const auto& [cell, goal] : goals) {
            const Pace& pace = rounds_.paceOf(cell);
            cells.push_back(cell);
            before[cell] = timedOperations(cell);
            const std::int64_t wanted =
                std::min({goal - before[cell], goal / 3 + 1, pace.operationsFor(latencyPerProcess, 0)});
            // Without a collection among them, short operations would lack their tail.
            operations[cell] = std::clamp(std::max(wanted, pace.operationsFor(0s, 1)), leastLatenciesPerProcess,
                                          mostLatenciesPerProcess);
        }
        visitAll(measurement_.shuffled(cells, round_), "latency",
                 [&](std::size_t cell, int cpu) { return rounds_.latency(cell, round_, operations.at(cell), cpu); });
        // An engine that gives no durations, or has just failed, is not asked again.
        std::erase_if(goals, [&](const auto& goal) {
            return timedOperations(goal.first) >= goal.second || timedOperations(goal.first) == before[goal.first];
        });
    }
}

void CodecGroup::measureLatency(Moment deadline, std::int64_t required) {
    const auto operationTime = [&](std::size_t cell) { return rounds_.paceOf(cell).operation; };
    Cells cells = measurement_.sound(cells_);
    std::map<std::size_t, std::int64_t> goals;
    for (const std::size_t cell : cells) {
        const std::int64_t some =
            operationTime(cell) * latenciesOfShortOperations > latencyPerProcess ? 1 : latenciesOfShortOperations;
        goals[cell] = std::max(required, timedOperations(cell) == 0 ? some : 0);
    }
    // A percentile is all or nothing, so the time goes to the cells that can reach one: p95 first, the quickest first.
    std::ranges::sort(cells, {}, operationTime);
    Seconds left = (deadline - now()) * processesAtOnce();
    for (const std::int64_t wanted : {std::int64_t{operationsForP95}, std::int64_t{operationsForP99}}) {
        for (const std::size_t cell : cells) {
            const std::int64_t missing = wanted - std::max(goals[cell], timedOperations(cell));
            const Seconds work = operationTime(cell) * missing;
            const Seconds cost = work + roundTime({cell}) * (1 + work / latencyPerProcess) / 2;
            // One cell's processes follow each other.
            if (missing > 0 && cost <= std::min<Seconds>(left, deadline - now())) {
                goals[cell] = wanted;
                left -= cost;
            }
        }
    }
    timeOperationsUpTo(std::move(goals));
}

void CodecGroup::measureMemory() {
    Cells lacking = cells_;
    std::erase_if(lacking, [&](std::size_t cell) {
        const Evidence& known = measurement_.evidence(cell);
        return !known.byRound(metric::peakRssBytes).empty() || !known.byRound(metric::allocsPerOp).empty();
    });
    visitAll(lacking, "memory", [&](std::size_t cell, int) { return rounds_.sampler(cell).memory(round_); });
    ++round_;
}

void CodecGroup::measureCpuShare(Moment deadline) {
    std::map<std::size_t, Seconds> durations;
    const auto profileAll = [&] {
        Cells cells(durations.size());
        std::ranges::transform(durations, cells.begin(), [](const auto& entry) { return entry.first; });
        visitAll(cells, "CPU share",
                 [&](std::size_t cell, int) { return rounds_.sampler(cell).profile(durations.at(cell)); });
        durations.clear();
    };
    for (const std::size_t cell : cells_) {
        if (!measurement_.evidence(cell).profile) {
            durations[cell] = shortProfile;
        }
    }
    profileAll();

    Cells sparse = measurement_.sound(cells_);
    std::erase_if(sparse, [&](std::size_t cell) {
        const std::optional<Profile>& profile = measurement_.evidence(cell).profile;
        return !profile || profile->samples() >= enoughProfileSamples;
    });
    for (const std::size_t cell : sparse) {
        const Profile& first = *measurement_.evidence(cell).profile;
        const Seconds needed(first.periodNs > 0
                                 ? first.periodNs / 1e9 * static_cast<double>(enoughProfileSamples - first.samples())
                                 : longProfile.count());
        const double inSequence = std::ceil(static_cast<double>(sparse.size()) / processesAtOnce());
        const Seconds share = (deadline - now()) / inSequence - roundTime({cell});
        if (const Seconds duration = std::min({needed, share, longProfile}); duration >= shortProfile) {
            durations[cell] = duration;
        }
    }
    profileAll();
}

Seconds CodecGroup::leastOfLastPasses() const {
    Seconds total{0};
    for (const std::size_t cell : measurement_.sound(cells_)) {
        total += rounds_.paceOf(cell).leastOfLastPasses(measurement_.run().method);
    }
    return total / processesAtOnce();
}

void CodecGroup::measureLastPasses(Moment deadline, std::int64_t requiredLatencies) {
    measureMemory();
    // What the profiles leave goes to the latencies' tails.
    measureCpuShare(deadline - (deadline - now()) / 4);
    measureLatency(deadline, requiredLatencies);
}

}  // namespace jsongauge

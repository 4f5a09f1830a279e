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
      mostAtOnce_(
          lastPassesAtOnce(verifier.corpus(), measurement.sound(cells_).size(), heapOf(measurement.run().plan))),
      round_(measurement.nextRound(cells_)) {}

void CodecGroup::measureRound(const Cells& cells, Seconds wanted) {
    const std::string activity = fmt::format("round {}", round_ + 1);
    if (const Cells sound = measurement_.sound(cells); !sound.empty()) {
        measurement_.begin(sound.front(), activity);
        rounds_.measure(sound, round_++, wanted,
                        [&](std::size_t cell, const auto& work) { measurement_.visit(cell, activity, work); });
    }
    for (const std::size_t cell : measurement_.sound(cells)) {
        if (const Seconds first = rounds_.sampler(cell).firstOperation();
            first > 1s && first > 10 * rounds_.paceOf(cell).operation) {
            measurement_.note(fmt::format(
                "{} took {:.1f} s over its first operation, as when a codec compiles a type. Its figures leave "
                "that out, and a program pays it at each start.",
                measurement_.cell(cell).label, first.count()));
        }
    }
}

Seconds CodecGroup::roundTime(const Cells& cells) const {
    return rounds_.timeOf(measurement_.sound(cells));
}

double CodecGroup::processesAtOnce() const {
    return static_cast<double>(rounds_.shares() ? mostAtOnce_ : 1);
}

void CodecGroup::visitAll(std::vector<Job> jobs) {
    std::erase_if(jobs, [&](const Job& job) { return !measurement_.evidence(job.cell).sound(); });
    std::vector<int> cpus = nearbyCores();
    cpus.resize(std::min(cpus.size(), mostAtOnce_));
    std::optional<Crew<Evidence>> crew;
    if (rounds_.shares()) {
        crew.emplace(cpus, jobs.size(), [&](std::size_t place, int cpu) { return jobs[place].work(cpu); });
    }
    for (std::size_t place = 0; place < jobs.size(); ++place) {
        measurement_.visit(jobs[place].cell, jobs[place].activity,
                           [&] { return crew ? crew->take(place) : jobs[place].work(cpus.front()); });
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
        std::vector<Job> jobs;
        std::map<std::size_t, std::int64_t> before;
        for (const auto& [cell, goal] : goals) {
            const Pace& pace = rounds_.paceOf(cell);
            before[cell] = timedOperations(cell);
            const std::int64_t wanted =
                std::min({goal - before[cell], goal / 3 + 1, pace.operationsFor(latencyPerProcess, 0)});
            // Without a collection among them, short operations would lack their tail.
            const std::int64_t operations = std::clamp(std::max(wanted, pace.operationsFor(0s, 1)),
                                                       leastLatenciesPerProcess, mostLatenciesPerProcess);
            jobs.push_back({cell, "latency", [this, index = cell, operations](int cpu) {
                                return rounds_.latency(index, round_, operations, cpu);
                            }});
        }
        visitAll(std::move(jobs));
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

CodecGroup::Job CodecGroup::profileJob(std::size_t cell, Seconds duration) {
    return {cell, "CPU share", [=, this](int) { return rounds_.sampler(cell).profile(duration); }};
}

void CodecGroup::measureMemoryAndCpuShare() {
    std::vector<Job> jobs;
    for (const std::size_t cell : cells_) {
        const Evidence& known = measurement_.evidence(cell);
        if (known.byRound(metric::peakRssBytes).empty() && known.byRound(metric::allocsPerOp).empty()) {
            jobs.push_back({cell, "memory", [=, this](int) { return rounds_.sampler(cell).memory(round_); }});
        }
    }
    for (const std::size_t cell : cells_) {
        if (!measurement_.evidence(cell).profile) {
            jobs.push_back(profileJob(cell, shortProfile));
        }
    }
    visitAll(std::move(jobs));
    ++round_;
}

void CodecGroup::lengthenProfiles(Moment deadline) {
    std::vector<Job> jobs;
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
            jobs.push_back(profileJob(cell, duration));
        }
    }
    visitAll(std::move(jobs));
}

Seconds CodecGroup::leastOfLastPasses() const {
    Seconds total{0};
    for (const std::size_t cell : measurement_.sound(cells_)) {
        total += rounds_.paceOf(cell).leastOfLastPasses(measurement_.run().method);
    }
    return total / processesAtOnce();
}

void CodecGroup::measureLastPasses(Moment deadline, std::int64_t requiredLatencies) {
    measureMemoryAndCpuShare();
    // What the profiles leave goes to the latencies' tails.
    lengthenProfiles(deadline - (deadline - now()) / 4);
    measureLatency(deadline, requiredLatencies);
}

}  // namespace jsongauge

#include "core/measure/codec/rounds.h"

#include <algorithm>
#include <cmath>
#include <deque>

#include "core/measure/codec/held_visit.h"
#include "core/measure/crew.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;

// In turn, processes that wait lose their place in the last cache, and on a larger corpus only one lives at a time.
constexpr std::ptrdiff_t mostHeld = 4;
constexpr std::uint64_t largestHeldBytes = 5'000'000;
/// Of the machine's speed, in an average slice.
constexpr double calmChange = 0.05;

}  // namespace

CodecRounds::CodecRounds(Measurement& measurement, const std::map<std::size_t, Cell>& cells, const Catalogue& catalogue,
                         Verifier& verifier)
    : measurement_(measurement),
      method_(measurement.run().method),
      corpus_(verifier.corpus()),
      shares_(method_.sampling == Sampling::Together) {
    for (const auto& [index, cell] : cells) {
        samplers_.try_emplace(index, cell, catalogue.at(cell[parameter::engine]), method_, verifier,
                              measurement.stop());
        times_[index] = 0s;
        if (paceOf(index).threads > 1) {
            takeTurnsBecause(SharingObstacle::Threads);
        }
    }
    if (!fitsTogether(corpus_, cells.size(), heapOf(measurement.run().plan))) {
        takeTurnsBecause(SharingObstacle::Memory);
    }
}

void CodecRounds::takeTurnsBecause(SharingObstacle obstacle, const std::string& series) {
    if (std::exchange(shares_, false)) {
        measurement_.note(describe(obstacle, series));
    }
}

void CodecRounds::noticeObstacles(const Cells& cells) {
    for (const auto& [index, sampler] : samplers_) {
        // One clock for all, or the ratios would compare two kinds of time.
        if (sampler.obstacle() && std::ranges::count(cells, index) > 0) {
            takeTurnsBecause(*sampler.obstacle(), sampler.cell().series);
        }
    }
}

Seconds CodecRounds::timeOf(const Cells& cells) const {
    Seconds total{0};
    for (const std::size_t cell : cells) {
        total += times_.at(cell);
    }
    return total;
}

double CodecRounds::phaseOf(int round) const {
    // One for the whole round, so that engines that allocate alike meet the same number of collections.
    std::mt19937_64 random = measurement_.random(samplers_.begin()->first, ~round);
    return std::uniform_real_distribution(0.0, 1.0)(random);
}

Seconds CodecRounds::sampleLength(const Cells& cells, Seconds wanted) const {
    std::vector<Pace> paces(cells.size());
    std::ranges::transform(cells, paces.begin(), [&](std::size_t cell) { return paceOf(cell); });
    return sharedSampleLength(method_, paces, wanted);
}

double CodecRounds::turnsIn(Seconds length) const {
    // A larger corpus takes longer to bring back into the caches, until it no longer fits there.
    const double megabytes = static_cast<double>(corpus_.bytes) / 1e6;
    const Seconds slice =
        unrest_ && *unrest_ < calmChange ? method_.calmSlice : method_.slice * std::max(megabytes, 1.0);
    return std::max(std::round(length / std::min(slice, method_.calmSlice)), 1.0);
}

void CodecRounds::visitAlone(std::size_t cell, int round, int cpu, const Visit& visit) {
    const Moment start = now();
    visit(cell, [&] {
        const auto engine = sampler(cell).start(cpu);
        sampler(cell).warmUp(*engine);
        return sampler(cell).verified(*engine, sampler(cell).timeInTurn(*engine, round, phaseOf(round)));
    });
    times_[cell] = now() - start;
}

void CodecRounds::visitHeld(const Cells& cells, int round, Seconds wanted, const std::vector<int>& cpus,
                            const Visit& visit) {
    const Moment start = now();
    const double phase = phaseOf(round);
    std::deque<HeldVisit> visits;
    for (const std::size_t cell : cells) {
        visits.emplace_back(sampler(cell), cpus.front());
    }
    // Only the timed step needs the machine to itself.
    const std::vector<int> helpers(cpus.begin(), shares_ ? cpus.end() : cpus.begin() + 1);
    Crew<void>(helpers, cells.size(), [&](std::size_t place, int cpu) {
        visits[place].warmUp(cpu, shares_ ? phase : 0);
    }).awaitAll();

    Cells ready;
    std::vector<HeldVisit*> sharing;
    for (std::size_t place = 0; place < cells.size(); ++place) {
        if (!visits[place].hasFailed()) {
            ready.push_back(cells[place]);
            sharing.push_back(&visits[place]);
        }
    }
    noticeObstacles(ready);
    if (shares_ && !ready.empty()) {
        const Seconds length = sampleLength(ready, wanted);
        for (std::size_t place = 0; place < ready.size(); ++place) {
            sharing[place]->planShared(round, paceOf(ready[place]).sharedOperations(method_, length));
        }
        const double unrest =
            Crew<double>(cpus, 1, [&](std::size_t, int) { return HeldVisit::share(sharing, turnsIn(length)); }).take(0);
        unrest_ = std::lerp(unrest_.value_or(unrest), unrest, 0.25);
    } else {
        for (HeldVisit& held : visits) {
            held.timeInTurn(round, phase);
        }
    }

    Crew<void>(helpers, cells.size(), [&](std::size_t place, int cpu) { visits[place].check(cpu); }).awaitAll();
    Seconds spent{0};
    for (std::size_t place = 0; place < cells.size(); ++place) {
        visit(cells[place], [&] { return visits[place].finish(); });
        spent += visits[place].spent();
    }
    for (std::size_t place = 0; place < cells.size(); ++place) {
        times_[cells[place]] = (now() - start) * (visits[place].spent() / spent);
    }
}

void CodecRounds::measure(const Cells& cells, int round, Seconds wanted, const Visit& visit) {
    // Each CPU has a speed of its own at any moment, above all where it shares a core with a stranger's.
    const std::vector<int> cpus = nearbyCores();
    const Cells order = measurement_.shuffled(cells, round);
    if (shares_) {
        visitHeld(order, round, wanted, cpus, visit);
        return;
    }
    for (auto next = order.begin(); next != order.end();) {
        const Cells batch(next, next + std::min(mostHeld, order.end() - next));
        next += std::ssize(batch);
        if (batch.size() > 1 && corpus_.bytes + heapOf(measurement_.run().plan) <= largestHeldBytes &&
            timeOf({batch.back()}) > 0s) {
            visitHeld(batch, round, wanted, cpus, visit);
            continue;
        }
        for (const std::size_t cell : batch) {
            visitAlone(cell, round, cpus.front(), visit);
        }
    }
}

Evidence CodecRounds::latency(std::size_t cell, int round, std::int64_t operations, int cpu) {
    if (!sampler(cell).timesEachByCpu() || paceOf(cell).operation < cheapToTime) {
        return sampler(cell).latency(round, operations, shares_);
    }
    const double turns = turnsIn(paceOf(cell).operation * operations);
    HeldVisit visit(sampler(cell), cpu);
    visit.warmUp(cpu, phaseOf(round));
    visit.planShared(round, operations);
    HeldVisit::share(std::array{&visit}, turns);
    visit.check(cpu);
    Evidence evidence = visit.finish();
    // Its time has no other to be paired with.
    evidence.samples.clear();
    return evidence;
}

}  // namespace jsongauge

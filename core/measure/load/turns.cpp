#include "core/measure/load/turns.h"

#include <algorithm>
#include <deque>

#include "core/measure/lineup.h"
#include "core/measure/load/burst.h"
#include "core/system/memory.h"

namespace jsongauge {
namespace {

/// With a shorter queue, the requests that meet cold caches after each pause would set the p99.
constexpr double leastConnections = 8;
constexpr double busyShareOfCores = 0.8;

/// A cell's server and its round. A failure waits until the cell is visited.
struct Entry {
    void attempt(const std::function<void()>& step) {
        try {
            step();
        } catch (const EngineFailure&) {
            failure = std::current_exception();
            over = true;
            burst.reset();
            server.reset();
        }
    }

    std::unique_ptr<ServingEngine> server;
    std::optional<TimedBurst> burst;
    std::exception_ptr failure;
    bool over = false;
};

}  // namespace

bool mayAlternate(const LoadSetup& setup, const Cells& group) {
    const Cell& first = setup.run.cells[group.front()].cell;
    const double connections = *first.number(parameter::connections);
    const double open = connections * static_cast<double>(group.size());
    // A service is not ours to suspend, a fixed rate is about pauses, and a dashboard goes by the real clock.
    return setup.run.method.sampling == Sampling::Together && group.size() > 1 && setup.services.empty() &&
           !first.number(parameter::rate) && !setup.plan.metricsPort && connections >= leastConnections &&
           setup.hasFilesForTurns && open * static_cast<double>(setup.largestBytes) <= mostBytesInFlight &&
           memoryForHeap(setup.plan.heapBytes) * group.size() <= spareMemory() / 2;
}

bool areCpuBound(const Measurement& measurement, const Cells& cells) {
    return std::ranges::all_of(cells, [&](std::size_t index) {
        const auto wasBusy = [&](const char* used, const char* given) {
            const double cores = measurement.cell(index).number(given).value_or(1);
            return std::ranges::any_of(measurement.evidence(index).byRound(used),
                                       [&](const auto& round) { return round.second >= busyShareOfCores * cores; });
        };
        return wasBusy(metric::serverCpu, parameter::threads) ||
               wasBusy(metric::generatorCpu, parameter::generatorThreads);
    });
}

void measureAlternating(Measurement& measurement, const LoadSetup& setup, Servers& servers, const Cells& cells,
                        int round, const std::string& activity) {
    measurement.begin(cells.front(), activity);
    std::deque<Entry> entries;
    for (const std::size_t index : cells) {
        Entry& entry = entries.emplace_back();
        entry.attempt([&] {
            entry.server = servers.start(index);
            entry.burst.emplace(Burst{measurement, index, *entry.server, setup.generatorCpus}, round);
        });
    }
    // Both sides have caches to refill, and the kernel's sockets too.
    const Seconds turn = 2 * setup.run.method.slice;
    while (!std::ranges::all_of(entries, &Entry::over)) {
        for (Entry& entry : entries) {
            if (!entry.over) {
                entry.attempt([&] { entry.over = entry.burst->takeTurn(turn); });
            }
        }
    }
    for (std::size_t place = 0; place < cells.size(); ++place) {
        measurement.visit(cells[place], activity, [&] {
            if (entries[place].failure) {
                std::rethrow_exception(entries[place].failure);
            }
            return entries[place].burst->finish();
        });
    }
}

}  // namespace jsongauge

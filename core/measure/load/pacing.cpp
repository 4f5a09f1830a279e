#include "core/measure/load/pacing.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/analysis/stats/standings.h"
#include "core/measure/load/alone.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;

// Drift between a round's cells is the main noise, so many short rounds rank better than a few long ones.
constexpr double usualWarmUp = 0.1;
constexpr double usualDuration = 0.4;
constexpr Seconds timeForRounds = 96s;
constexpr int mostRounds = 60;
/// Starting a server, and checking it before and after.
constexpr Seconds visitOverhead = 30ms;
/// Slow for a codec, so that a large payload's rounds hold several requests on every connection.
constexpr double slowBytesPerSecond = 100e6;
constexpr double heapSecondsPerByte = 20e-9;

void setPace(Cell& cell, const LoadPlan& plan, double payloadBytes) {
    const std::optional<double> rate = cell.number(parameter::rate);
    const double queueTime = payloadBytes * *cell.number(parameter::connections) / slowBytesPerSecond;
    // An open loop is compared by each round's p99, which needs enough requests.
    const double needed = rate ? timeForP99(*rate).count() : 4 * queueTime;
    const auto set = [&](const char* name, std::optional<double> given, double usual) {
        cell.parameters[name] = fmt::format("{}", given.value_or(std::round(usual * 100) / 100));
    };
    set(parameter::warmUp, plan.warmUpSeconds, std::max(usualWarmUp, queueTime));
    // A live heap makes collections rare, and a round has to span several.
    set(parameter::duration, plan.durationSeconds,
        std::max({usualDuration, needed, heapSecondsPerByte * static_cast<double>(plan.heapBytes)}));
    set(parameter::timeout, plan.timeoutSeconds, std::max(5.0, 20 * queueTime));
}

}  // namespace

void choosePace(LoadSetup& setup) {
    Seconds oneRound{0};
    for (auto& [cell, evidence] : setup.run.cells) {
        setPace(cell, setup.plan, setup.workloadOf(cell.get<Op>()) == Workload::NotesWrite ? 0 : setup.usualBytes);
        oneRound += evidence.sound() ? roundTime(cell) : 0s;
    }
    std::size_t largestGroup = 0;
    for (const std::vector<std::size_t>& cells : groupsOf(setup.run)) {
        largestGroup = std::max(largestGroup, cells.size());
    }
    // A run may take up to twice the usual time if that gets it an interval.
    const double replyTimeout = timeFactorFor(setup.run.method);
    const double fitting = timeForRounds * replyTimeout / std::max(oneRound, visitOverhead);
    const int forInterval = roundsForInterval(ErrorShares(setup.run).ruleFor(largestGroup)) + 1;
    const int least = 2 * fitting >= forInterval ? forInterval : 3;
    setup.rounds = setup.plan.rounds.value_or(
        std::clamp(static_cast<int>(fitting), least, static_cast<int>(mostRounds * replyTimeout)));
    setup.mayEndSooner = !setup.plan.rounds && largestGroup > 1;
}

Seconds profileTime(const LoadSetup& setup, const Cell& cell) {
    if (!setup.services.empty() && !setup.services.front().pprof) {
        return 0s;
    }
    const Seconds measured(*cell.number(parameter::duration) * (setup.earlierRounds + setup.rounds));
    // net/http/pprof takes whole seconds, and samples at only 100 Hz.
    return setup.services.empty() ? std::clamp<Seconds>(measured / 8, 0.3s, 10s)
                                  : Seconds(std::clamp(std::round(measured.count() / 4), 1.0, 30.0));
}

Seconds roundTime(const Cell& cell) {
    return Seconds(*cell.number(parameter::warmUp) + *cell.number(parameter::duration)) + visitOverhead +
           heapTime(cell);
}

Seconds profilePassTime(const LoadSetup& setup, const Cell& cell) {
    const Seconds profiled = profileTime(setup, cell);
    return profiled == 0s ? profiled : profiled + Seconds(*cell.number(parameter::warmUp)) + 4 * visitOverhead;
}

Seconds lastPassesTime(const LoadSetup& setup) {
    Seconds total = aloneTime(setup);
    for (const auto& [cell, evidence] : setup.run.cells) {
        total += evidence.sound() ? profilePassTime(setup, cell) : 0s;
    }
    return total;
}

Forecast forecastOf(const LoadSetup& setup) {
    Forecast forecast{.time = lastPassesTime(setup)};
    for (const auto& [cell, evidence] : setup.run.cells) {
        if (evidence.sound()) {
            ++forecast.cells;
            forecast.time += roundTime(cell) * setup.rounds;
        }
    }
    forecast.least = setup.mayEndSooner ? 0s : forecast.time;
    return forecast;
}

}  // namespace jsongauge

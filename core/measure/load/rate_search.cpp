#include "core/measure/load/rate_search.h"

#include <fmt/core.h>

#include <cmath>
#include <set>

#include "core/analysis/report/units.h"
#include "core/measure/generator/generator.h"
#include "core/measure/load/burst.h"
#include "core/measure/load/pacing.h"
#include "core/measure/load/servers.h"

namespace jsongauge {
namespace {

constexpr int stepsInDecade = 20;
/// Below a thirtieth of its capacity, a server is no quicker for being idler.
constexpr int stepsSearched = 30;

/// With two digits.
double rateOfStep(int step) {
    const double unit = std::pow(10.0, std::floor(static_cast<double>(step) / stepsInDecade) - 1);
    return std::round(std::pow(10.0, static_cast<double>(step) / stepsInDecade) / unit) * unit;
}

Tally tallyOf(const Traffic& traffic, const std::stop_token& stop) {
    Generator generator(traffic);
    generator.waitForEnd(stop);
    return generator.take();
}

std::vector<double> ratesFor(const LoadSetup& setup, const Cell& cell, Server& server, const Task& task) {
    const auto say = [&](const std::string& activity) {
        task.listener({.group = "finding the highest rate of " + cell.series, .activity = activity});
    };
    say("as fast as it can");
    Traffic traffic = trafficOf(cell, server, setup.generatorCpus);
    const double capacity =
        allowsFigure(server.checkBeforeTiming().verdict) ? tallyOf(traffic, task.stop).requestsPerS(traffic) : 0;
    const std::chrono::nanoseconds shortest = traffic.duration;
    const auto holdsOnce = [&](double rate) {
        say(formatNumber(rate) + " req/s");
        traffic.rate = rate;
        traffic.duration = std::max(shortest, std::chrono::round<std::chrono::nanoseconds>(timeForP99(rate)));
        const Tally tally = tallyOf(traffic, task.stop);
        return tally.goodReplies > 0 && tally.errorCount() == 0 &&
               tally.allLatenciesNs().quantile(0.99) < setup.plan.p99LimitMs * 1e6;
    };
    // One stall of the machine would otherwise send the search far down.
    return capacity < 1
               ? std::vector<double>()
               : ratesAround(
                     capacity, [&](double rate) { return std::ranges::any_of(std::array{rate, rate}, holdsOnce); });
}

}  // namespace

std::vector<double> ratesAround(double capacity, const std::function<bool(double rate)>& holds) {
    int tooHigh = static_cast<int>(std::floor(std::log10(capacity) * stepsInDecade)) + 1;
    int held = std::max(tooHigh - stepsSearched, 0);
    // Most servers hold until near their capacity, and a trial at a low rate is slow.
    for (int drop = 2; tooHigh - held > 1; drop *= 2) {
        const int step = std::max(tooHigh - drop, (held + tooHigh) / 2);
        (holds(rateOfStep(step)) ? held : tooHigh) = step;
    }
    // The sweep's longer look may find stalls that a trial missed.
    return {rateOfStep(held - 6), rateOfStep(held - 2), rateOfStep(held - 1), rateOfStep(held), rateOfStep(held + 1)};
}

std::vector<double> findRates(const LoadSetup& setup, const Catalogue& catalogue, const Task& task) {
    Servers servers(setup, catalogue, task.stop);
    std::set<double> rates;
    std::string failure;
    for (std::size_t index = 0; index < setup.run.cells.size(); ++index) {
        try {
            if (const auto& [cell, evidence] = setup.run.cells[index]; evidence.sound()) {
                std::ranges::copy(ratesFor(setup, cell, *servers.of(index), task), std::inserter(rates, rates.end()));
            }
        } catch (const EngineFailure& error) {
            failure = fmt::format(" ({})", error.what());
        }
    }
    if (rates.empty()) {
        throw InputError(
            fmt::format("no server gave a good reply each second{}; a run without a rate says why", failure));
    }
    return {rates.begin(), rates.end()};
}

}  // namespace jsongauge

#include "core/measure/load/rounds.h"

#include <fmt/core.h>

#include "core/analysis/stats/open_cells.h"
#include "core/measure/load/alone.h"
#include "core/measure/load/burst.h"
#include "core/measure/load/live_metrics.h"
#include "core/measure/load/servers.h"
#include "core/measure/load/turns.h"
#include "core/measure/own_type.h"

namespace jsongauge {
namespace {

constexpr int roundsToSeeWaiting = 3;

class LoadRounds {
public:
    LoadRounds(Measurement& measurement, const LoadSetup& setup, const Catalogue& catalogue)
        : measurement_(measurement),
          setup_(setup),
          catalogue_(catalogue),
          roundsDone_(setup.run.cells.size()),
          servers_(setup, catalogue, measurement.stop()) {
        for (const std::vector<std::size_t>& group : groupsOf(setup.run)) {
            firstRound_ = std::max(firstRound_, measurement.nextRound(group));
        }
    }

    void compareResults(const std::vector<std::size_t>& cells) {
        if (Verifier* verifier = servers_.verifier()) {
            compareOwnType(measurement_, cells, catalogue_, *verifier);
        }
    }

    void measure(const Cells& group, int round) {
        const std::string activity =
            fmt::format("round {} of {}{}", round + 1, setup_.mayEndSooner ? "up to " : "", setup_.rounds);
        const Cells cells = measurement_.shuffled(measurement_.sound(group), round);
        const bool couldAlternate = cells.size() > 1 && mayAlternate(setup_, cells);
        if (couldAlternate && areCpuBound(measurement_, cells)) {
            measurement_.expectEnd(now() + timeLeft());
            measureAlternating(measurement_, setup_, servers_, cells, firstRound_ + round, activity);
            for (const std::size_t cell : cells) {
                ++roundsDone_[cell];
            }
            return;
        }
        if (couldAlternate && round == roundsToSeeWaiting) {
            measurement_.note(
                "Servers had whole rounds in turn where one did not keep its CPU busy. That gives wider intervals than "
                "short turns.");
        }
        for (const std::size_t cell : cells) {
            visit(cell, activity, [&](const Burst& burst) { return burst.measure(firstRound_ + round); });
            ++roundsDone_[cell];
        }
    }

    /// Whether more rounds would change no answer.
    bool isSettled(const std::vector<Cells>& groups) const {
        const Run& run = measurement_.run();
        const ErrorShares shares(run);
        return run.method.precision && std::ranges::all_of(groups, [&](const Cells& group) {
                   const bool openLoop = measurement_.cell(group.front()).number(parameter::rate).has_value();
                   const char* name = openLoop ? metric::p99Ns : metric::requestsPerS;
                   const bool ranksAll = std::ranges::none_of(measurement_.sound(group), [&](std::size_t cell) {
                       return measurement_.evidence(cell).byRound(name).empty();
                   });
                   return ranksAll && openCells(run, group, name, shares).empty();
               });
    }

    void endRounds() { std::ranges::fill(roundsDone_, setup_.rounds); }

    void profile(std::size_t cell) {
        const Seconds duration = profileTime(setup_, measurement_.cell(cell));
        if (duration == Seconds(0) || measurement_.evidence(cell).profile) {
            return;
        }
        try {
            visit(cell, "CPU share of " + measurement_.cell(cell).series,
                  [&](const Burst& burst) { return burst.profile(duration); });
        } catch (const InputError& error) {
            // A wrong pprof address takes nothing from the figures that were measured.
            measurement_.note(
                fmt::format("There is no CPU share for {}: {}.", measurement_.cell(cell).series, error.what()));
        }
        ++roundsDone_[cell];
    }

private:
    void visit(std::size_t index, const std::string& activity, const std::function<Evidence(const Burst&)>& work) {
        measurement_.expectEnd(now() + timeLeft());
        measurement_.visit(index, activity, [&] {
            LoadMetrics* metrics = setup_.metrics ? &setup_.metrics->totals : nullptr;
            return work({measurement_, index, *servers_.of(index), setup_.generatorCpus, metrics});
        });
    }

    Seconds timeLeft() const {
        Seconds left = aloneTime(setup_);
        for (std::size_t index = 0; index < roundsDone_.size(); ++index) {
            if (const int rounds = setup_.rounds - roundsDone_[index];
                rounds >= 0 && measurement_.evidence(index).sound()) {
                const Cell& cell = measurement_.cell(index);
                left += roundTime(cell) * rounds + profilePassTime(setup_, cell);
            }
        }
        return left;
    }

    Measurement& measurement_;
    const LoadSetup& setup_;
    const Catalogue& catalogue_;
    /// Above zero in a run that is continued.
    int firstRound_ = 0;
    /// For each cell; its profile counts as one more.
    std::vector<int> roundsDone_;
    Servers servers_;
};

}  // namespace

void measureLoad(Measurement& measurement, const LoadSetup& setup, const Catalogue& catalogue) {
    LoadRounds rounds(measurement, setup, catalogue);
    const Forecast forecast = forecastOf(setup);
    const Moment roundsEnd = now() + forecast.time - lastPassesTime(setup);
    measurement.promise(forecast);
    if (setup.metrics) {
        measurement.notify(
            fmt::format("serving http://127.0.0.1:{}/metrics until the run ends", setup.metrics->server.port()));
    }
    if (setup.serverCpus == setup.generatorCpus) {
        measurement.note("There is only one core, so the server and the load generator share it.");
    }
    const std::vector<std::vector<std::size_t>> groups = groupsOf(measurement.run());
    for (const std::vector<std::size_t>& cells : groups) {
        rounds.compareResults(cells);
    }
    const int forInterval = leastRounds(std::ranges::max(groups, {}, &Cells::size).size(), ErrorShares(setup.run));
    // Every round goes through all the groups, so that drift does not bend the curve of a sweep.
    for (int round = 0; round < setup.rounds; ++round) {
        const Moment start = now();
        for (const Cells& cells : groups) {
            rounds.measure(cells, round);
        }
        const bool isLate = round + 1 >= forInterval && now() + (now() - start) > roundsEnd;
        if (setup.mayEndSooner && (isLate || rounds.isSettled(groups))) {
            break;
        }
    }
    rounds.endRounds();
    for (std::size_t cell = 0; cell < measurement.run().cells.size(); ++cell) {
        rounds.profile(cell);
    }
    measureAlone(measurement, setup, catalogue);
}

}  // namespace jsongauge

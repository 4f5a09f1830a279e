#include <gmock/gmock.h>

#include <cmath>
#include <random>
#include <sstream>

#include "core/analysis/report/report.h"
#include "core/analysis/stats/open_cells.h"
#include "core/measure/codec/pursuit.h"
#include "tests/support/files.h"
#include "tests/support/simulated_sampler.h"

namespace jsongauge {
namespace {

using test::SimulatedSampler;
using testing::ElementsAre;

CostByRound wobbling(double cost, int rounds, double wobble = 0) {
    CostByRound byRound;
    for (int round = 0; round < rounds; ++round) {
        byRound[round] = cost * (round % 2 == 0 ? 1 + wobble : 1 - wobble);
    }
    return byRound;
}

TEST(Schedule, SpendsRoundsOnlyOnOpenComparisonsAndAlwaysTheBaseline) {
    for (const Method& method : {firstMethod(), Method{.precision = 0.5}}) {
        const auto open = [&](const std::vector<CostByRound>& costs) {
            return openCells(costs, 0, ErrorShares(method));
        };
        EXPECT_THAT(open({wobbling(9, 3), wobbling(1, 3)}), ElementsAre(0, 1));
        EXPECT_THAT(open({wobbling(9, 30), wobbling(1, 30), wobbling(5, 30), wobbling(1, 30, 0.2)}),
                    ElementsAre(0, 1, 3));
        EXPECT_THAT(open({wobbling(9, 30), wobbling(1, 30), wobbling(1, 30)}), ElementsAre());
        EXPECT_THAT(open({}), ElementsAre());
    }
}

TEST(Schedule, ARatioThatHasItsCallStaysOpenUntilItIsSharp) {
    const std::vector costs{wobbling(9, 30), wobbling(1, 30, 0.1)};
    EXPECT_THAT(openCells(costs, 0, ErrorShares(firstMethod())), ElementsAre());
    EXPECT_THAT(openCells(costs, 0, ErrorShares(Method())), ElementsAre(0, 1));
    EXPECT_THAT(openCells(costs, 0, ErrorShares(methodFor(10, {}))), ElementsAre());
}

TEST(Schedule, WithAGateTheRoundsGoToWhatStraddlesItsLimit) {
    // The second is sharp and has its call, and the third is neither.
    const std::vector costs{wobbling(1, 30), wobbling(1.1, 30, 0.02), wobbling(3, 30, 0.2)};
    EXPECT_THAT(openCells(costs, 0, ErrorShares(Method()), Goal::Precision), ElementsAre(0, 2));
    EXPECT_THAT(openCells(costs, 0, ErrorShares(methodFor({}, 10)), Goal::Precision), ElementsAre(0, 1));
    EXPECT_THAT(openCells(costs, 0, ErrorShares(methodFor({}, 10)), Goal::Calls), ElementsAre(0, 1, 2));
}

/// A question of two groups, whose engines take those times with 4% of noise.
jsongauge::Run askSimulated(const std::vector<double>& times, std::mt19937& random) {
    auto run = test::inventedRun();
    run.plan = CodecPlan{.isQuestion = true};
    for (const char* op : {"decode", "encode"}) {
        for (std::size_t engine = 0; engine < times.size(); ++engine) {
            test::addCell(run, std::to_string(engine), 0, 0, op);
            run.cells.back().cell.baseline = engine == 0;
            run.engines.back().language = "Go";
        }
    }
    SimulatedSampler sampler(run, [&] {
        std::vector<double> costs;
        costs.reserve(run.cells.size());
        for (std::size_t cell = 0; cell < run.cells.size(); ++cell) {
            costs.push_back(times[cell % times.size()] * std::lognormal_distribution(0.0, 0.04)(random));
        }
        return costs;
    });
    pursueDecision(run, groupsOf(run), sampler.now() + Seconds(600), sampler);
    return run;
}

TEST(Schedule, AQuestionsRoundsGoToItsContendersAndItsGainIsCovered) {
    std::mt19937 random(18);
    int misses = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const auto run = askSimulated({6, 2, 2.3, 5, 9}, random);
        const Decision decision = makeReport(run).decision.value();
        const auto roundsOf = [&](std::size_t cell) { return run.cells[cell].evidence.samples.size(); };
        EXPECT_EQ(decision.pick, "1");
        EXPECT_TRUE(decision.doubts.empty());
        EXPECT_LE(reachOf(*decision.gain().interval), 0.05);
        EXPECT_LE(roundsOf(4), 5U);
        EXPECT_LE(roundsOf(0), 40U) << "it ends long before its time is up";
        misses += decision.gain().interval->low > 3 || decision.gain().interval->high < 3 ? 1 : 0;
    }
    EXPECT_LE(misses, 3);
}

class Simulation : public testing::Test {
protected:
    /// One comparison of as many cells as a round has costs, without the last passes.
    Group simulate(const SimulatedSampler::Round& round, double seconds, const Method& method = {}) {
        auto run = test::inventedRun();
        run.method = method;
        for (std::size_t cell = round().size(); cell > 0; --cell) {
            test::addCell(run, "engine" + std::to_string(run.cells.size()), 0, 0);
        }
        SimulatedSampler sampler(run, round);
        followTimetable(
            run, {.shares = {{groupsOf(run).front(), Seconds(1)}}, .total = Seconds(seconds), .hasLastPasses = false},
            sampler);
        elapsed = sampler.now().time_since_epoch();
        return makeReport(run).groups.front();
    }

    /// Each cell has noise of its own, and all share the machine's speed in that round.
    SimulatedSampler::Round invented(const std::vector<double>& truth, const std::vector<double>& noise) {
        return [=, this] {
            std::vector<double> costs = truth;
            const double machine = std::bernoulli_distribution(0.5)(random) ? 1.6 : 1;
            for (std::size_t cell = 0; cell < costs.size(); ++cell) {
                costs[cell] *= machine * std::exp(std::normal_distribution(0.0, noise[cell % noise.size()])(random));
            }
            return costs;
        };
    }

    static int countOf(int trials, const std::function<bool()>& happens) {
        int count = 0;
        for (int trial = 0; trial < trials; ++trial) {
            count += happens() ? 1 : 0;
        }
        return count;
    }

    std::mt19937 random{1};
    Seconds elapsed{0};
};

bool misses(const std::optional<Comparison>& comparison, double truth) {
    const std::optional<Interval> interval = comparison ? comparison->speedup.interval : std::nullopt;
    return interval && (interval->low > truth || interval->high < truth);
}

TEST_F(Simulation, AGapOf37TimesIsCalledInFourRoundsAmongFifteen) {
    std::vector<double> truth(15, 37);
    truth.back() = 1;
    const Group group = simulate(invented(truth, {0.04}), 6.05);
    EXPECT_EQ(group.results.back().samples, 4);
    EXPECT_EQ(group.results.back().vsBaseline->call, Call::Faster);
}

TEST_F(Simulation, ARunStopsWhenItIsAsSharpAsWasAsked) {
    Seconds before{0};
    for (const double percent : {10, 5, 2}) {
        const Group group = simulate(invented({2, 1}, {0.05}), 1000, methodFor(percent, {}));
        EXPECT_THAT(reachOf(*group.results[1].vsBaseline->speedup.interval) * 100,
                    testing::AllOf(testing::Le(percent), testing::Gt(percent / 2)));
        EXPECT_GT(elapsed, std::exchange(before, elapsed));
    }
}

TEST_F(Simulation, ASlowdownAsSmallAsThePrecisionIsStillCalled) {
    EXPECT_GE(
        countOf(100,
                [&] { return simulate(invented({1, 1.05}, {0.03}), 5).results[1].vsBaseline->call == Call::Slower; }),
        90);
}

TEST_F(Simulation, ANoisyFasterThirdKeepsTheSteadyLeaderFromWinning) {
    const auto wrongWinners = [&](const Method& method) {
        return countOf(200,
                       [&] { return simulate(invented({1.1, 1, 0.95}, {0.005, 0.005, 0.7}), 6, method).winner == 1; });
    };
    EXPECT_GT(wrongWinners(firstMethod()), 200 * 0.1);
    EXPECT_LE(wrongWinners({}), 200 * 0.02);
}

TEST_F(Simulation, EqualEnginesOfUnequalNoiseRarelyGetAnyCall) {
    const int falseRuns = countOf(60, [&] {
        const Group group = simulate(invented(std::vector<double>(9, 1), {0.01, 0.03, 0.1}), 18);
        return std::ranges::any_of(
            group.results, [](const Result& each) { return misses(each.vsBaseline, 1) || misses(each.vsNext, 1); });
    });
    EXPECT_LE(falseRuns, 60 * 0.05);
}

TEST_F(Simulation, RecordedRoundsAreCoveredAndBecomeSharp) {
    std::istringstream lines(test::contentOf(JSONGAUGE_SOURCE_DIR "/tests/core/measure/recorded-rounds.txt"));
    std::vector<std::vector<double>> rounds;
    std::vector<CostByRound> all;
    for (std::string line; std::getline(lines, line);) {
        std::istringstream numbers(line);
        if (const std::vector<double> costs(std::istream_iterator<double>(numbers), {}); !costs.empty()) {
            all.resize(costs.size());
            for (std::size_t cell = 0; cell < costs.size(); ++cell) {
                all[cell][static_cast<int>(rounds.size())] = costs[cell];
            }
            rounds.push_back(costs);
        }
    }
    const Standings truth = rankCells(all, 0, ErrorShares(Method()));

    int sharp = 0;
    const int missed = countOf(60, [&] {
        const Group group = simulate([&] { return rounds[random() % rounds.size()]; }, 27);
        sharp += reachOf(*group.results.back().vsBaseline->speedup.interval) <= 0.05 ? 1 : 0;
        bool anyMissed = false;
        for (std::size_t cell = 1; cell < all.size(); ++cell) {
            anyMissed |= misses(group.results[cell].vsBaseline, truth.cells[cell].vsBaseline->speedup.median);
        }
        return anyMissed;
    });
    EXPECT_LE(missed, 60 * 0.05);
    EXPECT_GE(sharp, 60 * 0.9);
}

TEST_F(Simulation, TheBudgetIsKeptAndAWideIntervalComesBeforeANearTie) {
    auto run = test::inventedRun();
    for (const char* op : {"decode", "encode"}) {
        test::addCell(run, "a", 0, 0, op);
        test::addCell(run, "b", 0, 0, op);
    }
    SimulatedSampler sampler(run, invented({1, 1, 1, 2}, {0.02, 0.02, 0.2, 0.2}));
    followTimetable(run, {.shares = {{{0, 1}, Seconds(1)}, {{2, 3}, Seconds(1)}}, .total = Seconds(20)}, sampler);
    EXPECT_THAT(sampler.now().time_since_epoch().count(), testing::DoubleNear(19.9, 0.11));
    EXPECT_GT(run.cells[3].evidence.samples.size(), 3 * run.cells[1].evidence.samples.size());
}

}  // namespace
}  // namespace jsongauge

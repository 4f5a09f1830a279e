#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "core/analysis/stats/mean.h"
#include "core/analysis/stats/median.h"
#include "core/analysis/stats/speed_correction.h"
#include "core/analysis/stats/standings.h"

namespace jsongauge {
namespace {

/// Times from a machine that drifts, switches between two speeds, and now and then stalls a process.
std::vector<CostByRound> noisyTimes(const std::vector<double>& truth, int rounds, std::mt19937& random) {
    std::normal_distribution<double> noise(0, 0.02);
    std::bernoulli_distribution rare(0.05);
    std::vector<CostByRound> times(truth.size());
    std::vector<std::size_t> order(truth.size());
    std::iota(order.begin(), order.end(), 0);
    double drift = 1;
    bool slowMode = false;
    for (int round = 0; round < rounds; ++round) {
        std::ranges::shuffle(order, random);
        for (const std::size_t cell : order) {
            drift *= std::exp(noise(random) / 2);
            slowMode ^= rare(random);
            times[cell][round] =
                truth[cell] * drift * (slowMode ? 1.5 : 1) * std::exp(noise(random)) * (rare(random) ? 3 : 1);
        }
    }
    return times;
}

CostByRound firstRounds(const CostByRound& costs, int rounds) {
    return {costs.begin(), costs.lower_bound(rounds)};
}

CostByRound steady(double cost, int rounds) {
    CostByRound costs;
    for (int round = 0; round < rounds; ++round) {
        costs[round] = cost * (1 + 0.001 * (round % 3));
    }
    return costs;
}

TEST(Median, HasNoIntervalUntilTheExtremesCanBoundIt) {
    // Six equal signs have a likelihood ratio of 14.4 and seven of 26.8, against the 20 that 5% needs.
    EXPECT_EQ(valuesForMedianInterval(0.05), 7);
    const Estimate six = estimateMedian({6, 1, 5, 2, 4, 3}, 0.05);
    EXPECT_EQ(six.median, 3.5);
    EXPECT_FALSE(six.interval);
    const Estimate seven = estimateMedian({7, 6, 1, 5, 2, 4, 3}, 0.05);
    EXPECT_EQ(seven.interval->low, 1);
    EXPECT_EQ(seven.interval->high, 7);
}

TEST(Median, IntervalNarrowsWithMoreValues) {
    std::vector<double> values(100);
    std::iota(values.begin(), values.end(), 1);
    const Interval interval = *estimateMedian(values, 0.05).interval;
    EXPECT_EQ(interval.low, 34);
    EXPECT_EQ(interval.high, 67);
}

TEST(Mean, ALargeGapNeedsFewValuesAndOneOutlierAmongManyDoesNoHarm) {
    EXPECT_EQ(valuesForMeanInterval(0.05), 3);
    EXPECT_EQ(valuesForMeanInterval(0.001), 4);
    EXPECT_FALSE(estimateMean({3.6, 3.7}, 0.05).interval);
    EXPECT_GT(estimateMean({3.6, 3.7, 3.5, 3.6}, 0.001).interval->low, 1);

    std::vector<double> values(20);
    std::iota(values.begin(), values.end(), 1);
    const Estimate plain = estimateMean(values, 0.05);
    values.back() = 1e6;
    EXPECT_EQ(estimateMean(values, 0.05).median, 10.5);
    EXPECT_EQ(estimateMean(values, 0.05).interval->high, plain.interval->high);
}

/// Holds for the first method and for today's.
class EitherMethod : public testing::TestWithParam<Method> {
protected:
    ErrorShares shares{GetParam()};
    Rule rule = shares.ruleFor(2);
};

INSTANTIATE_TEST_SUITE_P(, EitherMethod, testing::Values(firstMethod(), Method()),
                         [](const auto& each) { return each.index == 0 ? "First" : "Current"; });

TEST_P(EitherMethod, IntervalHoldsHoweverOftenOneLooks) {
    std::mt19937 random(3);
    constexpr int trials = 400;
    int missed = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const auto times = noisyTimes({1, 1.1}, 60, random);
        for (int rounds = 1; rounds <= 60; ++rounds) {
            const auto interval = comparePaired(firstRounds(times[0], rounds), times[1], rule)->speedup.interval;
            if (interval && (interval->low > 1.1 || interval->high < 1.1)) {
                ++missed;
                break;
            }
        }
    }
    EXPECT_LE(missed, trials * 0.05);
}

TEST(Paired, FindsASmallDifferenceThroughDrift) {
    const Rule rule{.test = IntervalTest::Sign};
    std::mt19937 random(4);
    int found = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const auto times = noisyTimes({1.05, 1}, 60, random);
        found += comparePaired(times[0], times[1], rule)->call == Call::Slower;
    }
    EXPECT_GE(found, 90);
}

TEST(Paired, Calls) {
    const Rule rule{.test = IntervalTest::Sign};
    EXPECT_EQ(comparePaired(steady(1, 20), steady(1.5, 20), rule)->call, Call::Faster);
    EXPECT_EQ(comparePaired(steady(1.5, 20), steady(1, 20), rule)->call, Call::Slower);
    EXPECT_EQ(comparePaired(steady(1, 20), steady(1.01, 20), rule)->call, Call::Same);
    EXPECT_EQ(comparePaired(steady(1, 6), steady(100, 6), rule)->call, Call::Unresolved);
    EXPECT_FALSE(comparePaired({{0, 1}}, {{1, 1}}, rule));
}

TEST_P(EitherMethod, EqualEnginesRarelyGetAnyCall) {
    std::mt19937 random(5);
    constexpr int trials = 200;
    int falseRuns = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const auto called = [](const auto& comparison) {
            return comparison && (comparison->call == Call::Faster || comparison->call == Call::Slower);
        };
        falseRuns +=
            std::ranges::any_of(rankCells(noisyTimes(std::vector<double>(15, 1), 40, random), 0, shares).cells,
                                [&](const Standing& cell) { return called(cell.vsBaseline) || called(cell.vsNext); });
    }
    EXPECT_LE(falseRuns, trials * 0.05);
}

TEST(Standings, FiguresFollowThePairedRatioNotTheCellsOwnMedian) {
    // The second cell ran only while the machine was slow, and took half the baseline's time.
    const Standings standings = rankCells({{{0, 30}, {1, 10}, {2, 10}}, {{0, 15}}}, 0, ErrorShares(firstMethod()));
    EXPECT_DOUBLE_EQ(standings.cells[1].cost->median, 5);
    EXPECT_EQ(standings.ranking, (std::vector<std::size_t>{1, 0}));
}

TEST_P(EitherMethod, TheFirstCellWithAFigureStandsInForAFailedBaseline) {
    const Standings standings = rankCells({{}, steady(2, 3), steady(1, 3)}, 0, shares);
    EXPECT_EQ(standings.baseline, 1);
    EXPECT_FALSE(standings.cells[0].cost);
    EXPECT_NEAR(standings.cells[2].vsBaseline->speedup.median, 2, 1e-12);
    EXPECT_FALSE(rankCells({{}, {}}, 0, shares).baseline);
}

TEST(Standings, TheErrorRateGoesToTheClaimsThatAreMade) {
    EXPECT_DOUBLE_EQ(ErrorShares(firstMethod(), 2).ruleFor(15).errorRate, 0.05 / 210);
    EXPECT_DOUBLE_EQ(ErrorShares(Method(), 2).ruleFor(15).errorRate, 0.05 / 54);
    EXPECT_DOUBLE_EQ(ErrorShares(Method()).ruleFor(2).errorRate, 0.05);
}

/// How many of 400 runs give the baseline an interval that misses its long-run cost, where a speed lasts ten rounds.
int missesOfOwnCost(const Rule& rule, double truth) {
    std::mt19937 random(6);
    std::normal_distribution<double> noise(0, 0.03);
    int missed = 0;
    for (int trial = 0; trial < 400; ++trial) {
        CostByRound costs;
        bool slow = trial % 2 == 0;
        for (int round = 0; round < 60; ++round) {
            slow ^= std::bernoulli_distribution(0.1)(random);
            costs[round] = (slow ? 1.6 : 1) * std::exp(noise(random));
        }
        const Interval interval = *estimateCost(costs, rule).interval;
        missed += interval.low > truth || interval.high < truth;
    }
    return missed;
}

TEST(OwnCost, ItsIntervalAllowsForSpeedsThatLast) {
    EXPECT_GT(missesOfOwnCost({.test = IntervalTest::Sign}, std::sqrt(1.6)), 400 * 0.15);
    EXPECT_LE(missesOfOwnCost({.test = IntervalTest::T}, std::sqrt(1.6)), 400 * 0.05);
}

TEST(SpeedCorrection, TakesOutWhatFollowsTheFixedWorkAndNothingElse) {
    std::mt19937 random(7);
    std::normal_distribution<double> noise(0, 0.1);
    std::vector<CostByRound> costs(2);
    std::vector<CostByRound> slowness(2);
    std::vector<CostByRound> unrelated(2);
    for (int round = 0; round < 20; ++round) {
        for (const std::size_t cell : {0, 1}) {
            slowness[cell][round] = std::exp(noise(random));
            unrelated[cell][round] = std::exp(noise(random));
            costs[cell][round] = (cell == 0 ? 2 : 1) * std::pow(slowness[cell][round], 0.7);
        }
    }
    std::vector<CostByRound> corrected = costs;
    correctForSpeed(corrected, unrelated);
    EXPECT_EQ(corrected, costs);

    correctForSpeed(corrected, slowness);
    for (int round = 0; round < 20; ++round) {
        EXPECT_NEAR(corrected[0][round] / corrected[1][round], 2, 1e-9);
        EXPECT_NEAR(corrected[0][round] * corrected[1][round], costs[0][round] * costs[1][round], 1e-9);
    }
}

}  // namespace
}  // namespace jsongauge

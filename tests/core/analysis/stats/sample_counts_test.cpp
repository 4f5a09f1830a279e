#include "core/analysis/stats/sample_counts.h"

#include <gtest/gtest.h>

#include <random>

namespace jsongauge {
namespace {

TEST(SampleCounts, TheIntervalCoversTheTrueShareAndNoNoiseIsCalledADifference) {
    std::mt19937_64 random(1);
    constexpr int trials = 4000;
    for (const double share : {0.005, 0.2, 0.5}) {
        std::binomial_distribution<std::int64_t> few(500, share);
        std::binomial_distribution<std::int64_t> many(8000, share);
        int covered = 0;
        int sharesCalled = 0;
        int amountsCalled = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const std::int64_t count = few(random);
            const std::int64_t other = many(random);
            const Interval interval = shareInterval(count, 500);
            covered += interval.low <= share && share <= interval.high ? 1 : 0;
            sharesCalled += sharesDiffer(count, 500, other, 8000) ? 1 : 0;
            amountsCalled += amountsDiffer(count, 16, other, 1) ? 1 : 0;
        }
        EXPECT_NEAR(covered, 0.95 * trials, 0.02 * trials) << share;
        EXPECT_LT(sharesCalled, 0.01 * trials) << share;
        EXPECT_LT(amountsCalled, 0.01 * trials) << share;
    }
}

TEST(SampleCounts, ClearDifferencesAreCalled) {
    EXPECT_TRUE(sharesDiffer(94, 496, 30, 496));
    EXPECT_FALSE(sharesDiffer(3, 496, 0, 496));
    EXPECT_FALSE(sharesDiffer(496, 496, 100, 100));
    EXPECT_TRUE(amountsDiffer(200, 1, 200, 2)) << "the same share of twice the time";
    EXPECT_FALSE(amountsDiffer(0, 1, 0, 2));
}

TEST(SampleCounts, NoneOrAllStillLeaveDoubt) {
    EXPECT_EQ(shareInterval(0, 10).low, 0);
    EXPECT_NEAR(shareInterval(0, 10).high, 0.2775, 1e-4);
    EXPECT_EQ(shareInterval(10, 10).high, 1);
}

}  // namespace
}  // namespace jsongauge

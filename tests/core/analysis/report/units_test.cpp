#include "core/analysis/report/units.h"

#include <gtest/gtest.h>

namespace jsongauge {
namespace {

TEST(Units, NumbersKeepThreeDigitsAcrossPowersOfTen) {
    EXPECT_EQ(formatNumber(0), "0");
    EXPECT_EQ(formatNumber(0.05124), "0.0512");
    EXPECT_EQ(formatNumber(1), "1.00");
    EXPECT_EQ(formatNumber(9.996), "10.0");
    EXPECT_EQ(formatNumber(99.96), "100");
    EXPECT_EQ(formatNumber(1234567.8), "1,234,568");
}

TEST(Units, UnitsStepBeforeAFourthDigitAppears) {
    EXPECT_EQ(formatDuration(42), "42 ns");
    EXPECT_EQ(formatDuration(999.7), "1.00 µs");
    EXPECT_EQ(formatDuration(1.25e6), "1.25 ms");
    EXPECT_EQ(formatDuration(4e12), "4,000 s");
    EXPECT_EQ(formatBytes(3), "3 B");
    EXPECT_EQ(formatBytes(631515), "632 kB");
    EXPECT_EQ(formatSeconds(119.7), "2 min 0 s");
    EXPECT_EQ(formatCount(2, "process"), "2 processes");
}

TEST(Units, ASlowdownReadsAsAFactorAboveOne) {
    EXPECT_EQ(formatComparison({.speedup = {.median = 0.5}, .call = Call::Slower}), "2.00× slower");
    EXPECT_EQ(formatComparison({.speedup = {.median = 0.5}}), "0.500×, unresolved");
}

}  // namespace
}  // namespace jsongauge

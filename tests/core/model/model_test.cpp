#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "core/model/estimate.h"
#include "core/model/names.h"
#include "core/model/run.h"

namespace jsongauge {
namespace {

TEST(Histogram, SmallValuesAreExact) {
    Histogram histogram;
    for (int value = 1; value <= 100; ++value) {
        histogram.record(value);
    }
    EXPECT_EQ(histogram.quantile(0), 1);
    EXPECT_EQ(histogram.quantile(0.07), 7);
    EXPECT_EQ(histogram.quantile(0.99), 99);
    EXPECT_EQ(histogram.quantile(1), 100);
}

TEST(Histogram, QuantilesAreWithinItsPrecisionAtEveryMagnitude) {
    std::mt19937_64 random(1);
    std::vector<std::uint64_t> values;
    Histogram histogram;
    for (int count = 0; count < 1000; ++count) {
        values.push_back(random() >> (random() % 64));
        histogram.record(values.back());
    }
    std::ranges::sort(values);
    for (int rank = 1; rank <= 1000; ++rank) {
        const auto truth = static_cast<double>(values[rank - 1]);
        ASSERT_NEAR(histogram.quantile(rank / 1000.0), truth, truth * 0.004) << rank;
    }
}

TEST(Histogram, MergingAndRebuildingFromBucketsLoseNothing) {
    std::mt19937_64 random(2);
    Histogram whole;
    std::array<Histogram, 2> halves;
    for (int count = 0; count < 1000; ++count) {
        const std::uint64_t value = random() >> (random() % 64);
        whole.record(value);
        halves[count % 2].record(value);
    }
    halves[0].merge(halves[1]);
    EXPECT_EQ(halves[0], whole);

    Histogram rebuilt;
    for (const Histogram::Bucket& bucket : whole.buckets()) {
        rebuilt.record(bucket.lowest, bucket.count);
    }
    EXPECT_EQ(rebuilt, whole);
}

TEST(Profile, MergingMatchesFunctionsByName) {
    Profile profile{.functions = {"main", "parse"}, .stacks = {{{1, 0}, 3}}, .periodNs = 100, .operations = 5};
    profile.merge({.functions = {"free", "parse", "main"},
                   .stacks = {{{1, 2}, 2}, {{0, 2}, 1}},
                   .periodNs = 300,
                   .operations = 7});
    EXPECT_EQ(profile, (Profile{.functions = {"main", "parse", "free"},
                                .stacks = {{{1, 0}, 5}, {{2, 0}, 1}},
                                .periodNs = 200,
                                .operations = 12}));
}

TEST(Evidence, AGoodProcessNeverRedeemsABadOne) {
    Evidence evidence;
    evidence.merge({.outcome = Outcome{Verdict::Lossy, "first"}});
    evidence.merge({.outcome = Outcome{}});
    EXPECT_EQ(evidence.outcome, (Outcome{Verdict::Lossy, "first"}));
    EXPECT_TRUE(evidence.sound());
    evidence.merge({.outcome = Outcome{Verdict::Crashed, "second"}});
    evidence.merge({.outcome = Outcome{}});
    EXPECT_EQ(evidence.outcome, (Outcome{Verdict::Crashed, "second"}));
    EXPECT_FALSE(evidence.sound());
}

TEST(Names, AreTheStoredWords) {
    EXPECT_EQ(nameOf(Verdict::TimedOut), "timed-out");
    EXPECT_EQ(nameOf(Verdict::Imported), "imported");
    EXPECT_EQ(nameOf(Call::Slower), "slower");
    EXPECT_EQ(nameOf(CpuCategory::Other), "other");
    EXPECT_EQ(fromName<RunState>("interrupted"), RunState::Interrupted);
    EXPECT_EQ(fromName<RunKind>("unheard-of"), std::nullopt);
}

}  // namespace
}  // namespace jsongauge

#include "core/measure/load/mix.h"

#include <gmock/gmock.h>

#include "core/input/load.h"
#include "core/measure/load/rate_search.h"

namespace jsongauge {
namespace {

TEST(MixOfFiles, TheLightestAreFoldedAndKeepTheirShare) {
    std::vector<Corpus> files;
    LoadPlan plan{.ops = {Op::Encode}};
    for (int index = 0; index < 50; ++index) {
        files.push_back(corpusFromBytes(std::to_string(index) + " x.json", std::to_string(index)));
        plan.weights.push_back({files.back().info.name, {}, index < 38 ? 1 : 0.5});
    }
    std::vector<std::string> notices;
    const Mix mix = mixOf(plan, files, notices);
    ASSERT_EQ(mix.size(), 39);
    EXPECT_EQ(mix.front().path, "/0%20x.json");
    EXPECT_DOUBLE_EQ(mix.back().share, 6.0 / 44);
    EXPECT_EQ(mix.back().turns(), 12);
    EXPECT_THAT(notices, testing::ElementsAre("The 12 rarest of the 50 routes are folded together."));
}

TEST(RateSearch, BracketsTheHighestRateThatHoldsInAFewTrials) {
    for (const double highest : {400.0, 999.0, 4321.0, 9000.0, 10'000.0}) {
        int trials = 0;
        const std::vector<double> rates = ratesAround(10'000, [&](double rate) {
            ++trials;
            return rate <= highest;
        });
        EXPECT_LE(rates[3], highest);
        EXPECT_GT(rates[4], highest);
        EXPECT_LT(rates[4] / rates[3], 1.2);
        EXPECT_LE(trials, 8);
    }
}

}  // namespace
}  // namespace jsongauge

#include <gmock/gmock.h>

#include <thread>

#include "core/analysis/report/forecast_text.h"
#include "core/analysis/report/report.h"
#include "core/measure/codec/budget.h"
#include "core/measure/codec/sharing.h"
#include "core/measure/codec/slices.h"
#include "core/measure/generator/stopwatch.h"
#include "core/measure/measurement.h"
#include "tests/support/invented_run.h"

namespace jsongauge {
namespace {

using testing::HasSubstr;

TEST(Latencies, LoseTheMachinesSecondHumpAndKeepTheirOwnTail) {
    // Four operations in a quick slice and four in a slow one. The last of each meets a collection.
    const std::vector<std::uint64_t> each{1000, 1000, 1000, 2000, 1600, 1600, 1600, 3200};
    const Histogram relative = relativeLatencies(each, {{5000, 50}, {8000, 80}});
    EXPECT_NEAR(relative.quantile(0.01), 0.8e6, 0.01e6);
    EXPECT_NEAR(relative.quantile(0.75), 0.8e6, 0.01e6);
    EXPECT_NEAR(relative.quantile(0.76), 1.6e6, 0.01e6);
}

TEST(Latencies, AnOperationThatSpansTwoSlicesIsCorrectedByBoth) {
    const std::vector<std::uint64_t> each{1000, 1500, 2000};
    const Histogram relative = relativeLatencies(each, {{1500, 50}, {0, 70}, {2900, 100}});
    EXPECT_EQ(relative.buckets().size(), 1);
}

TEST(Latencies, AgreeWithTheThroughputOfTheirRow) {
    auto run = test::inventedRun();
    for (const double nsPerOp : {9e6, 3e6}) {
        test::addCell(run, std::to_string(nsPerOp), nsPerOp, 5).histograms[metric::relativeLatency].record(900'000, 50);
    }
    const Group group = makeReport(run).groups[0];
    EXPECT_NEAR(group.results[0].latency->p50Ns, 8.1e6, 0.07e6);
    EXPECT_NEAR(group.results[1].latency->p50Ns, 2.7e6, 0.03e6);
}

TEST(Sharing, ACorpusThatCannotBeHeldSeveralTimesIsTakenInTurn) {
    EXPECT_TRUE(fitsTogether({.bytes = 100'000}, 25));
    EXPECT_FALSE(fitsTogether({.bytes = 2'000'000'000}, 1000));
}

TEST(Stopwatch, StandsStillWhileItIsStopped) {
    Stopwatch clock;
    clock.stop();
    const auto stopped = clock.now();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    EXPECT_EQ(clock.now(), stopped);
    clock.start();
    EXPECT_GE(clock.realTimeOf(stopped) - stopped, std::chrono::milliseconds(20));
}

TEST(TimeLeft, NeverJumpsUp) {
    auto run = test::inventedRun();
    test::addCell(run, "a", 1, 0);
    std::vector<double> left;
    Measurement measurement(run,
                            {.evidence = [](auto, const auto&) {},
                             .progress = [&](const Progress& each) { left.push_back(*each.secondsLeft); }},
                            {});
    for (const double seconds : {60, 600, 5}) {
        measurement.expectEnd(now() + Seconds(seconds));
        measurement.record(0, {});
    }
    EXPECT_TRUE(std::ranges::is_sorted(left, std::greater()));
    EXPECT_LE(left.back(), 5);
}

Run plannedRun(int comparisons) {
    auto run = test::inventedRun();
    for (int each = 0; each < comparisons; ++each) {
        test::addCell(run, "a", 0, 0, std::to_string(each));
    }
    return run;
}

TEST(Forecast, ABudgetThatCannotBeMetIsSaidWithOneThatCan) {
    const KnownCosts slow{{0, {.operation = Seconds(2e-6), .comparison = Seconds(5e-6)}}};
    auto run = plannedRun(1);
    run.method.sampling = Sampling::InTurn;
    const Forecast forecast = planBudget(run, {.budgetSeconds = 1}, slow).forecast;
    // A warm-up and an operation in each of three processes, and one comparison of values.
    EXPECT_NEAR(forecast.least.count(), 6 * 2 + 5, 0.1);
    EXPECT_EQ(forecast.time, forecast.least);
    EXPECT_THAT(budgetWarning(forecast, 1), HasSubstr("cannot be met: the least is about 18 s"));
    EXPECT_THAT(budgetWarning(forecast, 18), HasSubstr("without intervals"));
    EXPECT_EQ(budgetWarning(forecast, 30), "");
}

TEST(Forecast, OnlyALargeRunGivesUpItsLastPassesForItsBudget) {
    EXPECT_TRUE(planBudget(plannedRun(32), {.budgetSeconds = 1}).timetable.hasLastPasses);
    EXPECT_TRUE(planBudget(plannedRun(200), {}).timetable.hasLastPasses);
    const Budget budget = planBudget(plannedRun(200), {.budgetSeconds = 1});
    EXPECT_FALSE(budget.timetable.hasLastPasses);
    EXPECT_GT(budget.forecast.withLastPasses, budget.forecast.least);
}

}  // namespace
}  // namespace jsongauge

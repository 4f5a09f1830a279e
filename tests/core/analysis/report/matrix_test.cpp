#include <gmock/gmock.h>

#include "core/analysis/report/report.h"
#include "tests/support/invented_run.h"

namespace jsongauge {
namespace {

using test::addCell;

TEST(Overview, AveragesSpeedUpsGeometricallyOverThePlannedBaselineOnly) {
    auto run = test::inventedRun();
    for (const auto& [op, time] : {std::pair{"decode", 1e6}, {"encode", 16e6}, {"other", 1.0}}) {
        addCell(run, "base", 8e6, 20, op);
        run.cells.back().cell.baseline = true;
        addCell(run, "mixed", time, 20, op);
    }
    run.cells[4].evidence.outcome = {Verdict::Failed, "no baseline here"};
    const Overview overview = *makeReport(run).overview();
    EXPECT_EQ(overview.baseline, "base");
    EXPECT_EQ(overview.rows[0].series, "mixed");
    EXPECT_DOUBLE_EQ(*overview.rows[0].geometricMean, 2);
    EXPECT_EQ(overview.rows[0].groupsCounted, 2);
    EXPECT_FALSE(overview.rows[0].speedups[2]);
}

TEST(Memory, AnEngineIsUnbeatenUnlessAnotherIsFasterAndSmaller) {
    auto run = test::inventedRun();
    for (const auto& [name, time, peak] : {std::tuple{"fast", 1e6, 9e6}, {"small", 9e6, 1e6}, {"neither", 2e6, 10e6}}) {
        addCell(run, name, time, 1).samples.push_back({1, metric::peakRssBytes, peak});
    }
    addCell(run, "unknown", 1, 1);
    const std::vector<Result> results = makeReport(run).groups[0].results;
    EXPECT_TRUE(results[0].unbeaten() && results[1].unbeaten());
    EXPECT_FALSE(results[2].unbeaten() || results[3].unbeaten() || results[3].figure(metric::allocsPerOp));
}

TEST(Trends, JoinGroupsThatDifferOnlyInThreadsOrSize) {
    auto run = test::inventedRun();
    run.corpora = {{.name = "large", .bytes = 2000, .documents = 4, .scaledTo = 2000, .scaledFrom = "a.json"},
                   {.name = "small", .bytes = 100, .scaledTo = 100, .scaledFrom = "a.json"}};
    for (const auto& [corpus, threads] : {std::pair{"large", "2"}, {"large", "1"}, {"small", "1"}}) {
        addCell(run, "one", 1000, 1);
        Cell& cell = run.cells.back().cell;
        cell.parameters[parameter::corpus] = corpus;
        cell.parameters[parameter::threads] = threads;
        cell.group = std::string(corpus) + threads;
    }
    const Report report = makeReport(run);
    ASSERT_EQ(report.trends().size(), 2);
    EXPECT_EQ(report.trends()[0].groups, (std::vector<std::size_t>{1, 0}));
    EXPECT_EQ(report.trends()[1].axis, Trend::Axis::Bytes);
    EXPECT_EQ(report.trends()[1].curves[0].points[0].x, 100);
    EXPECT_DOUBLE_EQ(report.trends()[1].curves[0].points[1].mbPerS.median, 2000);
    EXPECT_DOUBLE_EQ(report.groups[0].results[0].documentsPerS()->median, 4e6);
}

TEST(Latency, SaysWhereTheClockLimitsIt) {
    auto run = test::inventedRun();
    for (const int nanoseconds : {100, 100'000}) {
        Evidence& evidence = addCell(run, std::to_string(nanoseconds), nanoseconds, 1);
        evidence.samples.push_back({0, metric::clockNs, 25});
        evidence.histograms[metric::latencyNs].record(nanoseconds);
    }
    const std::vector<Result> results = makeReport(run).groups[0].results;
    EXPECT_THAT(results[0].notes, testing::ElementsAre(testing::HasSubstr("a reading of up to 50 ns")));
    EXPECT_THAT(results[1].notes, testing::IsEmpty());
}

}  // namespace
}  // namespace jsongauge

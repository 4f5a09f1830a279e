#include "core/analysis/report/languages.h"

#include <gmock/gmock.h>

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/run_comparison.h"
#include "tests/support/invented_run.h"

namespace jsongauge {
namespace {

/// Five Go engines that round a number, the first the baseline, and two in C++, of which "c2" is twice as fast.
jsongauge::Run mixedRun() {
    jsongauge::Run run = test::inventedRun();
    for (const char* op : {"decode", "encode"}) {
        for (const char* id : {"g1", "g2", "g3", "g4", "g5"}) {
            test::addCell(run, id, 1000, 20, op).outcome = Outcome{Verdict::Lossy, "1 integer rounded"};
            run.engines.back().language = "Go";
            run.cells.back().cell.baseline = id == std::string_view("g1");
        }
        for (const auto& [id, nsPerOp] : {std::pair{"c1", 200}, {"c2", 100}}) {
            test::addCell(run, id, nsPerOp, 20, op);
            run.engines.back().language = "C++";
        }
    }
    run.engines.resize(7);
    return run;
}

TEST(Languages, TheFirstEngineStandsInForABaselineThatIsLeftOut) {
    const Report report = makeReport(inLanguage(mixedRun(), "C++"));
    EXPECT_EQ(baselineOf(report.groups.at(1))->cell.series, "c1");
    ASSERT_TRUE(report.overview());
    ASSERT_EQ(report.overview()->rows.size(), 2);
    EXPECT_EQ(report.overview()->rows.front().series, "c2");
    EXPECT_NEAR(report.overview()->rows.front().speedups.at(1)->speedup.median, 2, 1e-9);
    EXPECT_EQ(enginesOnShow(report).size(), 2);
}

TEST(Languages, AComparisonSaysWhatIsLeftOut) {
    const Report report = makeReport(inLanguage(mixedRun(), "Go"));
    EXPECT_THAT(compareRuns(report, report).notices, testing::ElementsAre(testing::HasSubstr("Only the Go")));
}

TEST(Languages, OneThatTheRunLacksChangesNothing) {
    EXPECT_EQ(inLanguage(mixedRun(), "Python").cells.size(), 14);
}

TEST(Languages, AChangeByAllOfOneIsSaidWithoutAList) {
    const auto findingsOf = [](const jsongauge::Run& run) {
        return sentencesOf(makeReport(run).groups.front().findings);
    };
    jsongauge::Run run = mixedRun();
    EXPECT_THAT(findingsOf(run), testing::Contains("All 5 Go engines change the data: 1 integer rounded."));
    run.engines.back().language = "Go";
    EXPECT_THAT(findingsOf(run), testing::Contains(testing::StartsWith("g1, g2, g3, g4, g5 change the data")));
}

}  // namespace
}  // namespace jsongauge

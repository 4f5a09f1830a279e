#include "core/analysis/report/report.h"

#include <gmock/gmock.h>

#include "tests/support/invented_run.h"

namespace jsongauge {
namespace {

using test::addCell;
using testing::Contains;
using testing::HasSubstr;

TEST(Report, DecodeCountsAllBytesAndEncodeTheMinifiedOnes) {
    auto run = test::inventedRun();
    addCell(run, "one", 1e6, 1, "decode");
    addCell(run, "one", 1e6, 1, "encode");
    const Report report = makeReport(run);
    EXPECT_DOUBLE_EQ(report.groups[0].results[0].throughput->median, 1000);
    EXPECT_DOUBLE_EQ(report.groups[1].results[0].throughput->median, 500);
    EXPECT_EQ(report.groups[0].results[0].code, "one()");
}

TEST(Report, NamesAResolvedWinnerWithItsMarks) {
    auto run = test::inventedRun();
    addCell(run, "base", 8e6, 20);
    addCell(run, "quick", 1e6, 20).outcome = {Verdict::Lossy, "1 integer rounded, first at /id"};
    addCell(run, "careful", 2e6, 20);
    const Report report = makeReport(run);
    const Group& group = report.groups[0];
    EXPECT_EQ(group.ranking, (std::vector<std::size_t>{1, 2, 0}));
    EXPECT_EQ(group.winner, 1);
    EXPECT_EQ(group.headline,
              "quick (changes values) is fastest at decoding a.json: 1,000 MB/s, 2.00× the speed of careful and 8.00× "
              "that of base.");
    EXPECT_THAT(sentencesOf(report.findings), Contains(HasSubstr("exact and does all the work is careful")));
    EXPECT_THAT(sentencesOf(report.findings), Contains("quick changes the data: 1 integer rounded, first at /id."));
}

TEST(Report, SaysWhereARelinkCouldEraseACall) {
    auto run = test::inventedRun();
    test::addCell(run, "one", 1.03e6, 20);
    test::addCell(run, "two", 1e6, 20);
    test::addCell(run, "three", 2e6, 20);
    const Group group = makeReport(run).groups[0];
    EXPECT_THAT(group.headline, HasSubstr("though a relink could erase that lead"));
    EXPECT_THAT(group.results[1].notes, testing::ElementsAre(HasSubstr("a relink could erase it")));
    EXPECT_THAT(group.results[2].notes, testing::IsEmpty());
}

TEST(Report, NamesNoWinnerOnTooFewRoundsOrATie) {
    const auto groupOf = [](double otherTime, int rounds, double wobble) {
        auto run = test::inventedRun();
        addCell(run, "one", 1e6, rounds);
        for (Sample& sample : addCell(run, "two", otherTime, rounds).samples) {
            sample.value *= sample.round % 2 == 0 ? 1 + wobble : 1 - wobble;
        }
        return makeReport(run).groups[0];
    };
    for (const auto& [group, words] : {std::pair{groupOf(9e6, 2, 0), "2 rounds are too few"},
                                       {groupOf(1.01e6, 20, 0), "equally fast"},
                                       {groupOf(1.05e6, 20, 0.2), "too close to call"},
                                       {groupOf(2e6, 20, 0.6), "vary too much"}}) {
        EXPECT_FALSE(group.winner);
        EXPECT_THAT(group.headline, HasSubstr(words));
    }
}

TEST(Report, ACellThatFailsLateLosesEveryFigure) {
    auto run = test::inventedRun();
    Evidence& evidence = addCell(run, "flaky", 1e6, 20);
    evidence.histograms[metric::latencyNs].record(1000, 600);
    evidence.profile = Profile{.functions = {"malloc"}, .stacks = {{{0}, 9}}};
    evidence.outcome = {Verdict::Crashed, "in round 21"};
    EXPECT_FALSE(hasFigure(makeReport(run)));

    addCell(run, "steady", 2e6, 20);
    const Group group = makeReport(run).groups[0];
    const Result& flaky = group.results[0];
    EXPECT_FALSE(flaky.throughput || flaky.nsPerOp || flaky.latency || flaky.cpu || flaky.isBaseline);
    EXPECT_TRUE(group.results[1].isBaseline);
    EXPECT_EQ(group.ranking, (std::vector<std::size_t>{1, 0}));
}

TEST(Report, PercentilesNeedEnoughOperations) {
    for (const auto& [operations, p95, p99] :
         {std::tuple{99, false, false}, {100, true, false}, {499, true, false}, {500, true, true}}) {
        auto run = test::inventedRun();
        addCell(run, "one", 1e6, 1).histograms[metric::latencyNs].record(200, operations);
        const Latency latency = *makeReport(run).groups[0].results[0].latency;
        EXPECT_EQ(latency.p50Ns, 200);
        EXPECT_EQ(latency.p95Ns.has_value(), p95) << operations;
        EXPECT_EQ(latency.p99Ns.has_value(), p99) << operations;
    }
}

TEST(Report, AnUnreachedCellIsPendingOnlyWhileTheRunGoesOn) {
    auto run = test::inventedRun();
    addCell(run, "one", 0, 0).outcome.reset();
    run.summary.state = RunState::Running;
    EXPECT_FALSE(makeReport(run).groups[0].results[0].outcome);
    run.summary.state = RunState::Interrupted;
    EXPECT_EQ(makeReport(run).groups[0].results[0].outcome->verdict, Verdict::Skipped);
}

}  // namespace
}  // namespace jsongauge

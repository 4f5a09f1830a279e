#include <gmock/gmock.h>

#include "core/analysis/report/report.h"
#include "tests/support/invented_run.h"

namespace jsongauge {
namespace {

using test::addLoadCell;
using testing::Contains;
using testing::HasSubstr;

TEST(LoadReport, AClosedLoopComparesThroughput) {
    auto run = test::inventedRun();
    addLoadCell(run, "base/stream", {.requestsPerS = 1000, .writes = 22, .syscalls = 7});
    addLoadCell(run, "base/buffer", {.requestsPerS = 1500, .p99Ns = 9e6});
    const Report report = makeReport(run);
    const Group& group = report.groups[0];
    EXPECT_EQ(group.winner, 1);
    EXPECT_DOUBLE_EQ(group.results[1].throughput->median, 1500);
    EXPECT_DOUBLE_EQ(group.results[1].vsBaseline->speedup.median, 1.5);
    EXPECT_EQ(group.results[1].load()->bottleneck, Bottleneck::Server);
    EXPECT_THAT(sentencesOf(report.findings),
                Contains(HasSubstr("base/stream sends a response in 22 writes and 7 system calls")));
    EXPECT_TRUE(report.sweeps().empty());
}

TEST(LoadReport, AnOpenLoopComparesP99) {
    auto run = test::inventedRun();
    addLoadCell(run, "one/buffer", {.rate = 1000, .p99Ns = 4e6, .serverCpu = 0.5});
    addLoadCell(run, "two/buffer", {.rate = 1000, .p99Ns = 1e6, .serverCpu = 0.2});
    const Group group = makeReport(run).groups[0];
    EXPECT_EQ(group.comparedBy, metric::p99Ns);
    EXPECT_EQ(group.winner, 1);
    EXPECT_DOUBLE_EQ(group.results[1].vsBaseline->speedup.median, 4);
    EXPECT_EQ(group.results[1].load()->bottleneck, Bottleneck::Neither);
    EXPECT_THAT(group.headline, HasSubstr("two/buffer has the lowest p99"));
}

TEST(LoadReport, NoCallRestsOnACellThatTheGeneratorLimited) {
    auto run = test::inventedRun();
    addLoadCell(run, "base/buffer", {.requestsPerS = 1000});
    addLoadCell(run, "quick/buffer", {.requestsPerS = 9000, .serverCpu = 0.6, .generatorCpu = 0.99});
    addLoadCell(run, "both/buffer", {.requestsPerS = 5000, .serverCpu = 0.99, .generatorCpu = 0.99});
    const Report report = makeReport(run);
    const Group& group = report.groups[0];
    EXPECT_EQ(group.results[1].load()->bottleneck, Bottleneck::Generator);
    EXPECT_EQ(group.results[1].vsBaseline->call, Call::Unresolved);
    EXPECT_EQ(group.results[2].vsBaseline->call, Call::Faster);
    EXPECT_FALSE(group.winner);
    EXPECT_THAT(group.headline, HasSubstr("The load generator was the limit"));
}

TEST(LoadReport, FailingRequestsQuicklyWinsNothing) {
    auto run = test::inventedRun();
    addLoadCell(run, "steady/buffer", {.rate = 1000, .p99Ns = 3e7});
    addLoadCell(run, "shedding/buffer", {.rate = 1000, .requestsPerS = 500})
        .samples.push_back({0, "errors status-503", 10'000});
    const Report report = makeReport(run);
    EXPECT_FALSE(report.groups[0].winner);
    EXPECT_FALSE(report.groups[0].results[1].vsBaseline);
    EXPECT_THAT(sentencesOf(report.findings)[0], HasSubstr("shedding/buffer cannot be ranked"));
    EXPECT_THAT(sentencesOf(report.findings), testing::Not(Contains(HasSubstr("fell behind"))));
}

TEST(LoadReport, ASweepWithoutAP99SaysThatItDoesNotKnow) {
    auto run = test::inventedRun();
    for (const double rate : {10.0, 20.0}) {
        addLoadCell(run, "one/buffer", {.rate = rate, .requestsPerS = rate}).histograms.clear();
    }
    EXPECT_THAT(sentencesOf(makeReport(run).findings).back(), HasSubstr("is not known"));
}

TEST(LoadReport, LateSendsMakeTheGeneratorTheLimitOfAnOpenLoop) {
    auto run = test::inventedRun();
    addLoadCell(run, "one/buffer", {.rate = 1000, .p99Ns = 1e6, .serverCpu = 0.2})
        .samples.push_back({0, metric::sendDelayP99Ns, 9e5});
    EXPECT_EQ(makeReport(run).groups[0].results[0].load()->bottleneck, Bottleneck::Generator);
}

TEST(LoadReport, ASweepNamesTheHighestRateThatIsHeldUnderTheLimit) {
    auto run = test::inventedRun();
    for (const double rate : {4000.0, 1000.0, 2000.0}) {
        addLoadCell(run, "quick/buffer", {.rate = rate, .requestsPerS = rate, .p99Ns = rate * 3000});
        addLoadCell(run, "behind/buffer", {.rate = rate, .requestsPerS = 1000});
        addLoadCell(run, "faulty/buffer", {.rate = rate, .requestsPerS = rate})
            .samples.push_back({0, "errors closed", 2});
    }
    const Report report = makeReport(run);
    ASSERT_FALSE(report.sweeps().empty());
    const Sweep& sweep = report.sweeps().front();
    EXPECT_EQ(sweep.groups, (std::vector<std::size_t>{1, 2, 0}));
    EXPECT_EQ(sweep.curves[0].bestUnder(20e6)->offeredRate, 4000);
    EXPECT_THAT(
        report.conclusions.front().text,
        testing::EndsWith("under 10.0 ms (notes-read · 32 connections · net/http) is 2,000 req/s for quick/buffer; "
                          "1,000 req/s for behind/buffer; none of those tried for faulty/buffer."));
    EXPECT_THAT(sentencesOf(report.findings), Contains(HasSubstr("faulty/buffer had 2 errors (2 closed)")));
    EXPECT_THAT(sentencesOf(report.findings), Contains(HasSubstr("behind/buffer (1,000 req/s) fell behind")));
}

}  // namespace
}  // namespace jsongauge

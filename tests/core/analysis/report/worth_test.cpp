// What a switch is worth, what a heap may change about it, and the limits of a load test.

#include "core/analysis/report/decision/worth.h"

#include <gmock/gmock.h>

#include "core/analysis/report/limits.h"
#include "core/model/error.h"
#include "tests/support/invented_run.h"

namespace jsongauge {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// Today's codec takes 4 ms to decode and 2 ms to encode, and the pick 1 ms for each.
Run switchRun() {
    Run run = test::inventedRun();
    run.plan = CodecPlan{.isQuestion = true};
    for (const auto& [op, today] : {std::pair{"decode", 4e6}, {"encode", 2e6}}) {
        test::addCell(run, "std", today, 20, op);
        run.cells.back().cell.baseline = true;
        test::addCell(run, "quick", 1e6, 20, op);
    }
    for (EngineInfo& engine : run.engines) {
        engine.language = "Go";
        engine.holdsHeap = true;
    }
    return run;
}

Profile serviceProfile() {
    return {.functions = {"main.handle", "encoding/json.Unmarshal", "runtime.mallocgc",
                          "encoding/json.(*Encoder).Encode", "syscall.write", "runtime.gcBgMarkWorker"},
            .stacks = {{{2, 1, 0}, 200}, {{3, 0}, 100}, {{4, 3, 0}, 100}, {{0}, 400}, {{5}, 200}},
            .periodNs = 1e7};
}

TEST(Worth, ADecisionSavesCoresByItsTimeForEachRequest) {
    const Worth worth = worthOf(makeReport(switchRun()), {.requestsPerS = 1000});
    EXPECT_NEAR(*worth.coresToday, 3, 1e-6);
    EXPECT_NEAR(worth.coresSaved->median, 2, 1e-6);
    EXPECT_TRUE(worth.coresSaved->interval);
    EXPECT_THAT(worth.sentences, Contains(HasSubstr("quick saves 2.00 cores (")));
}

TEST(Worth, AProfileBoundsTheGainByItsJsonCallsLessTheirWrites) {
    const Worth worth = worthOf(makeReport(switchRun()), {.profile = serviceProfile()});
    EXPECT_DOUBLE_EQ(worth.jsonShare->median, 0.3);
    EXPECT_NEAR(worth.cpuSaved->median, 0.2 * 0.75 + 0.1 * 0.5, 1e-6);
    EXPECT_LT(worth.cpuSaved->interval->low, worth.cpuSaved->median);
    EXPECT_LT(worth.cpuSaved->interval->high, worth.jsonShare->interval->high);
    EXPECT_THAT(worth.sentences, Contains(HasSubstr("Garbage collection takes 20%")));
    const Profile noJson{.functions = {"main.handle"}, .stacks = {{{0}, 10}}};
    EXPECT_FALSE(worthOf(makeReport(switchRun()), {.profile = noJson}).cpuSaved);
}

TEST(Worth, ClaimsNothingForWhatWasNotMeasured) {
    auto run = switchRun();
    run.cells.resize(2);
    run.corpora[0].route = {.name = "POST /a", .op = Op::Decode, .requests = 5};
    run.corpora.push_back({.name = "GET /b", .documents = 1, .route = RouteInfo{.name = "GET /b", .requests = 95}});
    const Worth worth = worthOf(makeReport(run), {1000, serviceProfile()});
    EXPECT_NEAR(*worth.coresToday, 0.05 * 4, 1e-6);
    EXPECT_NEAR(worth.cpuSaved->median, 0.2 * 0.75, 1e-6);
}

TEST(Worth, UnderLoadItGoesByTheServersCpuAndNotByItsThroughput) {
    auto run = test::inventedRun();
    test::addLoadCell(run, "std/buffer", {.rate = 1000, .serverCpu = 0.8});
    EXPECT_THROW(worthOf(makeReport(run), {.requestsPerS = 1}), InputError);
    test::addLoadCell(run, "quick/buffer", {.rate = 1000, .serverCpu = 0.5});
    EXPECT_NEAR(worthOf(makeReport(run), {.requestsPerS = 20'000}).coresSaved->median, 6, 1e-6);
}

TEST(Heap, TheAnswerDependsOnOneWhereCollectionIsALargeShareAndNoneWasHeld) {
    auto run = switchRun();
    EXPECT_FALSE(makeReport(run).answer->dependsOnHeap);
    run.cells.front().evidence.profile = serviceProfile();
    EXPECT_TRUE(makeReport(run).answer->dependsOnHeap);
    EXPECT_THAT(makeReport(run).answer->caveats, Contains(HasSubstr("up to 20% of the time, so the gain depends")));
    std::get<CodecPlan>(run.plan).heapBytes = 50'000'000;
    run.cells[1].cell.parameters[parameter::heap] = "50000000";
    EXPECT_FALSE(makeReport(run).answer->dependsOnHeap);
    EXPECT_THAT(makeReport(run).answer->caveats, Contains(HasSubstr("a live heap of 50")));
}

TEST(Limits, EachServerIsHeldToThem) {
    auto run = test::inventedRun();
    test::addLoadCell(run, "slow/buffer", {.p99Ns = 8e6});
    test::addLoadCell(run, "leaky/buffer", {}).samples.push_back({0, "errors status-500", 600});
    const auto causesOf = [report = makeReport(run)](const LoadLimits& limits) {
        std::string causes;
        for (const Gate::Entry& each : judgeLimits(report, limits).failures) {
            causes += each.cause + ' ';
        }
        return causes;
    };
    EXPECT_EQ(causesOf({.p99Ms = 9, .errorPercent = 3}), "");
    EXPECT_EQ(causesOf({.p99Ms = 7, .errorPercent = 2}), "p99 errors ");
    EXPECT_EQ(causesOf({.p99Ms = 9}), "unverified ");
}

TEST(Limits, ASearchFailsOnlyWhereNoRateHolds) {
    auto run = test::inventedRun();
    run.plan = LoadPlan{.findsRate = true};
    test::addLoadCell(run, "a/buffer", {.rate = 1000, .p99Ns = 2e6});
    test::addLoadCell(run, "a/buffer", {.rate = 2000, .p99Ns = 50e6});
    EXPECT_TRUE(judgeLimits(makeReport(run), {.p99Ms = 5}).passed());
    EXPECT_EQ(judgeLimits(makeReport(run), {.p99Ms = 1}).failures.size(), 1);
    test::addLoadCell(run, "b/buffer", {.rate = 1000, .p99Ns = 2e6});
    test::addLoadCell(run, "b/buffer", {.rate = 2000, .requestsPerS = 2000, .p99Ns = 2e6});
    EXPECT_THAT(makeReport(run).answer->headline,
                testing::HasSubstr("is 2,000 req/s for b/buffer; 1,000 req/s for a/buffer"));
}

}  // namespace
}  // namespace jsongauge

#include <gmock/gmock.h>

#include <random>

#include "core/analysis/report/cell_history.h"
#include "core/analysis/report/gate.h"
#include "core/analysis/report/lookup.h"
#include "core/analysis/report/run_comparison.h"
#include "core/model/error.h"
#include "core/model/json/values.h"
#include "tests/support/invented_run.h"

namespace jsongauge {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// The first engine is the baseline.
Run runOf(RunId id, const std::vector<std::pair<std::string, double>>& times, int rounds = 12) {
    Run run = test::inventedRun();
    run.summary.id = run.summary.startedUnixMs = id;
    for (const auto& [engine, nsPerOp] : times) {
        test::addCell(run, engine, nsPerOp, rounds);
    }
    return run;
}

Report compared(const Run& first, const Run& second) {
    return compareRuns(makeReport(first), makeReport(second));
}

Comparison changeOf(const Report& report, const std::string& engine) {
    return resultOf(report.groups.at(0), engine + " (run 2)")->vsBaseline.value();
}

TEST(RunComparison, ASlowerMachineChangesNoCall) {
    const Report report = compared(runOf(1, {{"base", 1000}, {"kept", 500}, {"worse", 500}}),
                                   runOf(2, {{"base", 3000}, {"kept", 1500}, {"worse", 3000}}));
    EXPECT_EQ(changeOf(report, "kept").call, Call::Same);
    EXPECT_EQ(changeOf(report, "worse").call, Call::Slower);
    EXPECT_NEAR(changeOf(report, "worse").speedup.median, 0.5, 1e-9);
    EXPECT_EQ(changeOf(report, "base").call, Call::Unresolved);
    EXPECT_NEAR(changeOf(report, "base").speedup.median, 1.0 / 3, 1e-9);
    EXPECT_THAT(report.groups[0].headline, HasSubstr("relative to base: worse became 2.00× slower."));
}

TEST(RunComparison, WithoutASharedBaselineADifferenceIsShownAndUnresolved) {
    for (const auto& second : {runOf(2, {{"x", 100}}), runOf(2, {{"another", 1000}, {"x", 100}})}) {
        const Report report = compared(runOf(1, {{"base", 1000}, {"x", 500}}), second);
        EXPECT_NEAR(changeOf(report, "x").speedup.median, 5, 1e-9);
        EXPECT_EQ(changeOf(report, "x").call, Call::Unresolved);
        EXPECT_FALSE(changeOf(report, "x").speedup.interval);
    }
}

TEST(RunComparison, AnotherCorpusOrCpuIsNamed) {
    auto second = runOf(2, {{"base", 1000}, {"x", 100}});
    second.corpora[0].digest = "sha256:0123456789";
    second.machine[machine::cpu] = "Other CPU";
    const Report report = compareRuns(makeReport(runOf(1, {{"base", 1000}, {"x", 500}})), makeReport(second));
    EXPECT_EQ(changeOf(report, "x").call, Call::Unresolved);
    EXPECT_THAT(report.groups[0].headline, HasSubstr("because the corpus differs"));
    ASSERT_EQ(report.comparison()->differences.size(), 2);
    EXPECT_EQ(describe(report.comparison()->differences[0]), "cpu: Test CPU → Other CPU");
    EXPECT_THAT(describe(report.comparison()->differences[1]), HasSubstr("digest 01234567"));
}

TEST(RunComparison, NoiseAndDriftRarelyMakeACall) {
    std::mt19937 random(1);
    std::lognormal_distribution<double> noise(0, 0.2);
    const auto noisy = [&](RunId id) {
        const double drift = noise(random);
        auto run = runOf(id, {{"base", 1000 * drift}, {"x", 500 * drift}}, 15);
        for (MeasuredCell& cell : run.cells) {
            std::ranges::for_each(cell.evidence.samples, [&](Sample& sample) { sample.value *= noise(random); });
        }
        return run;
    };
    int falseCalls = 0;
    for (int trial = 0; trial < 200; ++trial) {
        const auto first = noisy(1);
        const Comparison change = changeOf(compared(first, noisy(2)), "x");
        ASSERT_TRUE(change.speedup.interval);
        falseCalls += change.call == Call::Faster || change.call == Call::Slower ? 1 : 0;
    }
    EXPECT_LE(falseCalls, 10);
}

TEST(RunComparison, LoadRunsCompareAndOtherWorkStandsAlone) {
    auto first = runOf(1, {});
    auto second = runOf(2, {});
    for (auto [run, requestsPerS] : {std::pair{&first, 2000.0}, {&second, 1500.0}}) {
        test::addLoadCell(*run, "a/stream", {});
        test::addLoadCell(*run, "a/buffer", {.requestsPerS = requestsPerS});
    }
    EXPECT_NEAR(changeOf(compared(first, second), "a/buffer").speedup.median, 0.75, 1e-9);
    const Report apart = compared(runOf(1, {{"a", 1000}}), second);
    ASSERT_EQ(apart.groups.size(), 2);
    EXPECT_THAT(apart.groups[1].headline, HasSubstr("Only run 1 measured"));
}

TEST(Gate, FailsAWholeIntervalBeyondTheLimitAndNothingLess) {
    auto run = runOf(1, {{"base", 1000}, {"at", 1100}, {"over", 1101}, {"wide", 2000}, {"faster", 10}});
    for (int round = 0; round < 5; ++round) {
        run.cells[3].evidence.samples[round].value = 1050;
    }
    const Gate gate = judge(makeReport(run), 10);
    ASSERT_EQ(gate.failures.size(), 1);
    EXPECT_EQ(gate.failures[0].label, "over decode");
    ASSERT_EQ(gate.undecided.size(), 1);
    EXPECT_EQ(gate.undecided[0].label, "wide decode");
    EXPECT_EQ(gate.cleared, 2);
    EXPECT_TRUE(judge(makeReport(runOf(1, {{"base", 1000}, {"few", 9000}}, 2)), 10).passed());
}

TEST(Gate, ACellThatDoesNotDoItsWorkFailsButOnlyInTheSecondRun) {
    for (const Verdict verdict : {Verdict::Wrong, Verdict::Crashed, Verdict::Lossy, Verdict::Failed, Verdict::TimedOut,
                                  Verdict::Implausible, Verdict::Skipped, Verdict::Unsupported}) {
        const auto good = runOf(1, {{"base", 1000}, {"x", 1000}});
        auto bad = runOf(2, {{"base", 1000}, {"x", 1000}});
        bad.cells[1].evidence.outcome = Outcome{verdict, "a reason"};
        const bool passes = verdict == Verdict::Lossy || verdict == Verdict::Unsupported;
        EXPECT_EQ(judge(makeReport(bad), 5).passed(), passes);
        EXPECT_EQ(judge(compared(good, bad), 5).passed(), passes);
        EXPECT_TRUE(judge(compared(bad, good), 5).passed());
    }
}

TEST(Gate, FailsWhenTheBaselineHasNoFigure) {
    for (const Verdict verdict : {Verdict::Failed, Verdict::Unsupported}) {
        auto run = runOf(1, {{"base", 1000}, {"x", 1000}, {"y", 1000}});
        run.cells[0].evidence.outcome = Outcome{verdict, "a reason"};
        const Gate gate = judge(makeReport(run), 5);
        ASSERT_EQ(gate.failures.size(), 1);
        EXPECT_EQ(gate.failures[0].label, "base decode");
    }
}

TEST(Gate, ClearsNothingWhereTheBaselineMayBeWhatMoved) {
    const Report report = compared(runOf(1, {{"base", 1000}, {"x", 500}}), runOf(2, {{"base", 4000}, {"x", 500}}));
    EXPECT_THAT(report.groups[0].headline, HasSubstr("one of two things moved: either x became 4.00× faster, or the "
                                                     "baseline base did, which measured 4.00× slower."));
    Gate gate = judge(report, 5);
    EXPECT_EQ(gate.cleared, 0);
    EXPECT_EQ(gate.undecided.size(), 2);
    EXPECT_TRUE(gate.passed());
    gate.failsUndecided = true;
    EXPECT_FALSE(gate.passed());
    // Here the baseline kept its time.
    EXPECT_EQ(
        judge(compared(runOf(1, {{"base", 1000}, {"x", 500}}), runOf(2, {{"base", 1000}, {"x", 125}})), 5).cleared, 1);
}

TEST(Gate, ARunThatLosesRequestsWinsNothingInEitherLoop) {
    for (const double rate : {0, 1000}) {
        auto run = runOf(1, {});
        test::addLoadCell(run, "a/stream", {.rate = rate});
        test::addLoadCell(run, "b/stream", {.rate = rate, .requestsPerS = 900, .p99Ns = 2e6});
        test::addLoadCell(run, "half/stream", {.rate = rate, .requestsPerS = 1430, .p99Ns = 1e5})
            .samples.push_back({0, "errors status-500", 28'600});
        const Report report = makeReport(run);
        EXPECT_EQ(report.groups[0].winner, 0);
        EXPECT_EQ(report.groups[0].results[2].outcome, (Outcome{Verdict::Unverified, "50% of its requests failed"}));
        EXPECT_EQ(judge(report, 500).failures.size(), 1);
    }
}

TEST(Gate, LeavesUndecidedExactlyWhatItCouldNotJudge) {
    const auto first = runOf(1, {{"base", 1000}, {"x", 500}, {"y", 500}}, 20);
    EXPECT_THAT(judge(compared(first, runOf(2, {{"base", 1000}, {"x", 500}, {"y", 500}}, 20)), 5).undecided,
                testing::IsEmpty());
    const Gate gone = judge(compared(first, runOf(2, {{"base", 1000}, {"x", 500}}, 20)), 5);
    ASSERT_EQ(gone.undecided.size(), 1);
    EXPECT_EQ(gone.undecided[0].reason, "is missing from the second run");
    EXPECT_EQ(judge(makeReport(runOf(1, {{"base", 1000}})), 5).undecided.size(), 1);
}

TEST(RunComparison, AnotherGoTypeIsOtherWork) {
    const auto typed = [](RunId id, const char* name, double time) {
        auto run = runOf(id, {{"base", 1000}, {"x", time}});
        run.plan = CodecPlan{.goType = {.module = "/shop", .name = name}};
        for (MeasuredCell& each : run.cells) {
            each.cell.parameters[parameter::model] = "typed";
        }
        return run;
    };
    EXPECT_EQ(changeOf(compared(typed(1, "Full", 500), typed(2, "Full", 100)), "x").call, Call::Faster);
    const Report report = compared(typed(1, "Full", 500), typed(2, "Slim", 100));
    EXPECT_EQ(changeOf(report, "x").call, Call::Unresolved);
    EXPECT_THAT(report.groups[0].headline, HasSubstr("the Go type differs"));
}

TEST(Gate, AFigureThatTheGeneratorLimitedFailsNothing) {
    auto run = runOf(1, {});
    test::addLoadCell(run, "a/stream", {});
    test::addLoadCell(run, "slow/buffer", {.requestsPerS = 500});
    test::addLoadCell(run, "limited/buffer", {.requestsPerS = 500, .serverCpu = 0.2, .generatorCpu = 1});
    const Gate gate = judge(makeReport(run), 5);
    ASSERT_EQ(gate.failures.size(), 1);
    EXPECT_THAT(gate.failures[0].label, HasSubstr("slow/buffer"));
    EXPECT_EQ(gate.undecided.size(), 1);
}

TEST(CellHistory, KeepsOneBaselineAndMarksChangesAndGaps) {
    const Report last = makeReport(runOf(4, {{"base", 1000}, {"x", 250}, {"x-strict", 900}}));
    CellHistory history = beginHistory(last, labelNamed(last, {"x"}));
    auto crashed = runOf(2, {{"base", 1000}, {"x", 500}});
    crashed.cells[1].evidence.outcome = Outcome{Verdict::Crashed};
    crashed.engines[1].version = "0.9";
    for (const Report& report : {last, makeReport(runOf(3, {{"base", 1000}})), makeReport(crashed),
                                 makeReport(runOf(1, {{"x", 500}, {"base", 1000}}))}) {
        addToHistory(history, report);
    }
    finishHistory(history);
    ASSERT_EQ(history.points.size(), 3);
    EXPECT_NEAR(history.points[0].vsBaseline->speedup.median, 2, 1e-9);
    EXPECT_FALSE(history.points[1].figure);
    EXPECT_THAT(history.points[2].changes, Contains("x version: 0.9 → 1.0"));
    EXPECT_THAT(history.headline, HasSubstr("(4.00× against base)"));
    EXPECT_THROW(labelNamed(last, {"absent"}), InputError);
}

}  // namespace
}  // namespace jsongauge

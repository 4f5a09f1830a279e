#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/analysis/profile/read.h"
#include "core/analysis/report/diagnosis.h"
#include "core/analysis/report/open_questions.h"
#include "core/model/conditions.h"
#include "tests/support/invented_run.h"

namespace jsongauge {
namespace {

using Kind = Finding::Kind;
using test::addCell;
using test::addLoadCell;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::vector<Finding> findingsOf(const Run& run, Kind kind) {
    std::vector<Finding> findings = makeReport(run).findings;
    std::erase_if(findings, [&](const Finding& finding) { return finding.kind != kind; });
    return findings;
}

std::vector<std::string> said(const Run& run, Kind kind) {
    return sentencesOf(findingsOf(run, kind));
}

void wobble(Evidence& evidence, double by) {
    for (Sample& sample : evidence.samples) {
        sample.value *= sample.round % 2 == 0 ? 1 + by : 1 - by;
    }
}

/// `elsewhere` is a handler's own work, beneath no codec.
Profile profileOf(int codec, int writing, int collecting, int elsewhere = 0) {
    std::string folded;
    for (const auto& [stack, samples] : {std::pair{"encoding/json.Marshal;encoding/json.quote", codec},
                                         {"encoding/json.Marshal;bufio.(*Writer).Flush;syscall.Write", writing},
                                         {"runtime.gcBgMarkWorker;runtime.scanobject", collecting},
                                         {"net/http.(*conn).serve", elsewhere}}) {
        folded += samples > 0 ? fmt::format("{} {}\n", stack, samples) : "";
    }
    return readFolded(folded);
}

EngineInfo& describe(Run& run, const char* language, bool standard) {
    run.engines.back().language = language;
    run.engines.back().standardLibrary = standard;
    return run.engines.back();
}

TEST(Findings, NameThePairsBehindTheWinnerThatAreTooCloseToCall) {
    auto run = test::inventedRun();
    addCell(run, "a", 1e6, 20);
    addCell(run, "b", 2e6, 20);
    wobble(addCell(run, "c", 2.1e6, 20), 0.1);
    addCell(run, "d", 4e6, 20);
    EXPECT_THAT(said(run, Kind::Close), ElementsAre("Too close to call: b and c."));
}

TEST(Findings, AFlipNeedsBothSidesResolved) {
    const auto flips = [](double noise) {
        auto run = test::inventedRun();
        addCell(run, "a", 1e6, 20);
        addCell(run, "b", 2e6, 20);
        addCell(run, "a", 1.5e6, 20, "encode");
        wobble(addCell(run, "b", 1e6, 20, "encode"), noise);
        return said(run, Kind::Flip);
    };
    EXPECT_THAT(flips(0), ElementsAre("The ranking flips with the operation: a is 2.00× faster than b at a.json · "
                                      "decode, but 1.50× slower at a.json · encode."));
    EXPECT_THAT(flips(0.6), IsEmpty());
}

TEST(Findings, AFlipNamesTheOneThingThatDiffers) {
    const auto flips = [](const Properties& changed) {
        auto run = test::inventedRun();
        run.corpora[0].scaledFrom = "source.json";
        run.corpora.push_back(run.corpora[0]);
        run.corpora[1].name = "large.json";
        addCell(run, "a", 1e6, 20);
        addCell(run, "b", 2e6, 20);
        for (const auto& [engine, time] : {std::pair{"a", 2e6}, {"b", 1e6}}) {
            addCell(run, engine, time, 20);
            run.cells.back().cell.group = "other";
            for (const auto& [name, value] : changed) {
                run.cells.back().cell.parameters[name] = value;
            }
        }
        return said(run, Kind::Flip);
    };
    EXPECT_THAT(flips({{"model", "typed"}}), ElementsAre(HasSubstr("with the data model:")));
    EXPECT_THAT(flips({{"corpus", "large.json"}}), ElementsAre(HasSubstr("with the size:")));
    EXPECT_THAT(flips({{"model", "typed"}, {"corpus", "large.json"}}), IsEmpty());
}

TEST(Findings, TheFasterCodecCanMakeTheSlowerServer) {
    auto run = test::inventedRun();
    for (const auto& [series, rate, alone] : {std::tuple{"a/stream", 1200.0, 2e5}, {"b/stream", 1000.0, 1e5}}) {
        Evidence& evidence = addLoadCell(run, series, {.requestsPerS = rate});
        for (int round = 0; round < 20; ++round) {
            evidence.samples.push_back({round, metric::aloneNsPerOp, alone});
        }
    }
    EXPECT_THAT(said(run, Kind::Flip), ElementsAre("The ranking flips under load: on its own, b/stream is 2.00× faster "
                                                   "than a/stream, but its server is 1.20× slower."));
}

TEST(Findings, TheCauseIsACostThatRoseAndNotAShare) {
    auto run = test::inventedRun();
    // The codec's share falls from 90% to 45% while its cost stays at 0.9 ms.
    addCell(run, "a", 1e6, 20).profile = profileOf(900, 100, 0);
    addCell(run, "b", 2e6, 20).profile = profileOf(450, 550, 0);
    const std::vector<Finding> causes = findingsOf(run, Kind::Cause);
    ASSERT_THAT(sentencesOf(causes),
                ElementsAre("b takes 1.00 ms more CPU an operation than a; nearly all of that is kernel time (1.10 ms "
                            "against 100 µs), led by syscall.Write."));
    EXPECT_EQ(causes[0].gist, "b takes 1.00 ms more CPU an operation; nearly all of that is kernel time.");
    EXPECT_EQ(causes[0].link, (FindingLink{.view = FindingLink::View::ProfileDifference,
                                           .group = "a.json · decode",
                                           .series = "b",
                                           .against = "a",
                                           .category = CpuCategory::Kernel,
                                           .function = "syscall.Write"}));

    run.cells[0].evidence.profile = profileOf(3, 1, 0);
    run.cells[1].evidence.profile = profileOf(2, 2, 0);
    EXPECT_THAT(said(run, Kind::Cause), IsEmpty());
}

TEST(Findings, TheCauseStaysWithinTheBaselinesLanguage) {
    auto run = test::inventedRun();
    for (const auto& [engine, time, language] : {std::tuple{"a", 4e6, "Go"}, {"b", 2e6, "Go"}, {"c", 1e5, "C++"}}) {
        addCell(run, engine, time, 20).profile = profileOf(1000, 0, 0);
        describe(run, language, false);
    }
    EXPECT_THAT(said(run, Kind::Cause), ElementsAre(HasSubstr("than b;")));
}

TEST(Findings, SmallWritesComeWithTheMeasuredGainOfBuffering) {
    const auto runWith = [](double buffered) {
        auto run = test::inventedRun();
        addLoadCell(run, "a/stream", {.writes = 15, .syscalls = 7});
        addLoadCell(run, "a/buffer", {.requestsPerS = buffered});
        return run;
    };
    EXPECT_THAT(said(runWith(1250), Kind::Writes),
                ElementsAre(AllOf(HasSubstr("15 writes and 7 system calls"), HasSubstr("is 1.25× faster"))));
    EXPECT_THAT(said(runWith(1000), Kind::Writes), IsEmpty());
    EXPECT_THAT(said(runWith(1000), Kind::Note), ElementsAre(HasSubstr("Buffering gains nothing")));
}

TEST(Findings, CollectorPressureNeedsAWholeIntervalOverATenth) {
    const auto pressure = [](int codec, int collecting) {
        auto run = test::inventedRun();
        addCell(run, "a", 1e6, 20).profile = profileOf(codec, 0, collecting);
        return said(run, Kind::Collector);
    };
    EXPECT_THAT(pressure(700, 300), ElementsAre(StartsWith("Garbage collection takes 30% (27% to 33%)")));
    EXPECT_THAT(pressure(8, 2), IsEmpty());
    EXPECT_THAT(pressure(0, 2), IsEmpty());
    EXPECT_THAT(pressure(950, 50), IsEmpty());
}

TEST(Findings, TheCeilingCountsAllBeneathTheCodecAndBackgroundCollection) {
    const auto ceiling = [](const test::InventedLoad& load) {
        auto run = test::inventedRun();
        addLoadCell(run, "a/stream", load).profile = profileOf(600, 400, 200, 8800);
        return said(run, Kind::Ceiling);
    };
    EXPECT_THAT(ceiling({}),
                ElementsAre(AllOf(HasSubstr("are 12% of the CPU"), HasSubstr("more than 14% throughput"))));
    EXPECT_THAT(ceiling({.serverCpu = 0.4, .generatorCpu = 1}), IsEmpty());
}

TEST(Findings, ALeaderThatSkipsValidationIsFollowedByTheFastestThatDoesNot) {
    auto run = test::inventedRun();
    addCell(run, "a", 4e6, 20);
    addCell(run, "b", 1e6, 20);
    run.engines.back().skips[Op::Decode] = {"no UTF-8 validation"};
    addCell(run, "c", 2e6, 20);
    EXPECT_THAT(said(run, Kind::DataChange),
                ElementsAre("b leads, but skips validation (no UTF-8 validation). The fastest that is exact and does "
                            "all the work is c: 500 MB/s, 2.00× slower."));
}

TEST(Findings, DoubtComesRightAfterTheAnswer) {
    auto run = test::inventedRun();
    run.machine[machine::cores] = "2";
    addCell(run, "a", 1e6, 20).outcome = {Verdict::Lossy, "rounded"};
    run.machine[condition::steal] = "0.004";
    EXPECT_THAT(said(run, Kind::Doubt), IsEmpty());

    run.machine[condition::steal] = "0.2";
    run.machine[condition::otherLoad] = "1";
    wobble(run.cells[0].evidence, 0.2);
    EXPECT_THAT(sentencesOf(makeReport(run).findings),
                ElementsAre(HasSubstr("reaches"), HasSubstr("vary by 1.50×"),
                            HasSubstr("hypervisor took 20% of the CPU time and other programs used 1.00 of 2 cores"),
                            HasSubstr("changes the data")));
}

TEST(Findings, NameTheirGroupOnlyInARunOfSeveral) {
    auto run = test::inventedRun();
    addCell(run, "a", 1e6, 20).outcome = {Verdict::Lossy, "rounded"};
    EXPECT_THAT(said(run, Kind::DataChange), ElementsAre("a changes the data: rounded."));
    addCell(run, "a", 1e6, 20, "encode");
    EXPECT_THAT(said(run, Kind::DataChange), ElementsAre("a.json · decode: a changes the data: rounded."));
}

TEST(Findings, EndWithARecommendationForEachLanguageOfACompleteRun) {
    auto run = test::inventedRun();
    addCell(run, "std", 6e6, 20);
    describe(run, "Go", true);
    addCell(run, "sound", 3e6, 20);
    describe(run, "Go", false);
    addCell(run, "native", 1e5, 20);
    describe(run, "C++", false);
    addCell(run, "slow", 3e5, 20);
    describe(run, "C++", false);
    EXPECT_THAT(said(run, Kind::Recommendation), ElementsAre("For Go: Use sound: 2.0× as fast as std at decoding.",
                                                             StartsWith("For C++: Stay with native:")));
    EXPECT_EQ(makeReport(run).findings.back().kind, Kind::Recommendation);
    EXPECT_THAT(sentencesOf(makeReport(run).conclusions), ElementsAre(StartsWith("For C++")))
        << "the answer is not repeated";
    run.summary.state = RunState::Interrupted;
    EXPECT_THAT(said(run, Kind::Recommendation), IsEmpty());
}

TEST(Findings, ALargeGapThatNoiseHidesIsNotClose) {
    auto run = test::inventedRun();
    addCell(run, "native", 1e5, 20);
    addCell(run, "outside", 1e6, 20);
    wobble(addCell(run, "std", 2e6, 20), 0.6);
    EXPECT_THAT(said(run, Kind::Close), IsEmpty());
}

TEST(Findings, NothingEmptyIsSaid) {
    auto run = test::inventedRun();
    run.corpora[0].anyShare = 0;
    addLoadCell(run, "a/stream", {}).profile = profileOf(8500, 0, 0, 1500);
    EXPECT_THAT(said(run, Kind::Ceiling), IsEmpty());
    EXPECT_THAT(said(run, Kind::Note), IsEmpty());
}

TEST(Findings, ACauseLargerThanTheGapSaysSo) {
    auto run = test::inventedRun();
    addCell(run, "a", 1e6, 20).profile = profileOf(1000, 0, 0);
    addCell(run, "b", 1.2e6, 20).profile = profileOf(500, 500, 0);
    EXPECT_THAT(said(run, Kind::Cause), ElementsAre(HasSubstr("its extra kernel time alone is more than that")));
}

TEST(Report, CpuTimeCountsNoMoreCoresThanTheMachineHas) {
    auto run = test::inventedRun();
    run.machine[machine::cores] = "2";
    addCell(run, "a", 1e6, 20);
    run.cells[0].cell.parameters["threads"] = "8";
    EXPECT_NEAR(*makeReport(run).groups[0].results[0].cpuNsPerOp, 2e6, 1);
}

TEST(Report, ARunPacedByComparisonKeepsItsErrorRate) {
    auto run = test::inventedRun();
    for (const char* op : {"decode", "encode"}) {
        addCell(run, "a", 1e6, 20, op);
        addCell(run, "b", 2e6, 20, op);
    }
    EXPECT_EQ(makeReport(run).groups[0].rule.errorRate, 0.025);
    run.method = firstMethod({{machine::intervalsHoldOver, "each comparison"}});
    EXPECT_EQ(makeReport(run).groups[0].rule.errorRate, 0.05);
}

TEST(OpenQuestions, AreTheUnresolvedCallsEachCountedOnce) {
    auto run = test::inventedRun();
    addCell(run, "a", 1e6, 20);
    addCell(run, "b", 2e6, 20);
    EXPECT_FALSE(isWorthContinuing(makeReport(run)));
    wobble(addCell(run, "c", 1.05e6, 20), 0.1);
    EXPECT_EQ(unresolvedCalls(makeReport(run)), 1);
    EXPECT_TRUE(isWorthContinuing(makeReport(run)));
}

TEST(Diagnosis, TheResolutionIsTheWidthOfTheSelfComparison) {
    auto run = test::inventedRun();
    run.method = firstMethod();
    run.machine[condition::power] = "battery";
    addCell(run, "a", 1e6, 20);
    wobble(addCell(run, "a#2", 1e6, 20), 0.02);
    const Diagnosis diagnosis = diagnose(run);
    EXPECT_NEAR(*diagnosis.resolution, 1.02 / 0.98 - 1, 1e-9);
    EXPECT_THAT(diagnosis.findings, ElementsAre(HasSubstr("4.1%"), HasSubstr("battery. Plug it in.")));
}

}  // namespace
}  // namespace jsongauge

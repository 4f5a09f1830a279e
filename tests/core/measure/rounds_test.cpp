#include <gmock/gmock.h>

#include <set>

#include "core/analysis/stats/open_cells.h"
#include "core/input/load.h"
#include "core/measure/codec/budget.h"
#include "core/measure/codec/cells.h"
#include "core/measure/codec/run.h"
#include "tests/support/scripted_engine.h"

namespace jsongauge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

CostByRound costs(double cost, int rounds) {
    CostByRound byRound;
    for (int round = 0; round < rounds; ++round) {
        byRound[round] = cost;
    }
    return byRound;
}

/// Engines that claim invented times, so that what the host makes of them is known.
class ScriptedRun : public testing::Test {
protected:
    jsongauge::Run measure(CodecPlan plan) {
        plan.ops = {Op::Decode};
        const Catalogue catalogue({folder.path()});
        const std::vector corpora{corpusFromBytes("a.json", R"({"a": [1, 2.5]})")};
        jsongauge::Run planned = planCodecRun(plan, corpora, catalogue);
        planned.method = method;
        Measurement measurement(planned,
                                {.evidence = [](std::size_t, const Evidence&) {},
                                 .progress = [&](const Progress& progress) { fractions.push_back(progress.fraction); }},
                                {});
        measurement.expectEnd(now() + Seconds(1));
        measureCodecs(measurement, plan, planBudget(planned, plan).timetable, {.corpora = corpora}, catalogue);
        return measurement.run();
    }

    /// The order in which the two engines of each round ran.
    std::vector<std::string> takeRounds() {
        std::istringstream visits(test::contentOf(folder.path() / "visits"));
        std::filesystem::remove(folder.path() / "visits");
        std::vector<std::string> rounds;
        for (std::string first, second;
             std::ssize(rounds) < leastRounds(2, ErrorShares(method)) && visits >> first >> second;) {
            rounds.push_back(first + second);
        }
        return rounds;
    }

    Method method;
    test::TempDir folder;
    std::vector<double> fractions;
};

TEST_F(ScriptedRun, EveryRoundIsFreshProcessesInASeededOrder) {
    method = firstMethod();
    test::writeScriptedEngine(folder, "a", 1000);
    test::writeScriptedEngine(folder, "b", 3000);
    const auto run = measure({.budgetSeconds = 1000, .seed = 1});
    EXPECT_EQ(run.cells[1].evidence.byRound(metric::nsPerOp), costs(3000, leastRounds(2, ErrorShares(method))));
    EXPECT_TRUE(std::ranges::is_sorted(fractions));

    const auto rounds = takeRounds();
    EXPECT_THAT(std::set(rounds.begin(), rounds.end()), ElementsAre("ab", "ba"));
    measure({.budgetSeconds = 1000, .seed = 1});
    EXPECT_EQ(takeRounds(), rounds);
    measure({.budgetSeconds = 1000, .seed = 2});
    EXPECT_NE(takeRounds(), rounds);
}

TEST_F(ScriptedRun, TheSamplesOfARoundLieSideBySideOnOneCpu) {
    method = firstMethod();
    const std::string logged = R"sh(verify|sample)
        echo "${type:0:1} $(sed -n 's/^Cpus_allowed_list:\s*//p' /proc/$$/status)" >> "${0%/*}/steps" ;;&)sh";
    test::writeScriptedEngine(folder, "a", 5'000'000, logged);
    measure({.engines = {"a", "a"}, .budgetSeconds = 1000, .throughputOnly = true});
    std::istringstream log(test::contentOf(folder.path() / "steps"));
    std::string steps;
    std::vector<std::string> cpus;
    for (std::string step, allowed; log >> step >> allowed; cpus.push_back(allowed)) {
        steps += step;
    }
    // Two warm-ups and two samples, and only then the checks, which ask this engine twice.
    const std::string round = "ssssvvvv";
    ASSERT_THAT(steps, testing::EndsWith(round + round));
    EXPECT_THAT(std::set(cpus.end() - std::ssize(round), cpus.end()), ElementsAre(testing::MatchesRegex("[0-9]+")));
}

TEST_F(ScriptedRun, ACrashBesideAnotherCellLeavesThatOneWhole) {
    test::writeScriptedEngine(folder, "a", 1000);
    test::writeScriptedEngine(folder, "b", 1000, R"sh(sample) (( $(wc -l < "${0%/*}/visits") < 5 )) || exit 3 ;;&)sh");
    const auto run = measure({.budgetSeconds = 1000, .throughputOnly = true});
    EXPECT_EQ(run.cells[0].evidence.byRound(metric::nsPerOp), costs(1000, leastRounds(1, ErrorShares(method))));
    EXPECT_EQ(run.cells[1].evidence.outcome->verdict, Verdict::Crashed);
}

TEST_F(ScriptedRun, OneVerifiedRoundRunsWhateverTheBudget) {
    test::writeScriptedEngine(folder, "a", 1000);
    const auto run = measure({.engines = {"a", "a"}, .budgetSeconds = 1e-9});
    EXPECT_EQ(run.cells[1].cell.series, "a#2");
    EXPECT_EQ(run.cells[1].evidence.outcome, Outcome{});
    EXPECT_EQ(run.cells[1].evidence.byRound(metric::nsPerOp), costs(1000, 1));
}

TEST_F(ScriptedRun, WithoutABudgetAQuickPilotStillEndsInAnInterval) {
    method = firstMethod();
    test::writeScriptedEngine(folder, "a", 1000);
    // Its later rounds take longer than the 10 s that two cells usually get.
    test::writeScriptedEngine(folder, "b", 3000, R"sh(
    prepare) field corpus; corpus=$value; [[ ! -e $0.seen ]] || sleep 1.6; touch "$0.seen"; reply ;;)sh");
    const auto run = measure({.throughputOnly = true});
    EXPECT_GE(run.cells[1].evidence.byRound(metric::nsPerOp).size(), roundsForInterval(ErrorShares(run).ruleFor(2)));
}

TEST_F(ScriptedRun, ASampleSpansTheCollectionsThatItCauses) {
    test::writeScriptedEngine(folder, "a", 0,
                              R"sh(sample) field iterations; claim ${value}000000 '"gc_period_ops": 40' ;;)sh");
    const auto iterations = measure({.budgetSeconds = 1000}).cells[0].evidence.byRound(metric::iterations);
    std::set<double> distinct;
    for (const auto& [round, count] : iterations) {
        EXPECT_GE(count, 40);
        distinct.insert(count);
    }
    EXPECT_GT(distinct.size(), 1);
}

TEST_F(ScriptedRun, AProcessThatGoesWrongInALaterRoundIsCaught) {
    test::writeScriptedEngine(folder, "a", 1000, R"sh(verify)
        ones=$(( $(wc -l < "${0%/*}/visits") < 5 ? 1 : 7 ))
        field values && echo "{\"a\": [$ones, 2.5]}" > "$value"; reply ;;)sh");
    const Evidence evidence = measure({.budgetSeconds = 1000}).cells[0].evidence;
    EXPECT_EQ(evidence.outcome->verdict, Verdict::Wrong);
    EXPECT_THAT(evidence.outcome->reason.text(), HasSubstr("/a/0"));
    EXPECT_EQ(evidence.byRound(metric::nsPerOp).size(), 5);
}

TEST_F(ScriptedRun, EachSampleNamesAProcessOfItsOwnRound) {
    test::writeScriptedEngine(folder, "a", 1000);
    std::set<int> processes;
    const Evidence evidence = measure({.budgetSeconds = 1000, .throughputOnly = true}).cells[0].evidence;
    for (const Sample& sample : evidence.samples) {
        processes.insert(sample.process);
    }
    EXPECT_EQ(processes.size(), evidence.byRound(metric::nsPerOp).size());
    EXPECT_FALSE(processes.contains(0));
}

TEST_F(ScriptedRun, AnEngineThatWaitsOrHasChildrenIsTimedInTurnAndTheRunSaysSo) {
    const auto noticesWith = [&](const std::string& work) {
        test::writeScriptedEngine(folder, "a", 0, "sample) " + work + R"( ; reply '"elapsed_ns": 200000000' ;;)");
        const auto run = measure({.budgetSeconds = 1e-9, .throughputOnly = true});
        EXPECT_EQ(run.cells[0].evidence.byRound(metric::nsPerOp), costs(200'000'000, 1));
        return run.notices;
    };
    EXPECT_THAT(noticesWith(R"(read -rt 0.21 <&"$JSONGAUGE_FD")"), ElementsAre(HasSubstr("a waits during its work")));
    EXPECT_THAT(noticesWith("sleep 0.2"), ElementsAre(HasSubstr("a has child processes")));
}

TEST_F(ScriptedRun, AnEngineThatKnowsNoNewFieldSharesTheCpuAndIsChargedItsTime) {
    test::writeScriptedEngine(folder, "a", 0, R"sh(sample)
        field iterations; start=${EPOCHREALTIME/./}
        for ((step = 0; step < value * 300; step++)); do :; done
        reply "\"elapsed_ns\": $((${EPOCHREALTIME/./} - start))000" ;;)sh");
    const auto run = measure({.engines = {"a", "a"}, .budgetSeconds = 1e-9, .throughputOnly = true});
    EXPECT_THAT(run.notices, ElementsAre());
    EXPECT_EQ(run.cells[1].evidence.byRound(metric::fixedWorkNs).size(), 1);
    EXPECT_EQ(run.cells[1].evidence.outcome, Outcome{});
}

TEST_F(ScriptedRun, ATimeOfZeroIsImplausible) {
    test::writeScriptedEngine(folder, "a", 0);
    EXPECT_EQ(measure({}).cells[0].evidence.outcome->verdict, Verdict::Implausible);
}

TEST_F(ScriptedRun, AnEngineThatIsWrongByAccidentHasNoFigure) {
    const auto reasonWith = [&](const std::string& sample) {
        test::writeScriptedEngine(folder, "a", 0, "sample) field iterations; " + sample + " ;;");
        const Outcome outcome = *measure({.budgetSeconds = 1e-9, .throughputOnly = true}).cells[0].evidence.outcome;
        EXPECT_EQ(outcome.verdict, Verdict::Implausible) << sample;
        return outcome.reason.text();
    };
    // A tenth of its time, and ten times it.
    EXPECT_THAT(reasonWith(R"sh(sleep "${value}e-2"; reply "\"elapsed_ns\": ${value}000000")sh"),
                HasSubstr("it reported"));
    EXPECT_THAT(reasonWith(R"sh(reply "\"elapsed_ns\": ${value}0000000000")sh"), HasSubstr("it reported"));
    // It works in one iteration of ten, and then only once.
    EXPECT_THAT(reasonWith("claim $(((value + 9) / 10 * 2000000))"), HasSubstr("skipping iterations"));
    EXPECT_THAT(reasonWith("claim $((value * 2))"), HasSubstr("reusing a result"));
}

TEST_F(ScriptedRun, AMachineThatTurnsBusyIsNoSignOfSkippedIterations) {
    // All that follows its first loop takes six times as long.
    test::writeScriptedEngine(folder, "a", 0,
                              "sample) field iterations; ns=$((looped || value == 1 ? 6000000 : 1000000)); "
                              "((value == 1)) || looped=1; claim $((value * ns)) ;;");
    EXPECT_EQ(measure({.budgetSeconds = 1e-9, .throughputOnly = true}).cells[0].evidence.outcome, Outcome{});
}

TEST_F(ScriptedRun, ADelayOutsideTheEnginesTimerIsNoFaultOfItsClock) {
    test::writeScriptedEngine(folder, "a", 1'000'000, "sample) ((++samples % 3)) || sleep 0.1 ;;&");
    const Evidence evidence = measure({.budgetSeconds = 1e-9, .throughputOnly = true}).cells[0].evidence;
    EXPECT_EQ(evidence.outcome, Outcome{});
    EXPECT_EQ(evidence.byRound(metric::nsPerOp), costs(1'000'000, 1));
}

TEST_F(ScriptedRun, ALongFirstOperationIsLeftOutAndSaid) {
    test::writeScriptedEngine(folder, "a", 0,
                              "sample) field iterations; claim $((value * 1000 + (samples++ ? 0 : 1100000000))) ;;");
    const auto run = measure({.budgetSeconds = 1e-9, .throughputOnly = true});
    EXPECT_EQ(run.cells[0].evidence.byRound(metric::nsPerOp), costs(1000, 1));
    EXPECT_THAT(run.notices, testing::Contains(HasSubstr("took 1.1 s over its first operation")));
}

TEST_F(ScriptedRun, CellsThatCannotRunGetAVerdictAndNoProcess) {
    test::writeScriptedEngine(folder, "a", 1000);
    folder.write("unbuilt.json", R"({"id": "unbuilt", "unavailable": "install Go"})");
    const auto run = measure({.engines = {"a", "unbuilt"}, .models = {Model::Typed}});
    EXPECT_EQ(run.cells[0].evidence.outcome, (Outcome{Verdict::Unsupported, "it has no typed buffer decode"}));
    EXPECT_EQ(run.cells[1].evidence.outcome, (Outcome{Verdict::Skipped, "unavailable: install Go"}));
    EXPECT_THAT(takeRounds(), ElementsAre());
    EXPECT_THROW(measure({.ios = {named<Io>("io", "pigeon")}}), InputError);
    EXPECT_THROW(measure({.ios = {Io::Stream, Io::Stream}}), InputError);
    EXPECT_THROW(measure({.baseline = "unbuilt"}), InputError);
}

}  // namespace
}  // namespace jsongauge

#include <gmock/gmock.h>

#include "core/analysis/report/report.h"
#include "tests/support/invented_run.h"

namespace jsongauge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

class Deciding : public testing::Test {
protected:
    Deciding() { run.plan = CodecPlan{.isQuestion = true}; }

    /// The first is today's. Its times swing by `noise` from round to round.
    EngineInfo& add(const std::string& id, double decodeMs, double encodeMs, bool standard = false, double noise = 0) {
        for (const auto& [op, ms] : {std::pair{"decode", decodeMs}, {"encode", encodeMs}}) {
            for (Sample& sample : test::addCell(run, id, ms * 1e6, rounds, op).samples) {
                sample.value *= sample.round % 2 == 0 ? 1 + noise : 1 - noise;
            }
            run.cells.back().cell.baseline = run.cells.size() <= 2;
        }
        run.engines.pop_back();
        run.engines.back().language = "Go";
        run.engines.back().standardLibrary = standard;
        return run.engines.back();
    }

    Decision decision() const { return makeReport(run).decision.value(); }
    Answer answer() const { return makeReport(run).answer.value(); }

    std::vector<std::string> part(const std::string& title) const {
        for (const Answer::Part& each : answer().parts) {
            if (each.title.starts_with(title)) {
                return each.sentences;
            }
        }
        return {};
    }

    jsongauge::Run run = test::inventedRun();
    int rounds = 20;
};

TEST_F(Deciding, TheGainIsThatOfTheWeightedTotalTime) {
    add("today", 9, 1, true);
    add("reader", 3, 1);
    add("writer", 9, 0.1);
    EXPECT_EQ(answer().headline, "Use reader: 2.5× as fast as what you use today");
    EXPECT_THAT(part("Gain"), ElementsAre("2.5× to 2.5× on a.json.", "Decoding 3.0×, encoding 1.00×."));
    std::get<CodecPlan>(run.plan).weights = {{"a.json", Op::Encode, 90}, {"a.json", std::nullopt, 1}};
    EXPECT_EQ(decision().pick, "writer");
    EXPECT_NEAR(decision().gain().median, 99.0 / 18, 1e-9);
}

TEST_F(Deciding, WithoutAStandardLibraryAnOnlyRivalMayWriteKeysInAnotherOrder) {
    add("today", 8, 8);
    add("shuffling", 1, 1).skips[Op::Encode] = {"unsorted keys"};
    EXPECT_EQ(decision().pick, "shuffling");
    EXPECT_THAT(part("Your data"), testing::Contains("Its output can differ: unsorted keys."));
}

TEST_F(Deciding, EachFasterEngineSaysWhyItLost) {
    add("today", 8, 8, true).skips[Op::Encode] = {"no HTML escaping"};
    add("newer", 6, 6, true);
    add("sound", 4, 4).skips[Op::Encode] = {"no HTML escaping"};
    add("rounding", 1, 1);
    run.cells.back().evidence.outcome = {Verdict::Lossy, "39 integers rounded"};
    add("trusting", 2, 2).skips[Op::Decode] = {"no UTF-8 validation"};
    add("shuffling", 3.9, 3.9).skips[Op::Encode] = {"no HTML escaping", "unsorted keys"};
    add("broken", 1, 1);
    run.cells.back().evidence.outcome = {Verdict::Wrong, "lost a key"};
    add("slow", 20, 20).skips[Op::Decode] = {"no UTF-8 validation"};
    EXPECT_EQ(decision().pick, "sound");
    EXPECT_THAT(part("Why not rounding"),
                ElementsAre("4.0× as fast as sound, but it changes values: 39 integers rounded."));
    EXPECT_THAT(part("Why not trusting"),
                ElementsAre("2.0× as fast as sound, but it skips checks: no UTF-8 validation."));
    EXPECT_THAT(part("Why not shuffling"),
                ElementsAre("As fast, within 5%, but it changes the output: unsorted keys."));
    EXPECT_THAT(part("Why not broken"), ElementsAre("It failed on a.json: lost a key."));
    EXPECT_FALSE(decision().isPassedOver(decision().candidate("slow")));
    EXPECT_THAT(part("Your data"),
                ElementsAre("Every value comes through unchanged.", "It is a dependency. Without one: newer, 1.3×."));
}

TEST_F(Deciding, OnlyAMeasuredStandardLibraryIsSaidToGainNothing) {
    add("today", 8, 8, true);
    add("quick", 1, 1);
    EXPECT_THAT(part("Your data"), testing::Contains("It is a dependency."));
    add("newer", 9, 9, true);
    EXPECT_THAT(part("Your data"), testing::Contains("It is a dependency; without one, nothing gains."));
}

TEST_F(Deciding, WhatTodaysCodecDoesTooIsNoFlaw) {
    for (const auto& [id, ms] : {std::pair{"today", 2}, {"quick", 1}}) {
        add(id, ms, ms);
        run.cells.back().evidence.outcome = {Verdict::Lossy, "39 integers rounded"};
    }
    EXPECT_EQ(decision().pick, "quick");
    EXPECT_THAT(part("Your data"), ElementsAre("As today, it changes values: 39 integers rounded."));
}

TEST_F(Deciding, WithoutAStandardLibraryWhatMostEncodersLeaveOutIsOnlyMentioned) {
    add("sorting", 9, 9);
    add("quick", 1, 1).skips[Op::Encode] = {"unsorted keys"};
    add("middling", 3, 3).skips[Op::Encode] = {"unsorted keys"};
    EXPECT_EQ(decision().pick, "quick");
    EXPECT_THAT(part("Your data"), testing::Contains("Its output can differ: unsorted keys."));
}

TEST_F(Deciding, InATieNoChangeComesFirstAndThenNoDependency) {
    add("today", 1.04, 1.04, true);
    add("outside", 1, 1);
    EXPECT_EQ(answer().headline, "Stay with today: nothing is over 5% faster");
    EXPECT_EQ(decision().candidate("outside").cause, Cause::SmallGain);
    add("newer", 0.52, 0.52, true);
    add("quick", 0.5, 0.5);
    EXPECT_EQ(decision().pick, "newer");
    EXPECT_THAT(part("Why not quick"), ElementsAre("As fast, within 5%, but it is a dependency."));
}

TEST_F(Deciding, DoubtAppearsOnlyWhereItCouldChangeTheDecision) {
    add("today", 8, 8, true);
    add("quick", 1, 1);
    add("erratic", 6, 6, false, 0.3);
    add("trusting", 1, 1, false, 0.3).skips[Op::Decode] = {"no UTF-8 validation"};
    EXPECT_THAT(answer().doubt, IsEmpty());
    add("rival", 1.1, 1.1, false, 0.3);
    EXPECT_THAT(answer().headline, StartsWith("Use quick"));
    EXPECT_THAT(answer().doubt,
                testing::AllOf(StartsWith("rival could still be "), HasSubstr("more rounds would settle")));
}

TEST_F(Deciding, AnUnprovenGainIsNoAdvice) {
    add("today", 2, 2, true, 0.6);
    add("outside", 1.2, 1.2);
    EXPECT_EQ(answer().headline, "No answer yet: outside may be no faster than what you use today");
    run.summary.state = RunState::Running;
    EXPECT_THAT(answer().headline, StartsWith("So far, outside leads"));
}

TEST_F(Deciding, TooFewRoundsAreNoAdvice) {
    rounds = 2;
    add("today", 2, 2, true);
    add("outside", 1, 1);
    EXPECT_THAT(answer().headline, HasSubstr("the rounds are too few"));
    EXPECT_FALSE(decision().gain().interval);
}

TEST_F(Deciding, SaysWhenTodaysCodecFailsAndWhenTypesWereInferred) {
    add("today", 2, 2, true);
    run.cells.back().evidence.outcome = {Verdict::Failed, "too deep"};
    add("newer", 2, 2, true);
    add("outside", 1, 1);
    for (MeasuredCell& each : run.cells) {
        each.cell.set(Model::Typed);
    }
    EXPECT_EQ(answer().headline, "Use outside: 2.0× as fast as newer");
    EXPECT_THAT(answer().caveats,
                ElementsAre(HasSubstr("too deep), so newer stands in"), StartsWith("The structs were inferred")));
}

TEST(AnswerUnderLoad, IsTodayAgainstTheCandidateAndTheWorstCase) {
    auto run = test::inventedRun();
    for (const auto& [series, rate] :
         {std::pair{"old/stream", 1000.0}, {"old/buffer", 1600.0}, {"new/stream", 800.0}, {"new/buffer", 1500.0}}) {
        test::addLoadCell(run, series, {.requestsPerS = rate});
    }
    const Answer answer = makeReport(run).answer.value();
    EXPECT_EQ(answer.headline, "Under load, new/buffer has 1.5× the throughput of old/stream");
    EXPECT_EQ(answer.parts.at(1).sentences.at(0), "new/stream: 0.80×.");
}

}  // namespace
}  // namespace jsongauge

#include "core/input/samples.h"
#include "tests/core/workspace/measuring.h"

namespace jsongauge {
namespace {

using test::Measuring;
using testing::HasSubstr;

struct Broken {
    std::string engine;
    std::string op;
    Verdict verdict;
    std::string reason;

    friend std::ostream& operator<<(std::ostream& out, const Broken& broken) { return out << broken.engine; }
};

class BrokenEngine : public Measuring, public testing::WithParamInterface<Broken> {};

TEST_P(BrokenEngine, GetsItsVerdictAndNoFigureWhileTheRunGoesOn) {
    const Broken& broken = GetParam();
    const Group group = measure({broken.engine, "rapidjson"}, loadCorpus("sample:notes"), broken.op);
    const Result& result = group.results[0];
    EXPECT_EQ(nameOf(result.outcome->verdict), nameOf(broken.verdict));
    EXPECT_THAT(result.outcome->reason.text(), HasSubstr(broken.reason));
    EXPECT_FALSE(result.throughput || result.latency || result.cpu);
    EXPECT_TRUE(group.results[1].isBaseline && group.results[1].throughput);
}

INSTANTIATE_TEST_SUITE_P(Each, BrokenEngine,
                         testing::Values(Broken{"skips-work", "decode", Verdict::Wrong, ""},
                                         Broken{"drops-field", "decode", Verdict::Wrong, "/"},
                                         Broken{"drops-field", "encode", Verdict::Wrong, "/"},
                                         Broken{"first-only", "decode", Verdict::Wrong, ""},
                                         Broken{"caches-result", "decode", Verdict::Implausible, "reusing a result"},
                                         Broken{"crashes", "decode", Verdict::Crashed, "SIGSEGV"},
                                         Broken{"hangs", "decode", Verdict::TimedOut, "no reply to sample"},
                                         Broken{"fails", "decode", Verdict::Failed, ""},
                                         Broken{"bad-encoder", "encode", Verdict::Wrong, "in its output"},
                                         Broken{"miscounts", "decode", Verdict::Wrong, "its timed walk saw"}),
                         [](const auto& each) { return std::to_string(each.index); });

class ShippedEngine : public Measuring, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        if (lacks(GetParam())) {
            GTEST_SKIP() << GetParam() << " was not built";
        }
    }
};

TEST_P(ShippedEngine, GivesAllThreeKindsOfFigureOnAStreamOfDocuments) {
    const Corpus corpus = corpusFromBytes("lines", generateSample("notes", 2000) + "\n\"é\\n\"\r\n\n-1.5 {}");
    for (const char* op : {"decode", "encode"}) {
        const Result result = measure({GetParam()}, corpus, op).results[0];
        if (GetParam() == "simdjson-ondemand" && result.cell.is(Op::Encode)) {
            EXPECT_EQ(result.outcome->verdict, Verdict::Unsupported);
            continue;
        }
        EXPECT_EQ(result.outcome, Outcome{}) << op << ": " << result.outcome->reason.text();
        EXPECT_TRUE(result.throughput && result.latency && result.cpu) << op;
    }
}

TEST_P(ShippedEngine, RoundsLongIdsOnlyIfItsNumbersAreDoubles) {
    const Corpus corpus = corpusFromBytes("id", R"({"id": 1234567890123456789})");
    const auto engines = workspace.engines();
    const bool doubles = std::ranges::find(engines, GetParam(), &EngineInfo::id)->language == "Go";
    EXPECT_THAT(verdictOf(GetParam(), corpus), testing::MatchesRegex(doubles ? "lossy: 1 .* /id" : "exact: "));
    if (doubles) {
        // A double holds this one, and yet its shortest digits are another integer.
        const Corpus fits = corpusFromBytes("fits", R"({"id": 1152921504606846976})");
        EXPECT_EQ(verdictOf(GetParam(), fits), "exact: ");
        for (const Corpus* each : {&corpus, &fits}) {
            EXPECT_THAT(verdictOf(GetParam(), *each, "encode"),
                        testing::MatchesRegex("lossy: in its output, 1 .* /id"));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Each, ShippedEngine,
                         testing::Values("simdjson", "simdjson-ondemand", "rapidjson", "rapidjson-strict", "nlohmann",
                                         "boost-json", "go1.26-json", "go1.27-json", "go1.27-json-legacy",
                                         "go1.27-json-v2", "sonic", "sonic-fastest", "goccy", "jsoniter", "segmentio",
                                         "sonic-std", "jsoniter-default"));

TEST_F(Measuring, OnlyFullPrecisionReadsCanadaExactly) {
    SKIP_UNLESS_EXISTS(test::sharedPath("corpus/canada.json"));
    const Group group = measure({"rapidjson", "rapidjson-strict"}, loadCorpus(test::sharedPath("corpus/canada.json")));
    EXPECT_EQ(group.results[0].outcome->verdict, Verdict::Lossy);
    EXPECT_EQ(group.results[1].outcome->verdict, Verdict::Exact);
}

TEST_F(Measuring, GoRoundsTwittersIds) {
    SKIP_UNLESS_EXISTS(test::sharedPath("corpus/twitter.json"));
    if (lacks("go1.26-json")) {
        GTEST_SKIP() << "go1.26-json was not built";
    }
    EXPECT_THAT(verdictOf("go1.26-json", loadCorpus(test::sharedPath("corpus/twitter.json"))),
                testing::MatchesRegex("lossy: .* /statuses/0/id"));
}

TEST_F(Measuring, AskingForOperationsGivesAP99WhateverTheBudget) {
    const CodecPlan plan{
        .engines = {"nlohmann"}, .ops = {Op::Decode}, .budgetSeconds = 0.001, .latencyOperations = 500};
    const RunId id = workspace.measure(plan, {loadCorpus("sample:notes")}, [](const Progress&) {}, {});
    EXPECT_TRUE(makeReport(workspace.run(id)).groups[0].results[0].latency->p99Ns);
}

TEST_F(Measuring, CancellingKeepsWhatWasCommitted) {
    const std::stop_source source;
    const auto cancelAfterASample = [&](const Progress& progress) {
        const auto run = workspace.run(progress.run);
        EXPECT_EQ(run.summary.state, RunState::Running);
        if (!run.cells[0].evidence.samples.empty()) {
            source.request_stop();
        }
    };
    const Corpus corpus = loadCorpus("sample:notes");
    const RunId id =
        workspace.measure(CodecPlan{.engines = {"simdjson"}}, {corpus, corpus}, cancelAfterASample, source.get_token());

    const Report report = makeReport(Workspace(workspace.databasePath()).run(id));
    EXPECT_EQ(report.summary.state, RunState::Interrupted);
    ASSERT_EQ(report.groups.size(), 4);
    EXPECT_EQ(report.groups[0].results[0].samples, 1);
    EXPECT_EQ(report.groups[3].results[0].outcome->verdict, Verdict::Skipped);
    EXPECT_EQ(report.corpora[1].digest, corpus.info.digest);
    EXPECT_FALSE(report.engines[0].buildFlags.empty() || valueOf(report.machine, machine::kernel).empty());
}

TEST_F(Measuring, ReadingCreatesNoDatabase) {
    EXPECT_TRUE(workspace.runs().empty());
    EXPECT_THROW(workspace.run(1), InputError);
    EXPECT_FALSE(std::filesystem::exists(workspace.databasePath()));
}

}  // namespace
}  // namespace jsongauge

#include "core/input/scale.h"
#include "tests/core/workspace/measuring.h"

namespace jsongauge::test {
namespace {

class Matrix : public Measuring {
protected:
    void SetUp() override {
        if (lacks("go1.27-json-v2")) {
            GTEST_SKIP() << "the Go engines were not built";
        }
    }

    Report measureAll(CodecPlan plan, const Corpus& corpus) {
        plan.budgetSeconds = 0.001;
        return makeReport(workspace.run(workspace.measure(plan, {corpus}, [](const Progress&) {}, {})));
    }
};

TEST_F(Matrix, EveryCombinationHasItsFigures) {
    const Report report = measureAll({.engines = {"go1.27-json-v2", "boost-json"},
                                      .models = {Model::Generic, Model::Typed},
                                      .ios = {Io::Buffer, Io::Stream},
                                      .threads = {1, 2}},
                                     scaleCorpus(loadCorpus("sample:notes"), 3000));
    ASSERT_EQ(report.groups.size(), 16);
    EXPECT_EQ(report.trends().size(), 8);
    for (const Group& group : report.groups) {
        for (const Result& result : group.results) {
            SCOPED_TRACE(result.cell.label);
            ASSERT_EQ(result.outcome, Outcome{}) << result.outcome->reason.text();
            const bool stream = result.cell[parameter::io] == "stream";
            const bool decodes = result.cell[parameter::op] == "decode";
            EXPECT_EQ(result.figure(metric::readsPerOp).value_or(0) > 0, stream && decodes);
            EXPECT_EQ(result.figure(metric::writesPerOp).value_or(0) > 0, stream && !decodes);
            EXPECT_TRUE(result.figure(metric::peakRssBytes) && result.figure(metric::allocsPerOp) && result.latency);
            EXPECT_TRUE(!decodes || result.figure(metric::bytesPerOp) > 1000);
            EXPECT_EQ(result.figure(metric::gcCyclesPerOp).has_value(), result.engine.language == "Go");
        }
    }
}

TEST_F(Matrix, TypedDecodingOfAnyFileKeepsWhatGenericRounds) {
    const Corpus corpus =
        corpusFromBytes("lines", R"({"id": 1234567890123456789, "v": [2], "k": "x", "K": 1, "odd": {"": 1, "a,b": 2}}
                                                      {"id": 2, "v": null} {"id": 3, "v": [2.5]})");
    const Report report = measureAll({.engines = {"go1.26-json", "go1.27-json-v2"}, .models = {Model::Typed}}, corpus);
    for (const Group& group : report.groups) {
        EXPECT_EQ(group.results[0].outcome, Outcome{}) << group.results[0].outcome->reason.text();
        EXPECT_EQ(group.results[1].outcome, Outcome{}) << group.results[1].outcome->reason.text();
        EXPECT_TRUE(group.results[1].documentsPerS());
    }
    EXPECT_EQ(report.corpora[0].anyShare, 0);
    EXPECT_THAT(report.corpora[0].goTypes, testing::HasSubstr("`json:\"id\"`"));
}

TEST_F(Matrix, OneWrongThreadIsEnough) {
    const Report report =
        measureAll({.engines = {"one-bad-thread"}, .ops = {Op::Decode}, .threads = {1, 2}}, loadCorpus("sample:notes"));
    EXPECT_EQ(report.groups[0].results[0].outcome->verdict, Verdict::Exact);
    EXPECT_EQ(report.groups[1].results[0].outcome->verdict, Verdict::Wrong);
}

TEST_F(Matrix, SkippedWorkStandsBesideTheSpeed) {
    const Report report =
        measureAll({.engines = {"rapidjson", "rapidjson-strict"}, .ops = {Op::Decode}}, loadCorpus("sample:notes"));
    EXPECT_THAT(report.groups[0].results[0].skips, testing::Contains(testing::HasSubstr("UTF-8")));
    EXPECT_THAT(report.groups[0].results[1].skips, testing::IsEmpty());
}

TEST_F(Matrix, TheForecastCountsOnlyCellsThatCanRun) {
    const Forecast forecast = workspace.forecast({.engines = {"simdjson", "simdjson-ondemand"}, .budgetSeconds = 9},
                                                 {loadCorpus("sample:notes")});
    EXPECT_EQ(forecast.cells, 3);
    EXPECT_EQ(forecast.time, Seconds(9));
}

}  // namespace
}  // namespace jsongauge::test

#include <gmock/gmock.h>

#include "core/analysis/report/report.h"
#include "core/analysis/stats/standings.h"
#include "core/input/load.h"
#include "core/input/study_corpora.h"
#include "core/model/error.h"
#include "tests/support/files.h"
#include "tests/support/invented_run.h"
#include "tests/support/remarks.h"

namespace jsongauge {
namespace {

using testing::HasSubstr;

TEST(Study, EveryRatioNamesEnginesThatItsPlanMeasures) {
    ASSERT_EQ(studies().size(), 4);
    for (const Study& study : studies()) {
        const auto engines = std::visit([](const auto& plan) { return plan.engines; }, study.quickPlan);
        for (const PublishedRatio& ratio : study.ratios) {
            for (const std::string& series : {ratio.of, ratio.to}) {
                EXPECT_THAT(engines, testing::Contains(series.substr(0, series.find('/')))) << study.id;
            }
        }
    }
    EXPECT_THROW(studyNamed("e"), InputError);
}

TEST(Study, TheLoadStudyHasRoundsEnoughForAnInterval) {
    const Study& study = studyNamed("a");
    // Reads and writes, each by three engines in two ways.
    const int needed = roundsForInterval(ErrorShares(Method{.test = IntervalTest::Sign}, 2).ruleFor(6));
    const auto& full = std::get<LoadPlan>(study.plan);
    EXPECT_GE(full.rounds, needed);
    EXPECT_EQ(full.durationSeconds, 30.0 / full.rounds.value_or(1));
    EXPECT_GE(std::get<LoadPlan>(study.quickPlan).rounds, needed);
}

TEST(Study, UsesTheUsersFilesAndStandsInForTheRest) {
    const test::TempDir folder;
    folder.write("canada.json", "[1.5]");
    const Study& study = studyNamed("c");
    const std::vector<Corpus> corpora = studyCorpora(study, true, {folder.path()}, {});
    EXPECT_EQ(corpora[0].info.name, "stand-in for twitter.json");
    EXPECT_THAT(test::noticeTextsOf(corpora[0].info), testing::ElementsAre(HasSubstr("was not found")));
    EXPECT_EQ(reloadCorpus(corpora[0].info).info.digest, corpora[0].info.digest);
    EXPECT_EQ(*corpora[2].text, "[1.5]");
    for (std::size_t index = 0; index < corpora.size(); ++index) {
        const Cell cell{
            .parameters = {{"corpus", corpora[index].info.name}, {"model", index < 3 ? "generic" : "typed"}}};
        EXPECT_TRUE(cell.matches(std::get<CodecPlan>(study.plan).only[index])) << index;
    }
    EXPECT_THROW(studyCorpora(study, true, {folder.path() / "twitter.json"}, {}), InputError);
}

TEST(Study, PutsThePublishedRatiosBesideTheMeasuredOnes) {
    auto run = test::inventedRun();
    EXPECT_FALSE(makeReport(run).study());
    run.plan = CodecPlan{.study = "b"};
    test::addCell(run, "go1.26-json", 4e6, 20).samples.push_back({25, metric::allocsPerOp, 1000});
    test::addCell(run, "sonic-fastest", 1e6, 20).samples.push_back({31, metric::allocsPerOp, 100});
    const std::vector<StudyRow> rows = makeReport(run).study()->rows;
    ASSERT_EQ(rows.size(), 4);
    EXPECT_FALSE(rows[0].measured);
    EXPECT_EQ(rows[1].ratio, "sonic-fastest / go1.26-json");
    EXPECT_EQ(formatPublished(rows[1]), "6.68×");
    EXPECT_DOUBLE_EQ(rows[1].measured->median, 4);
    EXPECT_DOUBLE_EQ(rows[3].measured->median, 0.1);
}

}  // namespace
}  // namespace jsongauge

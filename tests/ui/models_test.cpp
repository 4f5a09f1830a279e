#include <gmock/gmock.h>

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QSemaphore>
#include <QTextDocumentFragment>
#include <QUrl>

#include "core/model/error.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/lookup.h"
#include "tests/ui/wait.h"
#include "ui/control/inputs.h"
#include "ui/control/job_lane.h"
#include "ui/models/corpus_model.h"
#include "ui/models/engine_model.h"
#include "ui/models/history_model.h"
#include "ui/models/result_model.h"
#include "ui/models/roles.h"

namespace jsongauge::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

template <typename Model>
struct Checked : Model {
    QAbstractItemModelTester tester{this, QAbstractItemModelTester::FailureReportingMode::Fatal};
};

std::vector<std::string> columnOf(const QAbstractItemModel& model, int column, int itemRole = Qt::DisplayRole) {
    std::vector<std::string> texts(model.rowCount());
    for (int row = 0; row < model.rowCount(); ++row) {
        texts[row] = model.index(row, column).data(itemRole).toString().toStdString();
    }
    return texts;
}

std::string tooltipAsShown(const QModelIndex& index) {
    return QTextDocumentFragment::fromHtml(index.data(Qt::ToolTipRole).toString()).toPlainText().toStdString();
}

Corpus corpusOf(const std::string& name, const std::string& source, const std::string& digest) {
    return {.info = {.name = name, .source = source, .digest = digest}, .text = std::make_shared<std::string>("1")};
}

std::vector<EngineInfo> catalogue() {
    return {{.id = "a"}, {.id = "b", .defaultBaseline = true}, {.id = "c"}, {.id = "d", .unavailable = "install <Go>"}};
}

TEST(CorpusList, ChecksOnlyTheNewestAndListsAFileOnce) {
    Checked<CorpusModel> model;
    model.choose({corpusOf("a", "/a", "1"), corpusOf("b", "/b", "2")});
    model.choose({corpusOf("b", "/b", "edited")});
    EXPECT_THAT(columnOf(model, 0), ElementsAre("b", "a"));
    ASSERT_EQ(model.checked().size(), 1U);
    EXPECT_EQ(model.checked().front().info.digest, "edited");

    model.setData(model.index(1), Qt::Checked, Qt::CheckStateRole);
    model.removeRow(0);
    ASSERT_EQ(model.checked().size(), 1U);
    EXPECT_EQ(model.checked().front().info.name, "a");
}

TEST(CorpusList, KeepsPastedTextForARunThatIsReopened) {
    Checked<CorpusModel> model;
    const Corpus pasted = corpusOf("pasted", "", "1");
    model.choose({pasted});
    model.choose({corpusOf("pasted", "", "2")});
    model.choose({Corpus{.info = pasted.info}});
    EXPECT_EQ(model.rowCount(), 2);
    EXPECT_EQ(model.checked().front().text, pasted.text);
}

TEST(CorpusList, TooltipShowsNamesAndNoticesLiterally) {
    CorpusModel model;
    model.choose({Corpus{.info = {.name = test::awkwardName, .notices = {"a key <i>x</i>\nrepeats"}}}});
    EXPECT_THAT(tooltipAsShown(model.index(0)), HasSubstr(test::awkwardName));
    EXPECT_THAT(tooltipAsShown(model.index(0)), HasSubstr("a key <i>x</i>\nrepeats"));
}

TEST(EngineList, LeavesThePlanToTheCatalogueUntilTheUserChooses) {
    Checked<EngineModel> model;
    CodecPlan plan;
    EXPECT_TRUE(model.fill(plan));
    model.setEngines(catalogue());
    EXPECT_TRUE(model.fill(plan));
    EXPECT_EQ(plan, CodecPlan());

    model.setData(model.index(2), Qt::Unchecked, Qt::CheckStateRole);
    model.fill(plan);
    EXPECT_THAT(plan.engines, ElementsAre("a", "b"));
    EXPECT_EQ(plan.baseline, "b");

    model.setBaseline("c");
    model.fill(plan);
    EXPECT_THAT(plan.engines, ElementsAre("a", "b", "c"));
    EXPECT_EQ(plan.baseline, "c");
}

TEST(EngineList, AnUncheckedBaselineGivesWayAndNoEngineIsNoPlan) {
    Checked<EngineModel> model;
    model.setEngines(catalogue());
    model.setBaseline("b");
    model.setData(model.index(1), Qt::Unchecked, Qt::CheckStateRole);
    EXPECT_EQ(model.baseline(), "a");
    model.choose(std::set<std::string>());
    CodecPlan plan;
    EXPECT_FALSE(model.fill(plan));
}

TEST(EngineList, AnUnavailableEngineIsDisabledWithItsReason) {
    Checked<EngineModel> model;
    model.setEngines(catalogue());
    EXPECT_FALSE(model.flags(model.index(3)).testFlag(Qt::ItemIsEnabled));
    EXPECT_FALSE(model.setData(model.index(3), Qt::Checked, Qt::CheckStateRole));
    EXPECT_THAT(tooltipAsShown(model.index(3)), HasSubstr("install <Go>"));
}

TEST(EngineList, ChoicesHoldBeforeTheCatalogueArrives) {
    EngineModel model;
    model.choose({{"a"}});
    model.setBaseline("c");
    CodecPlan plan;
    EXPECT_TRUE(model.fill(plan));
    EXPECT_THAT(plan.engines, ElementsAre("a", "c"));
    EXPECT_EQ(plan.baseline, "c");
}

TEST(History, FindsARunAndShowsItsState) {
    Checked<HistoryModel> model;
    model.setRuns({{.id = 9, .title = "two\nlines"}, {.id = 4, .state = RunState::Interrupted, .title = "old"}});
    EXPECT_THAT(columnOf(model, 0), ElementsAre("two↵lines", "old"));
    EXPECT_THAT(columnOf(model, 0, role::note), ElementsAre("#9 running", "#4 interrupted"));
    EXPECT_EQ(model.runAt(model.indexOf(4)), 4);
    EXPECT_FALSE(model.indexOf(5).isValid());
}

TEST(Results, UnknownIsADashAndSortsLastBothWays) {
    Checked<ResultModel> model;
    Checked<ResultSorter> sorted;
    sorted.setSourceModel(&model);
    model.setGroup(test::inventedGroup());
    sorted.sort(test::columnTitled(sorted, "MB/s"), Qt::DescendingOrder);
    EXPECT_THAT(columnOf(sorted, test::columnTitled(sorted, "MB/s")), ElementsAre("1,800", "100", "90.0", "–", "–"));
    EXPECT_THAT(columnOf(sorted, test::columnTitled(sorted, "CPU in JSON")), ElementsAre("63%", "–", "63%", "–", "–"));
    sorted.sort(test::columnTitled(sorted, "MB/s"), Qt::AscendingOrder);
    EXPECT_THAT(columnOf(sorted, test::columnTitled(sorted, "Engine")),
                ElementsAre("slow", "slow#2", "quick", "broken", "late"));
    EXPECT_EQ(columnOf(sorted, test::columnTitled(sorted, "p99"))[1], "–");
}

TEST(Results, ALiveUpdateKeepsTheRowsAndSortsAgain) {
    Checked<ResultModel> model;
    Checked<ResultSorter> sorted;
    sorted.setSourceModel(&model);
    model.setGroup(test::inventedGroup());
    sorted.sort(test::columnTitled(sorted, "MB/s"), Qt::DescendingOrder);
    const QPersistentModelIndex slow = sorted.index(2, 0);
    Group later = *test::inventedGroup();
    later.results[0].throughput->median = 5000;
    model.setGroup(std::make_shared<Group>(later));
    EXPECT_EQ(slow.row(), 0);
}

TEST(Results, RowsCopyWithTheirHeader) {
    ResultModel model;
    model.setGroup(test::inventedGroup());
    EXPECT_EQ(rowsAsText(model, {1}).toStdString(),
              "Engine\tMB/s\t95% interval\tCompared\tp50\tp95\tp99\tCPU in JSON\tVerdict\n"
              "broken\t–\t–\t–\t–\t–\t–\t–\tfailed\n");
}

TEST(Drops, AFileUrlIsDecodedExactlyOnce) {
    QMimeData data;
    data.setData("text/uri-list",
                 "file:///d/50%25%20%C3%A9.json\r\nfile:///d/a%2520b%23.json\r\nfile:///d/%E9.json\r\nsftp:x.json\r\n");
    const Inputs inputs = inputsFrom(data);
    EXPECT_THAT(inputs.sources, ElementsAre("/d/50% é.json", "/d/a%20b#.json", "/d/\xE9.json"));
    EXPECT_THAT(inputs.refusals, ElementsAre(HasSubstr("not a local file")));
}

TEST(Drops, TextIsJsonUnlessItNamesFiles) {
    QMimeData data;
    data.setText("/d/a%20b.json\nfile:///d/c%20d.json\n");
    EXPECT_THAT(inputsFrom(data).sources, ElementsAre("/d/a%20b.json", "/d/c d.json"));
    data.setText("{\"é\": 1}");
    EXPECT_EQ(*load(inputsFrom(data), {}).corpora.at(0).text, "{\"é\": 1}");
    data.setText("// note\n{}");
    EXPECT_THAT(load(inputsFrom(data), {}).errors, ElementsAre(HasSubstr("comment")));
}

TEST(Jobs, AReplacedJobsResultIsDropped) {
    QSemaphore started;
    std::vector<int> delivered;
    JobLane lane;
    lane.add([&] {
        started.release();
        return [&] { delivered.push_back(1); };
    });
    started.acquire();
    lane.replace([&] { return [&] { delivered.push_back(2); }; });
    ASSERT_TRUE(test::eventually([&] { return !lane.busy(); }));
    EXPECT_THAT(delivered, ElementsAre(2));
}

TEST(Jobs, AnErrorArrivesAsItsMessageAndCancellingIsNone) {
    std::vector<std::string> messages;
    JobLane lane;
    QObject::connect(&lane, &JobLane::failed, [&](const QString& text) { messages.push_back(text.toStdString()); });
    lane.add([]() -> JobLane::Delivery { throw Cancelled(); });
    lane.add([]() -> JobLane::Delivery { throw Error("disk full"); });
    ASSERT_TRUE(test::eventually([&] { return !lane.busy(); }));
    EXPECT_THAT(messages, ElementsAre("disk full"));
}

}  // namespace
}  // namespace jsongauge::ui

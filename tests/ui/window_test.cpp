#include <gmock/gmock.h>
#include <qtestkeyboard.h>
#include <qtestmouse.h>

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QTableView>
#include <QTextEdit>

#include <atomic>
#include <thread>

#include "core/model/json/values.h"
#include "core/workspace/workspace.h"
#include "tests/support/files.h"
#include "tests/support/ordinary_inputs.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/lookup.h"
#include "tests/ui/report_window.h"
#include "tests/ui/wait.h"
#include "tests/ui/whole_window.h"
#include "ui/plan/plan_panel.h"
#include "ui/style/theme.h"
#include "ui/views/chart_panel.h"
#include "ui/views/report_view.h"

namespace jsongauge::ui {
namespace {

using test::command;
using test::eventually;
using test::named;
using testing::HasSubstr;

class ReportOnShow : public testing::Test, protected test::ReportWindow {
protected:
    ReportOnShow() {
        window.resize(1100, 700);
        window.show();
        present(test::inventedReport());
        QCoreApplication::processEvents();
    }

    AxisView viewOf(const char* chart) const { return window.findChild<ChartPanel*>()->views().at(chart); }
};

TEST_F(ReportOnShow, SelectingInAChartSelectsInTheTableAndChoosesTheCode) {
    auto& chart = named<QWidget>(window, "Latency chart");
    QTest::mouseClick(&chart, Qt::LeftButton, {}, {100, 40});
    EXPECT_EQ(highlight.selected(), "quick");
    QTest::keyClick(&chart, Qt::Key_Down);
    const QModelIndexList rows = named<QTableView>(window, "Results").selectionModel()->selectedRows();
    ASSERT_EQ(rows.size(), 1);
    EXPECT_EQ(rows.front().data().toString().toStdString(), "slow#2");
    command(window, "Ctrl+D").trigger();
    EXPECT_EQ(QApplication::clipboard()->text().toStdString(), "slow.decode(text)");
}

TEST_F(ReportOnShow, SelectingInTheTableShowsTheWholeReason) {
    named<QTableView>(window, "Results").selectRow(3);
    EXPECT_EQ(highlight.selected(), "broken");
    EXPECT_THAT(named<QTextEdit>(window, "Details").toPlainText().toStdString(), HasSubstr("failed: bad <token>\nat"));
}

TEST_F(ReportOnShow, DraggingZoomsAndADoubleClickResets) {
    auto& chart = named<QWidget>(window, "CPU share chart");
    QTest::mousePress(&chart, Qt::LeftButton, {}, {chart.width() / 2, 60});
    QTest::mouseMove(&chart, {chart.width() - 1, 60});
    QTest::mouseRelease(&chart, Qt::LeftButton, {}, {chart.width() - 1, 60});
    ASSERT_TRUE(viewOf("cpu").zoom);
    EXPECT_NEAR(viewOf("cpu").zoom->low, 50, 3);
    EXPECT_NEAR(viewOf("cpu").zoom->high, 100, 1);

    present(test::inventedReport());
    EXPECT_TRUE(viewOf("cpu").zoom) << "a live update keeps the zoom";
    QTest::mouseDClick(&chart, Qt::LeftButton);
    EXPECT_FALSE(viewOf("cpu").zoom);
}

TEST_F(ReportOnShow, TheLogSwitchChangesOneChart) {
    command(window, "Ctrl+L").trigger();
    EXPECT_TRUE(viewOf("throughput").logScale);
    EXPECT_FALSE(viewOf("cpu").logScale);
}

TEST_F(ReportOnShow, OnlyTheUserSwitchesTheGroup) {
    Report report = test::inventedReport();
    report.groups.push_back(report.groups.front());
    report.groups.back().name = std::string(test::awkwardName) + " · encode";
    report.groups.back().results[2].throughput->median = 777;
    const auto fastest = [&] { return named<QTableView>(window, "Results").model()->index(0, 1).data().toString(); };
    present(report);
    EXPECT_EQ(fastest(), "1,800");
    named<QTabBar>(window, "Operation on show").setCurrentIndex(1);
    present(report);
    EXPECT_EQ(fastest(), "777");
    EXPECT_EQ(named<QTabBar>(window, "File on show").tabText(0), "<b>a&&b %1.json");
}

TEST_F(ReportOnShow, TheChartsCopyAsAnImage) {
    command(window, "Ctrl+Shift+C").trigger();
    EXPECT_EQ(QApplication::clipboard()->image().width(), 2560);
}

/// With one engine checked.
class Window : public test::WholeWindow {
protected:
    void SetUp() override {
        start();
        ASSERT_TRUE(eventually([&] { return knowsEngines(); }));
        choices().engines.choose({{"nlohmann"}});
        choices().edit([](CodecPlan& plan) { plan.models = {Model::Generic}; });
        setBudget(1);
    }

    /// A budget alone would not do, since a run ends as soon as its figures are sharp.
    void setEndless(bool endless) {
        setBudget(endless ? 3600 : 1);
        choices().edit([&](CodecPlan& plan) {
            plan.precisionPercent = endless ? std::optional(finestPrecisionPercent) : std::nullopt;
        });
    }

    void setBudget(double seconds) { named<QDoubleSpinBox>(*window, "Time limit").setValue(seconds); }

    void drop(const std::vector<std::filesystem::path>& files) {
        QMimeData data;
        for (const auto& file : files) {
            data.setUrls(data.urls() << QUrl::fromLocalFile(file.c_str()));
        }
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&*window, &enter);
        QCoreApplication::sendEvent(&*window, &release);
    }

    std::string messages() const { return textOf("Messages"); }
};

TEST_F(Window, ABadFileGetsAMessageAndTheGoodOneIsMeasured) {
    drop({folder.write(test::awkwardName, "[1,\n2,]"), folder.write("good.json", "[1]")});
    ASSERT_TRUE(eventually([&] { return shows("good.json") && canRun(); }));
    EXPECT_THAT(messages(), HasSubstr(std::string(test::awkwardName) + ":2:"));
    EXPECT_EQ(workspace.runs().at(0).state, RunState::Complete);
    auto& banner = named<QTextEdit>(*window, "Messages");
    window->activateWindow();
    banner.setFocus();
    ASSERT_TRUE(eventually([&] { return banner.hasFocus(); }));
    banner.selectAll();
    QTest::keyClick(window->windowHandle(), Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QApplication::clipboard()->text().toStdString(), messages());
    command(*window, "Ctrl+K").trigger();
    EXPECT_FALSE(banner.isVisible());
}

TEST_F(Window, EachOrdinaryFileIsMeasuredOrRefusedAsOnTheCommandLine) {
    std::vector<std::filesystem::path> files;
    for (const test::OrdinaryInput& input : test::ordinaryInputs()) {
        files.push_back(folder.write(input.name, input.bytes));
    }
    for (int index = 0; index < 25; ++index) {
        folder.write("many/" + std::to_string(index) + ".json", "[1]");
    }
    files.push_back(folder.path() / "many");
    drop(files);
    ASSERT_TRUE(eventually([&] { return !workspace.runs().empty() && canRun(); }));
    const std::vector<CorpusInfo> corpora = workspace.run(1).corpora;
    for (const test::OrdinaryInput& input : test::ordinaryInputs()) {
        const auto found = std::ranges::find(corpora, input.name, &CorpusInfo::name);
        EXPECT_EQ(found == corpora.end() ? 0 : found->documents, input.documents) << input.name;
        EXPECT_THAT(messages(), HasSubstr(input.refusal.empty() ? "" : input.name + input.refusal));
    }
    EXPECT_THAT(corpora, testing::Contains(testing::AllOf(testing::Field(&CorpusInfo::name, "many/"),
                                                          testing::Field(&CorpusInfo::documents, 25))));
    EXPECT_TRUE(std::ranges::is_sorted(corpora, {}, &CorpusInfo::bytes));
}

TEST_F(Window, WaitsForAnotherMeasurementOnItsDatabaseAndCanCancelThat) {
    std::atomic<bool> begun = false;
    std::jthread other([&](const std::stop_token& stop) {
        Workspace(workspace.databasePath())
            .measure(
                CodecPlan{.engines = {"nlohmann"}, .latencyOperations = 100'000'000}, {loadCorpus("sample:records")},
                [&](const Progress&) { begun = true; }, stop);
    });
    ASSERT_TRUE(eventually([&] { return begun.load(); }));
    drop({folder.write("mine.json", "[1]")});
    ASSERT_TRUE(eventually([&] { return messages().find("waiting for it to end") != std::string::npos; }));
    command(*window, "Esc").trigger();
    ASSERT_TRUE(eventually([&] { return canRun(); }));
    EXPECT_EQ(workspace.runs().size(), 1);
    command(*window, "Ctrl+R").trigger();
    other = {};
    ASSERT_TRUE(eventually([&] { return shows("mine.json") && canRun(); }));
    EXPECT_EQ(workspace.runs().at(0).state, RunState::Complete);
}

TEST_F(Window, ADropDuringARunWaitsAndSkippingStartsIt) {
    setEndless(true);
    drop({folder.write("first.json", "[1]")});
    setEndless(false);
    named<QCheckBox>(*window, "Enough operations for p99").setChecked(true);
    drop({folder.write("second.json", "[2]")});
    ASSERT_TRUE(eventually([&] { return shows("first.json"); }));
    command(*window, "Shift+Esc").trigger();
    ASSERT_TRUE(eventually([&] { return shows("second.json") && canRun(); }));
    const std::vector<RunSummary> runs = workspace.runs();
    ASSERT_EQ(runs.size(), 2U);
    EXPECT_EQ(runs[0].state, RunState::Complete);
    EXPECT_EQ(runs[1].state, RunState::Interrupted);
    EXPECT_THAT(planTextOf(workspace.run(runs[0].id)), HasSubstr("500"));
}

TEST_F(Window, ABadFileIsReportedWhileItWaitsAndOneEscapeCancelsAll) {
    window->session().queue.add(RunQueue::Task([](const auto&, const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            QThread::msleep(5);
        }
        return JobLane::Delivery();
    }));
    drop({folder.write("good.json", "[1]")});
    drop({folder.write("bad.json", "[1,]")});
    ASSERT_TRUE(eventually([&] { return messages().find("bad.json:1:") != std::string::npos; }));
    command(*window, "Esc").trigger();
    ASSERT_TRUE(eventually([&] { return !measuring() && !window->session().queue.busy(); }));
    EXPECT_TRUE(workspace.runs().empty());
}

TEST_F(Window, APlanWithNothingToMeasureIsRefusedWithAWayOut) {
    choices().engines.choose({{"simdjson"}});
    choices().edit([](CodecPlan& plan) {
        plan.models = {Model::Typed};
        plan.ios = {Io::Stream};
    });
    drop({folder.write("mine.json", "[1]")});
    ASSERT_TRUE(eventually([&] { return !measuring() && named<QLabel>(*window, "Forecast").isVisible(); }));
    EXPECT_THAT(messages(), HasSubstr("try generic values"));
    EXPECT_FALSE(canRun());
    EXPECT_TRUE(workspace.runs().empty());
}

TEST_F(Window, ClosingInterruptsAndRunRepeatsItAfterARestart) {
    setEndless(true);
    drop({folder.write("kept.json", "[1]")});
    ASSERT_TRUE(eventually([&] { return shows("kept.json"); }));
    window.reset();
    EXPECT_EQ(workspace.runs().at(0).state, RunState::Interrupted);

    start();
    ASSERT_TRUE(eventually([&] { return shows("kept.json") && canRun(); }));
    setEndless(false);
    command(*window, "Ctrl+R").trigger();
    ASSERT_TRUE(eventually([&] { return canRun(); }));
    EXPECT_EQ(workspace.run(2).corpora, workspace.run(1).corpora);
    EXPECT_EQ(workspace.run(2).cells.size(), workspace.run(1).cells.size());
}

TEST_F(Window, RepeatingARunRefusesAFileThatChanged) {
    drop({folder.write("edited.json", "[1]")});
    ASSERT_TRUE(eventually([&] { return shows("edited.json") && canRun(); }));
    folder.write("edited.json", "[2]");
    start();
    ASSERT_TRUE(eventually([&] { return canRun(); }));
    command(*window, "Ctrl+R").trigger();
    ASSERT_TRUE(eventually([&] { return canRun(); }));
    EXPECT_THAT(messages(), HasSubstr("edited.json"));
    EXPECT_EQ(workspace.runs().size(), 1U);
}

TEST_F(Window, AReopenedRunsPlanIsOnShowAndIsWhatADropRuns) {
    const CodecPlan old{
        .engines = {"rapidjson", "simdjson"}, .baseline = "simdjson", .ops = {Op::Encode}, .budgetSeconds = 2};
    workspace.measure(old, {corpusFromBytes("old", "[1]")}, [](const Progress&) {}, {});
    start();
    ASSERT_TRUE(eventually([&] { return shows("old") && knowsEngines(); }));
    window->session().reopen(1);
    ASSERT_TRUE(eventually([&] { return choices().plan()->ops == old.ops; }));
    EXPECT_EQ(choices().plan()->baseline, old.baseline);
    EXPECT_EQ(choices().plan()->budgetSeconds, old.budgetSeconds);
    EXPECT_THAT(choices().plan()->engines, testing::UnorderedElementsAreArray(old.engines));
    drop({folder.write("new.json", "[2]")});
    ASSERT_TRUE(eventually([&] { return shows("new.json"); }));
    EXPECT_EQ(std::get<CodecPlan>(workspace.run(2).plan).baseline, old.baseline);
    EXPECT_EQ(std::get<CodecPlan>(workspace.run(2).plan).ops, old.ops);
}

TEST_F(Window, TheThemeReachesTheChartsAndGoesBackToTheSystems) {
    drop({folder.write("some.json", "[1]")});
    ASSERT_TRUE(eventually([&] { return shows("some.json"); }));
    for (const auto& [key, dark] : {std::pair{"Alt+2", true}, std::pair{"Alt+0", false}}) {
        command(*window, key).trigger();
        QCoreApplication::processEvents();
        EXPECT_EQ(named<QWidget>(*window, "Latency chart").grab().toImage().pixelColor(2, 2), Theme::of(dark).surface);
    }
}

}  // namespace
}  // namespace jsongauge::ui

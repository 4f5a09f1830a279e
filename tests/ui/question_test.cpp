// The question, and the window that answers it.

#include <gmock/gmock.h>

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTableWidget>

#include "core/input/load.h"
#include "core/store/store.h"
#include "tests/support/recorded_traffic.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/pixels.h"
#include "tests/ui/wait.h"
#include "tests/ui/whole_window.h"
#include "ui/charts/chart.h"
#include "ui/engines/task_log.h"
#include "ui/models/roles.h"
#include "ui/views/chart_panel.h"

namespace jsongauge::ui {
namespace {

using test::command;
using test::eventually;
using test::named;
using testing::ElementsAre;

class Asking : public testing::Test {
protected:
    Asking() { QSettings().clear(); }

    const std::vector<EngineInfo> engines{
        {.id = "quick", .language = "C++"},
        {.id = "common", .usual = true, .language = "C++"},
        {.id = "other", .language = "Go", .capabilities = {{.model = Model::Typed}}},
        {.id = "std", .usual = true, .language = "Go", .capabilities = {{.model = Model::Typed}}},
        {.id = "snake", .unavailable = "not set up", .language = "Python"}};
};

TEST_F(Asking, TheFirstQuestionIsGoWithStructsAndTheLastIsRemembered) {
    Choices choices;
    choices.setEngines(engines);
    EXPECT_EQ(
        choices.plan(),
        (CodecPlan{.engines = {"other", "std"}, .baseline = "std", .models = {Model::Typed}, .isQuestion = true}));
    EXPECT_THAT(choices.languages(), ElementsAre("C++", "Go", "Python"));
    EXPECT_FALSE(choices.askAbout("Python"));
    ASSERT_TRUE(choices.askAbout("C++"));

    Choices restarted;
    restarted.setEngines(engines);
    EXPECT_EQ(restarted.plan(), (CodecPlan{.engines = {"quick", "common"}, .baseline = "common", .isQuestion = true}));
}

TEST_F(Asking, AGoTypeDoesNotBlockAnotherLanguage) {
    Choices choices;
    choices.setEngines(engines);
    choices.useGoType({"/shop", "Order"});
    EXPECT_EQ(choices.plan()->goType.name, "Order");
    choices.engines.choose({{"quick", "common"}});
    EXPECT_EQ(choices.plan()->goType, GoType());
    EXPECT_THAT(choices.plan()->models, ElementsAre(Model::Generic));
    choices.engines.choose({});
    EXPECT_FALSE(choices.plan()->isQuestion) << "nobody chooses between languages";
}

class Recorded : public test::WholeWindow {};

TEST_F(Recorded, ADroppedHarFileIsDecidedByRouteAndThenServedAsAMix) {
    std::string numbers = "[0";
    for (int index = 1; index < 3000; ++index) {
        numbers += R"(,{"n":)" + std::to_string(index) + "}";
    }
    folder.write("shop.har",
                 test::RecordedTraffic().add("POST", "/a/1", "[1]", numbers + "]").add("GET", "/b", "[2]").text());
    start();
    ASSERT_TRUE(eventually([&] { return knowsEngines(); }));
    choices().askAbout("C++");
    choices().engines.choose({{"nlohmann", "boost-json"}});
    choices().edit([](CodecPlan& plan) {
        plan.models = {Model::Generic};
        plan.budgetSeconds = 1;
        plan.weights = {{"GET /b", {}, 3}};
    });
    window->session().measure({.sources = {folder.path() / "shop.har"}});
    ASSERT_TRUE(eventually([&] { return window->session().report()->summary.kind == RunKind::Load; }));
    const auto plan = std::get<LoadPlan>(window->session().report()->plan);
    EXPECT_EQ(plan.workload, Workload::Mix);
    EXPECT_THAT(plan.engines, ElementsAre("nlohmann", "boost-json"));
    EXPECT_THAT(plan.weights, ElementsAre(Weight{"GET /b", Op::Encode, 3}));
    EXPECT_EQ(choices().files.checked().size(), 3);
}

class Answering : public test::WholeWindow {
protected:
    void showQuestion(int engines) {
        Store(workspace.databasePath()).add(test::questionRun(engines));
        start();
        window->showNormal();
        window->resize(1280, 720);
        ASSERT_TRUE(eventually([&] { return answer().starts_with("Use ") && knowsEngines(); }));
        QCoreApplication::processEvents();
    }

    std::string answer() const { return named<QLabel>(*window, "Answer").text().toStdString(); }
    ChartPanel& charts() const { return *window->findChild<ChartPanel*>(); }
};

TEST_F(Answering, OnASmallScreenTheChartsGetOverHalfAndNothingScrolls) {
    for (const int engines : {2, 25}) {
        ASSERT_NO_FATAL_FAILURE(showQuestion(engines));
        ASSERT_EQ(window->size(), QSize(1280, 720));
        EXPECT_GT(charts().height(), 360);
        EXPECT_EQ(charts().shown().size(), 3U);
        EXPECT_EQ(charts().verticalScrollBar()->maximum() + charts().horizontalScrollBar()->maximum(), 0) << engines;
        command(*window, "Alt+L").trigger();
        QCoreApplication::processEvents();
        EXPECT_EQ(named<QTableView>(*window, "Results").horizontalScrollBar()->maximum(), 0);
    }
}

TEST_F(Answering, ItOpensOnTheLargestFileWithColourForThePickAlone) {
    ASSERT_NO_FATAL_FAILURE(showQuestion(4));
    EXPECT_EQ(answer(), "Use invented-codec-3: 4.0× as fast as what you use today");
    const auto& files = named<QTabBar>(*window, "File on show");
    EXPECT_EQ((QStringList{files.tabText(0), files.tabText(1), files.tabText(2)}),
              (QStringList{"order.json", "page.json", "export.json"}));
    EXPECT_EQ(files.currentIndex(), 2);
    const QImage chart = named<QWidget>(*window, "Throughput chart").grab().toImage();
    EXPECT_GT(test::countPixels(chart, Theme::current().accent), 1000);
    EXPECT_EQ(test::countPixels(chart, Theme::current().engineColor(0)), 0);
    const QAbstractItemModel& history = *named<QListView>(*window, "History").model();
    EXPECT_TRUE(eventually([&] { return history.index(0, 0).data(role::secondLine) == "invented-codec-3, 4.0×"; }));
}

TEST_F(Answering, OneChartFillsTheWindow) {
    ASSERT_NO_FATAL_FAILURE(showQuestion(4));
    auto& latency = named<QWidget>(*window, "Latency chart");
    latency.setFocus();
    command(*window, "F11").trigger();
    EXPECT_TRUE(eventually([&] { return latency.width() > 1200 && latency.height() > 600; }));
    command(*window, "F11").trigger();
    EXPECT_EQ(charts().shown().size(), 3U);
}

TEST_F(Answering, ASwitchIsPlannedFromTheDataPageAndGoesUnderLoad) {
    const CodecPlan plan{.engines = {"nlohmann", "rapidjson"}, .budgetSeconds = 0.1, .isQuestion = true};
    start();
    window->session().queue.add({.sources = {folder.write("a.json", R"({"b": 1, "a": 2})")}}, plan);
    ASSERT_TRUE(eventually([&] {
        return window->session().report()->summary.state == RunState::Complete &&
               command(*window, "Ctrl+Alt+Shift+M").isEnabled();
    }));
    command(*window, "Ctrl+Alt+Shift+M").trigger();
    ASSERT_TRUE(eventually([&] { return window->session().report()->migration.has_value(); }));
    EXPECT_THAT(textOf("Data changes"), testing::ContainsRegex("key order\\s*[^\n]*No remedy.*\"a\" before \"b\""));
    command(*window, "Ctrl+Alt+Shift+D").trigger();
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), testing::HasSubstr("rapidjson"));
    command(*window, "Esc").trigger();
    command(*window, "Ctrl+Shift+H").trigger();
    ASSERT_TRUE(eventually([&] { return workspace.runs().size() == 3; }));
    EXPECT_EQ(std::get<LoadPlan>(workspace.run(3).plan).engines, plan.engines);
}

TEST_F(Answering, ChoosingALanguageDownloadsNothingUntilTheUserAgrees) {
    start();
    ASSERT_TRUE(eventually([&] { return knowsEngines(); }));
    choices().setEngines(
        {{.id = "std", .language = "Go"},
         {.id = "crab", .unavailable = "not set up", .isOnRequest = true, .fetcher = "cargo", .language = "Rust"}});
    window->session().commands[Menu::Languages].actions().at(1)->trigger();
    auto& dialog = named<QDialog>(*window, "Set up Rust");
    EXPECT_TRUE(named<QPushButton>(dialog, "Download and set up").isEnabled());
    EXPECT_FALSE(dialog.findChild<TaskLog*>()->busy());
    dialog.reject();
    EXPECT_EQ(choices().language(), "Go");
}

TEST_F(Answering, WeightsGoIntoThePlan) {
    ASSERT_NO_FATAL_FAILURE(showQuestion(2));
    command(*window, "Alt+O").trigger();
    auto& table = named<QTableWidget>(*window, "Files and weights");
    table.item(0, 3)->setData(Qt::EditRole, 500.0);
    table.item(1, 0)->setCheckState(Qt::Unchecked);
    named<QPushButton>(*window, "Use These").click();
    EXPECT_THAT(choices().options().weights, ElementsAre(Weight{"order.json", Op::Encode, 500}));
    EXPECT_EQ(choices().files.checked().size(), 2U);
}

}  // namespace
}  // namespace jsongauge::ui

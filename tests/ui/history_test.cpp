#include <gmock/gmock.h>
#include <qtestkeyboard.h>
#include <qtestmouse.h>

#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTextEdit>

#include "core/store/store.h"
#include "core/workspace/workspace.h"
#include "tests/support/files.h"
#include "tests/support/invented_run.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/lookup.h"
#include "tests/ui/wait.h"
#include "tests/ui/whole_window.h"
#include "ui/history/cell_history_dialog.h"
#include "ui/history/plan_commands.h"

namespace jsongauge::ui {
namespace {

using test::command;
using test::eventually;
using test::named;
using testing::HasSubstr;

class HistoryInWindow : public test::WholeWindow {
protected:
    void storeInvented(double otherNs, const std::string& cpu = "Test CPU") const {
        auto run = test::inventedRun();
        run.machine[machine::cpu] = cpu;
        test::addCell(run, "base", 1000, 12);
        test::addCell(run, "other", otherNs, 12);
        Store(workspace.databasePath()).add(run);
    }

    void open() {
        start();
        ASSERT_TRUE(eventually([&] { return command(*window, "Ctrl+Alt+N").isEnabled(); }));
    }

    QListView& list() const { return named<QListView>(*window, "History"); }
    bool lists(int rows) const {
        return eventually([&] { return list().model()->rowCount() == rows; });
    }
    bool says(const char* label, const char* text) const {
        return eventually([&] { return named<QLabel>(*window, label).text().contains(text); });
    }
    void ctrlClick(int row) const {
        QTest::mouseClick(list().viewport(), Qt::LeftButton, Qt::ControlModifier,
                          list().visualRect(list().model()->index(row, 0)).center());
    }
    bool completes(RunId run) {
        return eventually([&] {
            const RunSummary last = workspace.runs().at(0);
            return last.id == run && last.state == RunState::Complete && !measuring();
        });
    }
};

TEST_F(HistoryInWindow, ARunIsNamedFoundDeletedAndBroughtBack) {
    storeInvented(500);
    storeInvented(250);
    open();
    command(*window, "Ctrl+Alt+N").trigger();
    named<QLineEdit>(*window, "Name").setText(QString(201, 'x'));
    named<QPlainTextEdit>(*window, "Note").setPlainText("needle");
    named<QPushButton>(*window, "Save").click();
    ASSERT_TRUE(says("Problem", "may have 200 characters"));
    named<QLineEdit>(*window, "Name").setText(test::awkwardName);
    named<QPushButton>(*window, "Save").click();
    ASSERT_TRUE(says("About the run", "<b>a&b %1.json · needle"));

    QTest::keyClicks(&named<QLineEdit>(*window, "Search History"), "NEEDLE");
    ASSERT_TRUE(lists(1));
    command(*window, "Ctrl+Del").trigger();
    ASSERT_TRUE(lists(0));
    named<QLineEdit>(*window, "Search History").clear();
    ASSERT_TRUE(lists(1) && says("Answer", "2.00×"));
    command(*window, "Ctrl+Del").trigger();
    ASSERT_TRUE(lists(0));
    EXPECT_EQ(window->windowTitle(), "jsongauge");
    command(*window, "Ctrl+Z").trigger();
    command(*window, "Ctrl+Z").trigger();
    EXPECT_TRUE(lists(2) && says("Answer", "4.00×"));
}

TEST_F(HistoryInWindow, TwoSelectedRunsAreComparedAndACellIsFollowed) {
    storeInvented(500);
    storeInvented(250, "<i>CPU");
    open();
    ctrlClick(1);
    ASSERT_TRUE(says("Answer", "other became 2.00× faster"));
    EXPECT_TRUE(named<QWidget>(*window, "Change chart").isVisible());
    EXPECT_EQ(named<QTableView>(*window, "Results").model()->rowCount(), 4);
    command(*window, "Ctrl+Alt+X").trigger();
    ASSERT_TRUE(says("Answer", "other became 2.00× slower"));
    command(*window, "Ctrl+Alt+W").trigger();
    EXPECT_THAT(named<QTextEdit>(*window, "Differences").toPlainText().toStdString(), HasSubstr("<i>CPU"));
    named<QDialog>(*window, "What Differs").reject();

    ctrlClick(0);
    ASSERT_TRUE(eventually([&] { return command(*window, "Ctrl+Alt+H").isEnabled(); }));
    command(*window, "Ctrl+Alt+H").trigger();
    ASSERT_TRUE(says("Over time", "to 4,000,000 MB/s in run 2 (4.00× against base)"));
    EXPECT_EQ(named<QTableView>(*window, "Runs of the cell").model()->rowCount(), 2);
    window->findChild<CellHistoryDialog*>()->exportTo(folder.path() / "time.png");
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder.path() / "time.png"); }));
    EXPECT_FALSE(QImage((folder.path() / "time.png").c_str()).isNull());
}

TEST_F(HistoryInWindow, RunsAreMeasuredAgainAloneTogetherOrFromAFile) {
    for (const char* engine : {"nlohmann", "simdjson"}) {
        workspace.measure(
            CodecPlan{.engines = {engine}, .ops = {Op::Decode}, .budgetSeconds = 0.05, .throughputOnly = true},
            {loadCorpus(folder.write("a.json", "[1]"))}, [](const Progress&) {}, {});
    }
    open();
    ctrlClick(1);
    ASSERT_TRUE(eventually([&] { return command(*window, "Ctrl+Alt+Shift+R").isEnabled(); }));
    command(*window, "Ctrl+Alt+Shift+R").trigger();
    ASSERT_TRUE(completes(3) && eventually([&] { return command(*window, "Ctrl+Alt+R").isEnabled(); }));
    EXPECT_EQ(workspace.run(3).cells.size(), 2);
    command(*window, "Ctrl+Alt+R").trigger();
    ASSERT_TRUE(completes(4));
    EXPECT_EQ(workspace.run(4).plan, workspace.run(3).plan);

    auto& plans = *window->findChild<PlanCommands*>();
    plans.savePlan(1, folder.path() / "plan.json");
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder.path() / "plan.json"); }));
    plans.runPlan(folder.path() / "plan.json");
    ASSERT_TRUE(completes(5));
    EXPECT_EQ(workspace.run(5).plan, workspace.run(1).plan);
}

}  // namespace
}  // namespace jsongauge::ui

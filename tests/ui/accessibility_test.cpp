// The window for someone with only a keyboard, with a screen reader, or with a small screen.

#include <gmock/gmock.h>
#include <qtestkeyboard.h>

#include <QAccessible>
#include <QApplication>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSplitter>
#include <QTabBar>
#include <QTableView>

#include <set>

#include "core/analysis/report/run_comparison.h"
#include "core/model/imported.h"
#include "core/store/store.h"
#include "tests/support/invented_run.h"
#include "tests/support/profiled_run.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/whole_window.h"
#include "ui/charts/chart.h"
#include "ui/views/chart_panel.h"
#include "ui/views/report_view.h"

namespace jsongauge::ui {
namespace {

using test::command;
using test::eventually;
using test::named;

class ByKeyboard : public test::WholeWindow {
protected:
    /// Opens on a run of two C++ engines, the first the baseline, and two slower ones in Go.
    void SetUp() override {
        jsongauge::Run run = test::inventedRun();
        for (const auto& [id, language, ns] :
             {std::tuple{"c1", "C++", 200}, {"c2", "C++", 100}, {"g1", "Go", 900}, {"g2", "Go", 300}}) {
            test::addCell(run, id, ns, 12);
            run.engines.back().language = language;
        }
        Store(workspace.databasePath()).add(run);
        start();
        ASSERT_TRUE(eventually([&] { return shows("a.json") && knowsEngines(); }));
    }

    QList<QMenu*> menus() const { return window->menuBar()->findChildren<QMenu*>(); }
    ChartPanel& charts() const { return *window->findChild<ChartPanel*>(); }
    void show(Report report) { window->session().present(std::make_shared<Report>(std::move(report))); }
};

TEST_F(ByKeyboard, EveryCommandHasAKeyOfItsOwn) {
    QList<QKeySequence> keys;
    for (const QAction* title : window->menuBar()->actions()) {
        const QKeySequence key = QKeySequence::mnemonic(title->text());
        EXPECT_FALSE(key.isEmpty() || keys.contains(key)) << title->text().toStdString();
        keys << key;
    }
    for (const QMenu* menu : menus()) {
        for (const QAction* action : menu->actions()) {
            if (!action->isSeparator() && action->menu() == nullptr) {
                EXPECT_FALSE(action->shortcut().isEmpty() || keys.contains(action->shortcut()))
                    << action->text().toStdString();
                keys << action->shortcut();
            }
        }
    }
    EXPECT_EQ(window->menuBar()->actions().size(), 5);
    EXPECT_GT(keys.size(), 100);
}

TEST_F(ByKeyboard, TheManualNamesOnlyKeysThatExist) {
    const QString page = QString::fromStdString(test::contentOf(JSONGAUGE_SOURCE_DIR "/docs/window.md"));
    int keys = 0;
    for (const QRegularExpressionMatch& key :
         QRegularExpression(R"(((Ctrl|Alt|Shift)\+)+(\w+|[+-])|\bF\d+)").globalMatch(page)) {
        EXPECT_NO_THROW(command(*window, qPrintable(key.captured()))) << key.captured().toStdString();
        ++keys;
    }
    EXPECT_GT(keys, 15);
}

TEST_F(ByKeyboard, EachMenuFitsASmallScreenAndUnderlinesNoLetterTwice) {
    for (const QMenu* menu : menus()) {
        SCOPED_TRACE(menu->title().toStdString());
        EXPECT_LT(menu->sizeHint().height(), 660);
        QList<QKeySequence> letters;
        for (const QAction* action : menu->actions()) {
            const QKeySequence letter = QKeySequence::mnemonic(action->text());
            EXPECT_TRUE(letter.isEmpty() || !letters.contains(letter)) << action->text().toStdString();
            letters << letter;
        }
    }
    EXPECT_LE(window->minimumSizeHint().width(), 1280);
    EXPECT_LE(window->minimumSizeHint().height(), 660);
}

TEST_F(ByKeyboard, EveryControlHasAName) {
    for (const char* dialog : {"Ctrl+Shift+T", "Ctrl+Alt+M", "Ctrl+E", "F1"}) {
        command(*window, dialog).trigger();
    }
    int controls = 0;
    for (QWidget* widget : window->findChildren<QWidget*>()) {
        const bool isPart = widget->focusProxy() != nullptr || widget->windowType() == Qt::Popup ||
                            widget->window()->windowType() == Qt::Popup;
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart) {
            ++controls;
            // Qt names a tab bar after its current tab, which an unused one lacks.
            EXPECT_NE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name) + widget->accessibleName(),
                      "")
                << widget->metaObject()->className() << " in " << widget->parent()->metaObject()->className() << " of "
                << widget->window()->windowTitle().toStdString();
        }
    }
    EXPECT_GT(controls, 80);
}

TEST_F(ByKeyboard, EveryChartHasANameAnAnswerAndATable) {
    Report foreign = test::inventedReport();
    foreign.summary.kind = RunKind::Import;
    for (Result& result : foreign.groups.front().results) {
        result.cell.parameters[imported::tool] = "go test";
        result.nsPerOp = Estimate{100};
    }
    command(*window, "F12").trigger();
    auto& table = named<QTableView>(*window, "Figures of the chart");
    QCoreApplication::processEvents();
    EXPECT_GT(named<QTabBar>(*window, "Chart in the table").height(), 15);
    std::set<std::string> seen;
    for (const Report& report : {test::matrixReport(), test::inventedSweepReport(), test::inventedReport(), foreign,
                                 compareRuns(test::matrixReport(), test::matrixReport())}) {
        show(report);
        for (const ChartTab& tab : chartTabs()) {
            if (!command(*window, tab.key).isEnabled() || &tab == &tabOf("flame")) {
                continue;
            }
            SCOPED_TRACE(tab.name);
            command(*window, tab.key).trigger();
            EXPECT_TRUE(table.isVisible());
            EXPECT_GE(table.model()->rowCount(), 2);
            for (const Chart* chart : charts().shown()) {
                EXPECT_GT(chart->accessibleDescription().size(), 45);
                if (!chart->figures().empty() && !chart->figures().front().facts.empty()) {
                    seen.insert(chart->accessibleName().toStdString());
                }
            }
        }
    }
    // The flame graph's table is the explorer's list of functions.
    show(makeReport(test::profiledRun()));
    command(*window, "Ctrl+P").trigger();
    EXPECT_TRUE(eventually([&] { return named<QTableView>(*window, "Functions").model()->rowCount() > 3; }));
    seen.insert(named<QWidget>(*window, "Flame graph").accessibleName().toStdString() + " chart");
    for (const ChartKind& kind : chartKinds()) {
        EXPECT_THAT(seen, testing::Contains(std::string(kind.title) + " chart"));
    }
}

TEST_F(ByKeyboard, AChartZoomsMovesAndResets) {
    const auto zoom = [&] { return charts().views().at("throughput").zoom; };
    command(*window, "Ctrl++").trigger();
    ASSERT_TRUE(zoom());
    const auto before = *zoom();
    command(*window, "Alt+Shift+Right").trigger();
    EXPECT_GT(zoom()->low, before.low);
    EXPECT_NEAR(zoom()->high - zoom()->low, before.high - before.low, 1);
    command(*window, "Ctrl+0").trigger();
    EXPECT_FALSE(zoom());
    command(*window, "F12").trigger();
    EXPECT_FALSE(command(*window, "Ctrl++").isEnabled());
}

TEST_F(ByKeyboard, OneLanguageGetsItsOwnWinnerAndBaseline) {
    const auto answer = [&] { return named<QLabel>(*window, "Answer").text().toStdString(); };
    const auto rows = [&] { return named<QTableView>(*window, "Results").model()->rowCount(); };
    EXPECT_THAT(answer(), testing::StartsWith("Use c2: 2.0×"));
    command(*window, "Alt+G").trigger();
    command(*window, "Alt+G").trigger();
    ASSERT_TRUE(eventually([&] { return answer().starts_with("Use g2"); }));
    EXPECT_THAT(answer(), testing::HasSubstr("3.0×"));
    EXPECT_EQ(rows(), 2);
    command(*window, "Alt+G").trigger();
    EXPECT_TRUE(eventually([&] { return rows() == 4; }));
}

TEST_F(ByKeyboard, ACommandIsFoundByItsWordsAndDone) {
    command(*window, "F1").trigger();
    auto& search = named<QLineEdit>(*window, "Search the commands");
    QTest::keyClicks(&search, "TABLE charts f12");
    const QAbstractItemModel& found = *named<QTableView>(*window, "Commands").model();
    ASSERT_EQ(found.rowCount(), 1);
    EXPECT_EQ(found.index(0, 1).data(), "F12");
    QTest::keyClick(&search, Qt::Key_Return);
    EXPECT_TRUE(eventually([&] { return command(*window, "F12").isChecked(); }));
}

TEST_F(ByKeyboard, TheLayoutIsBackAfterARestart) {
    const auto layout = [&] {
        QCoreApplication::processEvents();
        QList<int> sizes{window->width(), window->height()};
        for (const QSplitter* splitter : window->findChildren<QSplitter*>()) {
            sizes << (splitter->isVisible() ? splitter->sizes().front() : 0);
        }
        return sizes;
    };
    window->showNormal();
    window->resize(790, 700);
    command(*window, "Alt+L").trigger();
    const QList<int> usual = layout();
    for (QSplitter* splitter : window->findChildren<QSplitter*>()) {
        if (splitter->isVisible()) {
            splitter->setSizes({splitter->sizes().front() + 25, splitter->sizes().back() - 25});
            emit splitter->splitterMoved(0, 1);
        }
    }
    command(*window, "Ctrl+L").trigger();
    const QList<int> chosen = layout();
    ASSERT_NE(chosen, usual);
    window->close();
    start();
    ASSERT_TRUE(eventually([&] { return shows("a.json") && knowsEngines(); }));
    command(*window, "Alt+L").trigger();
    EXPECT_THAT(layout(), testing::Pointwise(testing::DoubleNear(2), chosen));
    EXPECT_TRUE(charts().views().at("throughput").logScale);
}

}  // namespace
}  // namespace jsongauge::ui

#include "ui/explorer/explorer.h"

#include <gmock/gmock.h>
#include <qtestkeyboard.h>
#include <qtestmouse.h>

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMainWindow>
#include <QSettings>
#include <QTableView>
#include <QTextBrowser>
#include <QTextEdit>

#include "core/input/decompress.h"
#include "tests/support/files.h"
#include "tests/support/profiled_run.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/lookup.h"
#include "tests/ui/pixels.h"
#include "tests/ui/report_window.h"
#include "tests/ui/wait.h"
#include "ui/explorer/flame_graph.h"
#include "ui/export/image_export.h"
#include "ui/views/report_view.h"

namespace jsongauge::ui {
namespace {

using test::command;
using test::eventually;
using test::named;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using View = FindingLink::View;

const char* const flush = "bufio.(*Writer).Flush";

class Exploring : public testing::Test, protected test::ReportWindow {
protected:
    Exploring() {
        window.resize(1030, 690);
        window.show();
        window.activateWindow();
        show();
    }

    void show() {
        present(report);
        QCoreApplication::processEvents();
    }

    [[nodiscard]] bool shows(const char* title) const {
        return eventually([&] { return graph.isVisible() && graph.flame() && graph.flame()->title() == title; });
    }

    void open(const char* series) {
        highlight.select(series);
        command(window, "Ctrl+P").trigger();
        ASSERT_TRUE(shows(series));
    }

    void compareWith(const QString& name) const {
        auto& box = named<QComboBox>(window, "Compared with");
        box.setCurrentText(name);
        emit box.activated(box.currentIndex());
    }

    std::string summary() const { return named<QLabel>(window, "Samples").text().toStdString(); }
    std::string zoomed() const { return graph.flame()->tree->nameOf(graph.flame()->zoom); }
    std::string selected() const { return table.currentIndex().siblingAtColumn(0).data().toString().toStdString(); }

    std::string cell(const char* function, const QString& title) const {
        const QAbstractItemModel& model = *table.model();
        const QModelIndex row = model.match(model.index(0, 0), Qt::DisplayRole, function, 1, Qt::MatchExactly).value(0);
        const int column = test::columnTitled(model, QString(title).replace(' ', QChar::LineSeparator));
        return row.siblingAtColumn(column).data().toString().toStdString();
    }

    Report report = makeReport(test::profiledRun());
    FlameGraph& graph = named<FlameGraph>(*view, "Flame graph");
    QTableView& table = named<QTableView>(*view, "Functions");
};

TEST_F(Exploring, ADeepGraphOpensWhereItBranches) {
    std::string trunk;
    for (int depth = 0; depth < 60; ++depth) {
        trunk += "harness" + std::to_string(depth) + ";";
    }
    jsongauge::Run run = test::profiledRun();
    run.cells.front().evidence.profile = readFolded(trunk + "parse 60\n" + trunk + "allocate 40\n");
    report = makeReport(run);
    show();
    open("a/stream");
    EXPECT_TRUE(QRectF(graph.viewport()->rect()).contains(graph.rectOf("parse").center()));
}

TEST_F(Exploring, ACodecRunsGraphStartsAtTheCodecsCall) {
    jsongauge::Run run = test::inventedRun();
    test::addCell(run, "a", 1e6, 9).profile =
        readFolded("runtime.main;main.loop;encoding/json.Unmarshal;encoding/json.scan 60\nruntime.gcBgMarkWorker 40\n");
    report = makeReport(run);
    show();
    open("a");
    EXPECT_TRUE(graph.rectOf("main.loop").isNull());
    EXPECT_EQ(graph.rectOf("encoding/json.Unmarshal").top(), graph.rectOf("runtime.gcBgMarkWorker").top());
    const int height = graph.height();
    command(window, "F11").trigger();
    EXPECT_TRUE(eventually([&] { return graph.height() > height + 150; }));
}

TEST_F(Exploring, ClickingASegmentOpensItsCellAndCategory) {
    auto& chart = named<QWidget>(window, "CPU share chart");
    QTest::mouseClick(&chart, Qt::LeftButton, {}, {chart.width() - 40, 170});
    ASSERT_TRUE(shows("a/stream"));
    EXPECT_EQ(summary(), "kernel: 40.0% (37.0% to 43.1%) · 1,000 samples (±3.1 points) · 100 µs of CPU per request");
    EXPECT_TRUE(graph.rectOf("runtime.mallocgc").isNull());
    EXPECT_EQ(cell("syscall.write", "a/stream self"), "40.0%");
    EXPECT_EQ(cell(flush, "a/stream self"), "0%");
    EXPECT_EQ(cell(flush, "a/buffer cumulative"), "10.0%");
}

TEST_F(Exploring, AClickZoomsAndSelectsAndALiveUpdateKeepsBoth) {
    open("a/stream");
    const QRectF before = graph.rectOf(flush);
    QTest::mouseClick(graph.viewport(), Qt::LeftButton, {}, before.center().toPoint());
    EXPECT_NEAR(graph.rectOf(flush).width(), before.width() / 0.4, 5);
    EXPECT_EQ(selected(), flush);

    jsongauge::Run run = test::profiledRun();
    run.cells.front().evidence.profile->stacks.front().samples += 500;
    report = makeReport(run);
    show();
    ASSERT_TRUE(eventually([&] { return summary().starts_with("1,500"); }));
    EXPECT_EQ(zoomed(), flush);
    EXPECT_EQ(selected(), flush);
    command(window, "Ctrl+0").trigger();
    EXPECT_EQ(zoomed(), "all");
}

TEST_F(Exploring, TheKeysWalkAndZoomAndTheTableLeadsBack) {
    open("a/stream");
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) {
        QTest::keyClick(&graph, key);
    }
    EXPECT_EQ(zoomed(), flush);
    QTest::keyClick(&graph, Qt::Key_Backspace);
    EXPECT_EQ(zoomed(), "encoding/json/v2.MarshalWrite");
    table.selectRow(2);
    QTest::keyClick(&table, Qt::Key_Return);
    EXPECT_EQ(zoomed(), "runtime.mallocgc");

    command(window, "Alt+U").trigger();
    ASSERT_TRUE(eventually([&] { return graph.flame()->request.options.bottomUp; }));
    EXPECT_LT(graph.rectOf("syscall.write").top(), graph.rectOf(flush).top());
}

TEST_F(Exploring, TypingFiltersTheTableAndGivesTheMatchedShare) {
    open("a/stream");
    const QAbstractItemModelTester tester(table.model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    QTest::keyClicks(&named<QLineEdit>(window, "Search functions"), "syscall.w|FLUSH");
    EXPECT_THAT(summary(), HasSubstr("matches 2 functions: 40.0% (37.0% to 43.1%)"));
    table.sortByColumn(0, Qt::AscendingOrder);
    table.actions().front()->trigger();
    EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(),
              "2 of 7 functions\ta/stream self\ta/stream cumulative\ta/buffer self\ta/buffer cumulative\n"
              "bufio.(*Writer).Flush\t0%\t40.0%\t0%\t10.0%\nsyscall.write\t40.0%\t40.0%\t10.0%\t10.0%\n");
}

TEST_F(Exploring, AShareCanRiseWhileTheCostFalls) {
    open("a/buffer");
    compareWith("a/stream");
    ASSERT_TRUE(shows("a/buffer against a/stream"));
    const char* quote = "encoding/json/v2.quote<b>&amp";
    EXPECT_EQ(cell(quote, "change self"), "+29.8 points");
    EXPECT_EQ(cell("runtime.mallocgc", "change self"), "~+0.2 points");
    EXPECT_GT(graph.rectOf("encoding/json/v2.MarshalWrite").width(), 300) << "only the other side has it";
    const QImage image = graph.viewport()->grab().toImage();
    const auto colorOf = [&](const char* function) {
        return image.pixelColor(graph.rectOf(function).topLeft().toPoint() + QPoint(1, 7));
    };
    EXPECT_EQ(colorOf("encoding/json.Marshal"), changeColor(true, 1, Theme::current()));
    EXPECT_EQ(colorOf("encoding/json/v2.MarshalWrite"), changeColor(false, 1, Theme::current()));
    EXPECT_EQ(colorOf("runtime.mallocgc"), colorOf("all"));

    command(window, "Alt+T").trigger();
    ASSERT_TRUE(eventually([&] { return graph.flame()->request.perOperation; }));
    EXPECT_EQ(cell(quote, "change self"), "−14.6 µs");
    command(window, "Alt+P").trigger();
    EXPECT_TRUE(shows("a/stream against a/buffer"));
    compareWith(toQt(report.groups.back().results.front().cell.label));
    EXPECT_TRUE(eventually([&] { return graph.flame()->title().contains("500 req/s"); }));
}

TEST_F(Exploring, WhatIsOnShowIsCopiedAndSaved) {
    open("a/buffer");
    QGuiApplication::clipboard()->clear();
    command(window, "Ctrl+Shift+C").trigger();
    EXPECT_GT(test::countPixels(QGuiApplication::clipboard()->image(), Theme::of(false).engineColor(0)), 10'000);
    const test::TempDir folder;
    const std::filesystem::path file = folder.path() / "a.pprof";
    named<Explorer>(window, "CPU explorer").saveProfile(toQt(file.string()));
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(file); }));
    EXPECT_EQ(readPprof(decompressed(test::contentOf(file))).operations, 20'000);
}

TEST_F(Exploring, ProfilesWithoutFiguresOpenItByThemselves) {
    jsongauge::Run run = test::profiledRun();
    run.summary = {.id = 2, .kind = RunKind::Import, .state = RunState::Complete};
    run.cells.resize(1);
    run.cells.front().evidence = {.outcome = Outcome{Verdict::Imported}, .profile = readFolded("main;work 5\n")};
    report = makeReport(run);
    show();
    EXPECT_TRUE(shows("a/stream"));
    report = makeReport(test::profiledRun());
    show();
    EXPECT_FALSE(graph.isVisible());
}

TEST_F(Exploring, AFindingLeadsToItsEvidence) {
    const std::string other = report.groups.back().name;
    report.groups.front().findings = {
        {.text = "<b>Why</b> & how.",
         .link = {.view = View::ProfileDifference,
                  .group = report.groups.front().name,
                  .series = "a/stream",
                  .against = "a/buffer",
                  .function = "syscall.write"}},
        {.text = "See the timeline.",
         .link = {.view = View::Chart, .group = other, .series = "a/stream", .chart = "timeline"}}};
    report.conclusions = {{.text = "In detail.",
                           .link = {.view = View::Details, .group = report.groups.front().name, .series = "a/buffer"}}};
    report.summary.id = 3;
    show();
    auto& notes = named<QTextBrowser>(window, "Notes");
    const auto follow = [&](const char* text) {
        QTextCursor place = notes.document()->find(text);
        ASSERT_FALSE(place.isNull()) << text;
        place.movePosition(QTextCursor::EndOfBlock);
        emit notes.anchorClicked(place.charFormat().anchorHref());
    };
    follow("<b>Why</b> & how.");
    ASSERT_TRUE(shows("a/stream against a/buffer"));
    EXPECT_EQ(selected(), "syscall.write");

    follow("See the timeline.");
    EXPECT_TRUE(named<QWidget>(window, "Timeline chart").isVisible());
    EXPECT_EQ(named<QTableView>(window, "Results").model()->rowCount(), 1);
    follow("In detail.");
    EXPECT_THAT(named<QTextEdit>(window, "Details").toPlainText().toStdString(), HasSubstr("same values"));
    EXPECT_EQ(highlight.selected(), "a/buffer");
    EXPECT_EQ(named<QTableView>(window, "Results").model()->rowCount(), 2);
}

TEST_F(Exploring, ManyFindingsLeaveTheChartsInPlaceAndAreOneKeyAway) {
    report.summary = {.id = 4, .kind = RunKind::Load, .state = RunState::Running};
    report.groups.front().findings.clear();
    report.conclusions.clear();
    show();
    const auto& chart = named<QWidget>(window, "Throughput chart");
    const QRect before(chart.mapTo(&window, QPoint()), chart.size());
    for (int number = 0; number < 11; ++number) {
        report.groups.front().findings.push_back({.text = "Finding " + std::to_string(number)});
    }
    report.conclusions = {{.kind = Finding::Kind::Recommendation, .text = "Use it."}};
    report.summary.state = RunState::Complete;
    show();
    const auto& notes = named<QTextBrowser>(window, "Notes");
    EXPECT_EQ(QRect(chart.mapTo(&window, QPoint()), chart.size()), before);
    EXPECT_FALSE(notes.isVisible());
    command(window, "Alt+I").trigger();
    EXPECT_TRUE(notes.isVisible());
    EXPECT_THAT(notes.toPlainText().toStdString(), AllOf(HasSubstr("Use it."), HasSubstr("Finding 10")));

    const test::TempDir folder;
    exportImage(report, report.groups.front(), {.footnotes = true}, folder.path() / "a.svg");
    EXPECT_THAT(test::textsOfSvg(folder.path() / "a.svg"), AllOf(Contains("Finding 2"), Not(Contains("Finding 3"))));
}

}  // namespace
}  // namespace jsongauge::ui

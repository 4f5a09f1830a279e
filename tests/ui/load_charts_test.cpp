#include <gmock/gmock.h>
#include <qtestmouse.h>

#include <QAbstractItemModelTester>
#include <QDoubleSpinBox>
#include <QMainWindow>
#include <QSettings>
#include <QTableView>
#include <QTextEdit>

#include "core/model/error.h"
#include "tests/support/files.h"
#include "tests/support/invented_run.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/lookup.h"
#include "tests/ui/pixels.h"
#include "tests/ui/report_window.h"
#include "ui/charts/marks.h"
#include "ui/export/image_export.h"
#include "ui/models/engine_model.h"
#include "ui/views/report_view.h"
#include "ui/widgets/item_views.h"

namespace jsongauge::ui {
namespace {

using test::command;
using test::named;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

class LoadExport : public testing::Test {
protected:
    std::filesystem::path write(const char* name, const ImageOptions& options) {
        exportImage(report, report.groups.front(), options, folder.path() / name);
        return folder.path() / name;
    }

    std::vector<std::string> texts(const ImageOptions& options = {}) {
        return test::textsOfSvg(write("out.svg", options));
    }

    int pixels(const char* chart, const QColor& color) {
        return test::countPixels(QImage(write("out.png", {.chart = chart}).c_str()), color);
    }

    test::TempDir folder;
    Report report = test::inventedLoadReport();
};

TEST_F(LoadExport, NamesTheTrafficAndMarksWhatQualifiesAFigure) {
    const std::vector<std::string> all = texts({.footnotes = true});
    EXPECT_THAT(all, IsSupersetOf({"a/stream", "a/buffer !", "b/buffer †", "12 errors", "generator-limited", "2.0×",
                                   "about 3.0×", "stream", "buffer"}));
    EXPECT_THAT(
        all, Contains(testing::EndsWith("net/http · closed loop, 32 connections · 1 server core · 1 generator core · "
                                        "20 rounds of 0.4 s after 0.1 s of warm-up")));
    EXPECT_THAT(all, Not(Contains(HasSubstr("net/http · net/http"))));
    EXPECT_THAT(all, Contains(HasSubstr("22 writes")));
}

TEST_F(LoadExport, AnOpenLoopIsComparedInTheLatencyChartOnly) {
    report = test::inventedSweepReport();
    EXPECT_THAT(texts({.chart = "latency"}), IsSupersetOf({"p99 2.00 ms", "2.00× lower", "reference"}));
    EXPECT_THAT(texts({.chart = "throughput"}), Not(Contains(testing::EndsWith("×"))));
}

TEST_F(LoadExport, StreamIsToldFromBufferWithoutColour) {
    // An answer would colour the bars by their roles.
    report.answer.reset();
    const QColor pale = paleColor(Theme::of(false).engineColor(0), Theme::of(false));
    const auto dashes = [&] { return test::contentOf(write("out.svg", {.chart = "percentiles"})); };
    EXPECT_GT(pixels("throughput", pale), 1000);
    EXPECT_THAT(dashes(), HasSubstr("stroke-dasharray"));
    report.groups.front().results.front().cell.parameters[parameter::io] = "buffer";
    EXPECT_LT(pixels("throughput", pale), 100);
    EXPECT_THAT(dashes(), Not(HasSubstr("stroke-dasharray")));
}

TEST_F(LoadExport, TheTimelineJoinsOnlyTheSlicesOfOneRound) {
    EXPECT_THAT(texts({.chart = "timeline"}), IsSupersetOf({"req/s", "p99", "10 s", "errors", "a/stream"}));
    const QColor color = Theme::of(false).engineColor(1);
    const int apart = pixels("timeline", color);
    for (TimelinePoint& point : std::get<LoadFigures>(report.groups.front().results.back().body).timeline) {
        point.round = 0;
    }
    EXPECT_GT(pixels("timeline", color), apart + 1000);
}

TEST_F(LoadExport, APercentileCurveStopsWhereItsDataStop) {
    EXPECT_THAT(texts({.chart = "percentiles"}), IsSupersetOf({"p50", "p99", "p99.9", "p99.99", "1 ms"}));
    const auto pastP99 = [&] {
        const QImage image(write("out.png", {.chart = "percentiles"}).c_str());
        return test::countPixels(test::strip(image, 0.6, 1), Theme::of(false).engineColor(1));
    };
    EXPECT_GT(pastP99(), 500);
    Histogram few;
    few.record(500'000, 500);
    report.groups.front().results.back().latency = latencyOf(few);
    EXPECT_EQ(pastP99(), 0);
}

TEST_F(LoadExport, TheSweepFollowsItsLimit) {
    report = test::inventedSweepReport();
    EXPECT_THAT(texts({.chart = "sweep"}),
                AllOf(Contains("limit 10.0 ms"), Contains(HasSubstr("4,000 req/s for a/buffer")),
                      Contains(HasSubstr("1,000 to 4,000 req/s")), Contains("highest rate under the limit")));
    EXPECT_THAT(texts({.chart = "sweep", .p99LimitNs = 1e6}),
                AllOf(Contains("limit 1.00 ms"), Not(Contains("highest rate under the limit"))));
}

TEST_F(LoadExport, SaysWhatAMissingChartNeeds) {
    EXPECT_THAT([&] { write("out.png", {.chart = "sweep"}); },
                testing::ThrowsMessage<InputError>(HasSubstr("several rates")));
    report = test::inventedReport();
    EXPECT_THAT([&] { write("out.png", {.chart = "timeline"}); },
                testing::ThrowsMessage<InputError>(HasSubstr("needs a load test")));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(LoadColours, ServicesHaveNoEngineAndStillDiffer) {
    jsongauge::Run run = test::inventedRun();
    test::addLoadCell(run, "localhost:1/a", {});
    test::addLoadCell(run, "localhost:2/a", {});
    run.engines.clear();
    const std::vector<Result> results = makeReport(run).groups.front().results;
    EXPECT_NE(Theme::of(false).seriesColor(results[0]), Theme::of(false).seriesColor(results[1]));
}

class LoadOnShow : public testing::Test, protected test::ReportWindow {
protected:
    LoadOnShow() {
        window.resize(1100, 700);
        window.show();
    }

    void show(Report report) {
        present(std::move(report));
        QCoreApplication::processEvents();
    }

    std::string cell(int row, const char* title) const {
        const QAbstractItemModel& model = *named<QTableView>(window, "Results").model();
        return model.index(row, test::columnTitled(model, title)).data().toString().toStdString();
    }

    std::string text(const char* name) const { return named<QTextEdit>(window, name).toPlainText().toStdString(); }
    bool shows(const char* name) const { return named<QWidget>(window, name).isVisible(); }
};

TEST_F(LoadOnShow, TheTableDetailsAndFindingsExplainAResult) {
    show(test::inventedLoadReport());
    const QAbstractItemModelTester tester(named<QTableView>(window, "Results").model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    EXPECT_EQ(cell(0, "Limit"), "generator");
    EXPECT_EQ(cell(1, "Errors"), "12");
    EXPECT_EQ(cell(2, "Writes"), "22");
    EXPECT_EQ(cell(2, "Size"), "–");
    highlight.select("a/buffer");
    EXPECT_THAT(text("Details"), AllOf(HasSubstr("12 status-500"), HasSubstr("GET /<b>notes\np50 100 ns")));
    const QString finding = QString::fromStdString(test::inventedLoadReport().groups.front().findings.front().text);
    EXPECT_THAT(text("Notes"), HasSubstr(finding.toStdString()));
    Report other = test::inventedReport();
    other.summary.id = 2;
    show(other);
    EXPECT_EQ(text("Notes"), "");
}

TEST_F(LoadOnShow, AnOpenLoopIsRankedByP99AndSwitchedByRate) {
    show(test::inventedSweepReport());
    EXPECT_EQ(cell(0, "Server"), "a/buffer");
    EXPECT_EQ(cell(0, "p99 compared"), "2.00× lower");
    EXPECT_FALSE(shows("Connections on show"));
    command(window, "Ctrl+J").trigger();
    EXPECT_EQ(cell(0, "Round p99"), "4.00 ms");
}

TEST_F(LoadOnShow, ATabShowsOnlyWhereItAppliesAndTheLimitCanBeChanged) {
    show(test::inventedSweepReport());
    command(window, "F5").trigger();
    EXPECT_TRUE(shows("Sweep chart"));
    EXPECT_FALSE(shows("Latency chart"));
    named<QDoubleSpinBox>(window, "p99 limit of the sweep").setValue(5);
    show(test::inventedSweepReport());
    EXPECT_THAT(named<QLabel>(window, "Answer").text().toStdString(),
                AllOf(HasSubstr("under 5.00 ms"), HasSubstr("2,000 req/s for a/buffer")));

    show(test::inventedLoadReport());
    EXPECT_FALSE(command(window, "F5").isEnabled());
    EXPECT_TRUE(shows("Latency chart"));
}

TEST_F(LoadOnShow, AnEngineAndItsTwoSeriesSelectEachOther) {
    EngineModel engines;
    engines.setEngines({{.id = "a"}, {.id = "b"}});
    const std::unique_ptr<QListView> list(makeList("Engines", engines, {}, &highlight));
    show(test::inventedLoadReport());
    auto& table = named<QTableView>(window, "Results");
    table.selectRow(0);
    EXPECT_EQ(highlight.selected(), "b/buffer");
    EXPECT_TRUE(list->selectionModel()->isRowSelected(1));
    list->setCurrentIndex(engines.index(0));
    EXPECT_EQ(table.selectionModel()->selectedRows().size(), 2);
}

TEST_F(LoadOnShow, ALineChartsLegendSelects) {
    show(test::inventedLoadReport());
    command(window, "F3").trigger();
    QCoreApplication::processEvents();
    auto& chart = named<QWidget>(window, "Timeline chart");
    QTest::mouseClick(&chart, Qt::LeftButton, {}, {20, chart.height() - 12});
    EXPECT_EQ(highlight.selected(), "a/stream");
}

}  // namespace

}  // namespace jsongauge::ui

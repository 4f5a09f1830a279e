#include <gmock/gmock.h>
#include <qtestmouse.h>

#include <QLabel>
#include <QMainWindow>
#include <QSettings>

#include <numeric>

#include "core/model/error.h"
#include "tests/support/files.h"
#include "tests/support/invented_run.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/lookup.h"
#include "tests/ui/report_window.h"
#include "ui/charts/label_layout.h"
#include "ui/export/image_export.h"
#include "ui/views/report_view.h"

namespace jsongauge::ui {
namespace {

using test::engineCount;
using test::engineName;
using test::matrixReport;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;

class CodecExport : public testing::Test {
protected:
    std::vector<std::string> texts(const char* chart) {
        exportImage(report, report.groups.front(), {.chart = chart, .footnotes = true}, folder.path() / "out.svg");
        return test::textsOfSvg(folder.path() / "out.svg");
    }

    test::TempDir folder;
    Report report = matrixReport();
};

TEST_F(CodecExport, MemoryHasThreeFiguresAndADashForTheUnknown) {
    const std::vector<std::string> all = texts("memory");
    EXPECT_THAT(all, IsSupersetOf({"Peak RSS", "4.00 MB", "2.60 MB", "13,000", "unknown"}));
    // One in the row and one in the legend, in two charts.
    EXPECT_EQ(std::ranges::count(all, "–"), 4);
}

TEST_F(CodecExport, TheTradeoffLabelsEveryEngine) {
    const std::vector<std::string> all = texts("tradeoff");
    for (int engine = 0; engine < engineCount; ++engine) {
        // Its point, and its credit.
        EXPECT_EQ(std::ranges::count(all, engineName(engine)), 2) << engine;
    }
    EXPECT_THAT(all, Contains(HasSubstr("unbeaten")));
}

TEST_F(CodecExport, TheFooterSpellsOutANameThatTheChartShortens) {
    const std::string name = "a-codec@" + std::string(90, 'x') + "@GOGC=400";
    report.groups.front().results[1].cell.series = name;
    const std::vector<std::string> all = texts("throughput");
    EXPECT_THAT(std::accumulate(all.begin(), all.end(), std::string()), HasSubstr(name));
}

TEST_F(CodecExport, TrendsHaveTheirAxesAndCreditAllTheirCorpora) {
    EXPECT_THAT(texts("scaling"), IsSupersetOf({"threads", "throughput, MB/s", "95% interval"}));
    EXPECT_THAT(texts("sizes"), IsSupersetOf({"100 B", "10 kB", "1 MB"}));
    EXPECT_THAT(texts("sizes"), Contains(HasSubstr("records@100000,")));
}

TEST_F(CodecExport, TheOverviewMarksWhatIsAbsentOrInDoubtAndCutsNothing) {
    std::get<MeasuredRun>(report.body).overview->rows[1].speedups.front()->call = Call::Unresolved;
    const std::vector<std::string> all = texts("overview");
    EXPECT_THAT(all, IsSupersetOf({"15.0×*", "~14.0×", "records@1000000", "encode", "geomean"}));
    EXPECT_EQ(std::ranges::count(all, "2.00×"), 21);
    EXPECT_EQ(std::ranges::count(all, "–"), 11);
    EXPECT_THAT(all, testing::Not(Contains(HasSubstr("…"))));
}

TEST_F(CodecExport, SkippedWorkAndNotesAreSaidInFull) {
    Result& result = report.groups.front().results[1];
    result.skips = {"no UTF-8 validation", "unsorted keys"};
    result.notes = {"Its <types> are built at run time."};
    EXPECT_THAT(texts("throughput"),
                IsSupersetOf({"skips work", "invented-codec-1 – skips work: no UTF-8 validation, unsorted keys",
                              "invented-codec-1 – Its <types> are built at run time."}));
}

TEST_F(CodecExport, ARunWithoutTheFiguresHasNoSuchChart) {
    report = test::inventedReport();
    for (const char* chart : {"memory", "tradeoff", "scaling", "sizes", "overview"}) {
        EXPECT_THAT([&] { texts(chart); }, testing::ThrowsMessage<InputError>(HasSubstr("that needs"))) << chart;
    }
}

TEST(LabelLayout, LabelsOfCoincidentPointsInACornerKeepApart) {
    const QRectF area(0, 0, 600, 220);
    const auto labels = placeLabels(std::vector<LabelRequest>(engineCount, {{20, 20}, {110, 13}}), area);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        ASSERT_TRUE(labels[index]);
        EXPECT_TRUE(area.contains(labels[index]->box));
        for (std::size_t other = 0; other < index; ++other) {
            EXPECT_FALSE(labels[index]->box.intersects(labels[other]->box));
        }
    }
}

TEST(OverviewOnShow, AClickOpensThatGroupWithThatEngineAndAllRowsFit) {
    test::ReportWindow shown;
    QMainWindow& window = shown.window;
    // What a window of 1280 by 720 leaves for it.
    window.resize(1020, 690);
    window.show();
    const auto report = std::make_shared<Report>(matrixReport());
    shown.session.present(report);
    test::command(window, "Ctrl+G").trigger();
    QCoreApplication::processEvents();

    auto& grid = test::named<QWidget>(window, "Overview chart");
    ASSERT_TRUE(grid.isVisible());
    QTest::mouseClick(&grid, Qt::LeftButton, {}, {grid.width() - 90, grid.height() - 32});
    QCoreApplication::processEvents();
    EXPECT_EQ(shown.highlight.selected(), engineName(0));
    EXPECT_EQ(test::named<QLabel>(window, "Answer").text().toStdString(), report->groups.back().headline);
    const auto& throughput = test::named<QWidget>(window, "Throughput chart");
    EXPECT_TRUE(throughput.isVisible());
    EXPECT_EQ(throughput.visibleRegion().boundingRect(), throughput.rect());
}

}  // namespace
}  // namespace jsongauge::ui

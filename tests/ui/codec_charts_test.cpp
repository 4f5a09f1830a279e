#include <gmock/gmock.h>
#include <qtestmouse.h>

#include <QLabel>
#include <QMainWindow>
#include <QSettings>

#include "core/model/error.h"
#include "tests/support/files.h"
#include "tests/support/invented_run.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/lookup.h"
#include "ui/charts/label_layout.h"
#include "ui/export/image_export.h"
#include "ui/views/report_view.h"

namespace jsongauge::ui {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;

constexpr int engineCount = 15;

std::string engineName(int engine) {
    return "invented-codec-" + std::to_string(engine);
}

/// Engine N is N + 1 times as fast as the first. The last has no allocation counts, and does not encode.
void addGroup(jsongauge::Run& run, const std::string& corpus, const std::string& op, int threads) {
    for (int engine = 0; engine < engineCount - (op == "encode" ? 1 : 0); ++engine) {
        Evidence& evidence = test::addCell(run, engineName(engine), 1e7 / (engine + 1) / threads, 30, op);
        run.engines.back().order = engine;
        evidence.samples.push_back({0, metric::peakRssBytes, 1e6 * (1 + engine % 4)});
        if (engine < engineCount - 1) {
            evidence.samples.push_back({0, metric::allocsPerOp, 1000.0 * engine});
            evidence.samples.push_back({0, metric::bytesPerOp, 2e5 * engine});
        }
        Cell& cell = run.cells.back().cell;
        cell.group = std::string(corpus).append(" · ").append(op).append(" · " + std::to_string(threads) + " threads");
        cell.label = cell.series + " · " + cell.group;
        cell.parameters[parameter::corpus] = corpus;
        cell.parameters[parameter::threads] = std::to_string(threads);
        cell.baseline = engine == 0;
    }
}

/// 15 engines in 20 groups: five sizes, two operations, and one or two threads.
Report matrixReport() {
    jsongauge::Run run = test::inventedRun();
    run.corpora.clear();
    for (const std::uint64_t bytes : {100, 1000, 10'000, 100'000, 1'000'000}) {
        CorpusInfo& corpus = run.corpora.emplace_back();
        corpus.name = "records@" + std::to_string(bytes);
        corpus.bytes = corpus.minifiedBytes = corpus.scaledTo = bytes;
        corpus.documents = 1;
        corpus.scaledFrom = "records";
        for (const char* op : {"decode", "encode"}) {
            addGroup(run, corpus.name, op, 1);
            addGroup(run, corpus.name, op, 2);
        }
    }
    return makeReport(run);
}

class CodecExport : public testing::Test {
protected:
    std::vector<std::string> texts(const char* chart) {
        exportImage(report, report.groups.front(), {.chart = chart}, folder.path() / "out.svg");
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

TEST_F(CodecExport, TrendsHaveTheirAxesAndCreditAllTheirCorpora) {
    EXPECT_THAT(texts("scaling"), IsSupersetOf({"threads", "throughput, MB/s", "95% interval"}));
    EXPECT_THAT(texts("sizes"), IsSupersetOf({"100 B", "10 kB", "1 MB"}));
    EXPECT_THAT(texts("sizes"), Contains(HasSubstr("records@100000,")));
}

TEST_F(CodecExport, TheOverviewMarksWhatIsAbsentOrInDoubtAndCutsNothing) {
    report.overview->rows[1].speedups.front()->call = Call::Unresolved;
    const std::vector<std::string> all = texts("overview");
    EXPECT_THAT(all, IsSupersetOf({"15.0×*", "14.0×?", "records@1000000", "encode", "geomean"}));
    EXPECT_EQ(std::ranges::count(all, "2.00×"), 21);
    EXPECT_EQ(std::ranges::count(all, "–"), 11);
    EXPECT_THAT(all, testing::Not(Contains(HasSubstr("…"))));
}

TEST_F(CodecExport, SkippedWorkAndNotesAreSaidInFull) {
    Result& result = report.groups.front().results[1];
    result.skips = {"no UTF-8 validation", "unsorted keys"};
    result.notes = {"Its <types> are built at run time."};
    EXPECT_THAT(texts("throughput"), IsSupersetOf({"no UTF-8 validation, unsorted keys",
                                                   "invented-codec-1 – skips work: no UTF-8 validation, unsorted keys",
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
    QSettings().clear();
    Highlight highlight;
    QMainWindow window;
    const Menus menus{*window.menuBar()};
    auto* view = new ReportView(menus, highlight);
    window.setCentralWidget(view);
    // What a window of 1280 by 720 leaves for it.
    window.resize(1020, 690);
    window.show();
    const auto report = std::make_shared<Report>(matrixReport());
    view->setReport(report);
    test::command(window, "Ctrl+G").trigger();
    QCoreApplication::processEvents();

    auto& grid = test::named<QWidget>(window, "Overview chart");
    ASSERT_TRUE(grid.isVisible());
    QTest::mouseClick(&grid, Qt::LeftButton, {}, {grid.width() - 90, grid.height() - 32});
    QCoreApplication::processEvents();
    EXPECT_EQ(highlight.selected(), engineName(0));
    EXPECT_EQ(test::named<QLabel>(window, "Answer").text().toStdString(), report->groups.back().headline);
    const auto& throughput = test::named<QWidget>(window, "Throughput chart");
    EXPECT_TRUE(throughput.isVisible());
    EXPECT_EQ(throughput.visibleRegion().boundingRect(), throughput.rect());
}

}  // namespace
}  // namespace jsongauge::ui

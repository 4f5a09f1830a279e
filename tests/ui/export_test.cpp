#include <gmock/gmock.h>
#include <qtestkeyboard.h>

#include <QFileInfo>
#include <QPointer>
#include <QSettings>

#include <set>

#include "core/model/error.h"
#include "tests/support/files.h"
#include "tests/ui/fixtures.h"
#include "tests/ui/pixels.h"
#include "tests/ui/wait.h"
#include "ui/export/banded_image.h"
#include "ui/export/export_dialog.h"
#include "ui/export/figure.h"
#include "ui/export/image_export.h"
#include "ui/style/theme.h"

namespace jsongauge::ui {
namespace {

using test::countPixels;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

class Export : public testing::Test {
protected:
    std::filesystem::path write(const char* name, const ImageOptions& options = {}) {
        exportImage(report, report.groups.front(), options, folder.path() / name);
        return folder.path() / name;
    }

    QImage png(const ImageOptions& options = {}) { return QImage(write("out.png", options).c_str()); }

    std::vector<std::string> svgTexts(const ImageOptions& options = {.footnotes = true}) {
        return test::textsOfSvg(write("out.svg", options));
    }

    QColor colorOf(std::size_t result, bool dark = false) const {
        return Theme::of(dark).seriesColor(report.groups.front().results[result]);
    }

    test::TempDir folder;
    Report report = test::inventedReport();
};

TEST_F(Export, AnImageDrawnInBandsHasNoSeams) {
    QImage banded;
    const BandedImage drawing(std::make_unique<Figure>(report, report.groups.front(), ImageOptions()), 4,
                              [&](QImage image) { banded = std::move(image); });
    ASSERT_TRUE(test::eventually([&] { return !drawing.drawing(); }));
    ASSERT_GT(banded.width() * banded.height(), 6'000'000);
    Figure figure(report, report.groups.front(), {});
    const QImage whole = renderImage(figure, 4);
    ASSERT_EQ(banded.size(), whole.size());
    // A curve that a band's edge cuts is antialiased a shade differently.
    const auto alike = [](uchar one, uchar other) { return std::abs(one - other) <= 32; };
    const std::ptrdiff_t line = whole.bytesPerLine();
    for (int y = 0; y < whole.height(); ++y) {
        const uchar* ours = banded.constScanLine(y);
        const uchar* theirs = whole.constScanLine(y);
        ASSERT_TRUE(std::equal(ours, ours + line, theirs) || std::equal(ours, ours + line, theirs, alike)) << y;
    }
}

TEST_F(Export, TheDialogSavesUnlessItIsCancelled) {
    QSettings().clear();
    for (const bool cancel : {true, false}) {
        const std::filesystem::path file = folder.path() / "saved.png";
        const QPointer dialog = new ExportDialog(Subject::borrowing(report, report.groups.front()), {}, "all", nullptr);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
        dialog->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly)->setText(file.c_str());
        QTest::keyClick(dialog, Qt::Key_Return);
        if (cancel) {
            dialog->reject();
        }
        ASSERT_TRUE(test::eventually([&] {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return dialog.isNull();
        }));
        EXPECT_EQ(QImage(file.c_str()).width(), cancel ? 0 : 2560);
    }
}

TEST_F(Export, PngHasTheSizeTimesTheScale) {
    EXPECT_EQ(png({.width = 1000, .height = 600, .scale = 1.5}).size(), QSize(1500, 900));
    EXPECT_EQ(png({.width = 200, .height = 100, .scale = 1}).size(), QSize(200, 100));
}

TEST_F(Export, FittedHeightGrowsWithTheEngines) {
    const int before = png().height();
    report.groups.front().ranking.pop_back();
    EXPECT_LT(png().height(), before);
}

TEST_F(Export, EachChartDrawsAnEngineInItsColour) {
    for (const char* chart : {"throughput", "latency"}) {
        const QImage pastTheNames = test::strip(png({.chart = chart}), 0.12, 1);
        EXPECT_GT(countPixels(pastTheNames, colorOf(0)), 200) << chart;
        EXPECT_GT(countPixels(pastTheNames, colorOf(2)), 200) << chart;
        EXPECT_EQ(countPixels(pastTheNames, colorOf(1)), 0) << "a failed engine has no figure in " << chart;
    }
}

TEST_F(Export, BarsAreInProportion) {
    Group& group = report.groups.front();
    group.results[3].throughput = Estimate{900};
    group.results[3].vsBaseline.reset();
    const auto area = [&] { return countPixels(test::strip(png({.chart = "throughput"}), 0.05, 1), colorOf(3)); };
    const double whole = area();
    group.results[3].throughput = Estimate{450};
    EXPECT_NEAR(area() / whole, 0.5, 0.01);
}

TEST_F(Export, LogScaleDrawsDotsInPlaceOfBars) {
    const int bars = countPixels(png({.chart = "throughput"}), colorOf(2));
    EXPECT_LT(countPixels(png({.chart = "throughput", .logScale = true}), colorOf(2)), bars / 10);
    EXPECT_THAT(svgTexts({.chart = "throughput", .logScale = true}), Contains(HasSubstr("log scale")));
}

TEST_F(Export, DarkHasADarkBackground) {
    EXPECT_EQ(png().pixelColor(1, 1), QColor(Qt::white));
    EXPECT_EQ(png({.dark = true}).pixelColor(1, 1), Theme::of(true).surface);
}

TEST_F(Export, SvgStandsAlone) {
    const std::vector<std::string> texts = svgTexts();
    EXPECT_THAT(texts, IsSupersetOf({"quick is fastest.", "Throughput", "Latency", "CPU share", "95% interval", "p99",
                                     "allocation and GC", "kernel", "1,800", "63%", "reference", "20×",
                                     "builds no value", "failed", "not measured", "libslow 1.2.3 · cc 45.6"}));
    for (const char* part : {"MB/s", "632 kB", "Abacus 3000", "changes some of the values"}) {
        EXPECT_THAT(texts, Contains(HasSubstr(part)));
    }
}

TEST_F(Export, FootnotesAreAChoiceAndOneLineSaysWhereItIsFrom) {
    const std::vector<std::string> texts = svgTexts({});
    EXPECT_THAT(texts, Contains(HasSubstr("Abacus 3000")).Times(1));
    EXPECT_THAT(texts, Not(Contains(HasSubstr("libslow"))));
}

TEST_F(Export, TwoChartsOfOneGroupAreOfferedDifferentNames) {
    const auto nameFor = [&](const char* chart) {
        const ExportDialog dialog(Subject::borrowing(report, report.groups.front()), {}, chart, nullptr);
        return QFileInfo(dialog.findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly)->text()).baseName();
    };
    EXPECT_EQ(nameFor("latency"), "run-1-b-a-b-1-json-decode-latency");
    EXPECT_NE(nameFor("latency"), nameFor("cpu"));
}

TEST_F(Export, UsersTextStaysText) {
    const std::vector<std::string> texts = svgTexts();
    EXPECT_THAT(texts, Contains("<b>a&b %1.json · decode"));
    EXPECT_THAT(texts, Contains(HasSubstr("first at /a&b")));
    EXPECT_THAT(texts, Contains(HasSubstr("bad <token>↵at")));
}

TEST_F(Export, SaysASharedReasonOnceAndAToolchainOnce) {
    std::vector<Result>& results = report.groups.front().results;
    results[0].outcome = results[2].outcome;
    results[0].engine.version = results[0].engine.toolchain;
    const std::vector<std::string> texts = svgTexts();
    EXPECT_THAT(texts, Contains(HasSubstr("first at /a&b")).Times(1));
    EXPECT_THAT(texts, Contains("libslow cc 45.6"));
}

TEST_F(Export, ACpuShareFromFewSamplesIsMarkedRough) {
    report.groups.front().results[0].cpu = CpuShare{.samplesByCategory = {3, 1}, .samples = 4};
    EXPECT_THAT(svgTexts({.chart = "cpu"}), IsSupersetOf({"~75%", "63%", "rough: few samples"}));
}

TEST_F(Export, OneChartLeavesTheOthersOut) {
    const std::vector<std::string> texts = svgTexts({.chart = "latency"});
    EXPECT_THAT(texts, IsSupersetOf({"Latency", "slow#2", "quick ≈"}));
    EXPECT_THAT(texts, Contains(HasSubstr("changes some of the values")));
    EXPECT_THAT(texts, Not(Contains("Throughput")));
}

TEST_F(Export, AnInterruptedRunSaysSo) {
    report.summary.state = RunState::Interrupted;
    EXPECT_THAT(svgTexts(), Contains(HasSubstr("interrupted")));
}

TEST_F(Export, AGroupWithoutFiguresStillExports) {
    report.groups.front().ranking = {1, 4};
    for (Result& result : report.groups.front().results) {
        result.throughput.reset();
        result.latency.reset();
        result.cpu.reset();
    }
    EXPECT_THAT(svgTexts({.logScale = true}), Contains("failed"));
}

TEST_F(Export, PdfIsOnePageOfThatSizeWithFontsAndNoBitmap) {
    const std::string pdf = test::contentOf(write("out.PDF", {.width = 1200, .height = 600}));
    EXPECT_THAT(pdf, testing::StartsWith("%PDF-"));
    EXPECT_THAT(pdf.substr(pdf.find("/MediaBox"), 60), testing::ContainsRegex("/MediaBox \\[0 0 900[.0]* 450[.0]*\\]"));
    EXPECT_THAT(pdf, HasSubstr("/Count 1\n"));
    EXPECT_THAT(pdf, HasSubstr("/ToUnicode"));
    EXPECT_THAT(pdf, Not(HasSubstr("/Subtype /Image")));
}

TEST_F(Export, RefusesBadRequestsAndWritesNothing) {
    EXPECT_THROW(write("out.bmp"), InputError);
    EXPECT_THROW(write("out.png", {.chart = "pie"}), InputError);
    EXPECT_THROW(write("out.svg", {.width = -5}), InputError);
    EXPECT_THROW(write("out.png", {.height = 1'000'000}), InputError);
    EXPECT_THROW(write("out.png", {.scale = 0}), InputError);
    EXPECT_THROW(write("out.png", {.width = 10'000, .height = 10'000, .scale = 8}), InputError);
    EXPECT_THROW(write("missing/out.png"), Error);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(Colours, TwentyEnginesAndTheirRepeatsAllDiffer) {
    for (const bool dark : {false, true}) {
        std::set<QRgb> colors;
        for (int order = 0; order < 20; ++order) {
            for (int repeat = 0; repeat < 3; ++repeat) {
                colors.insert(Theme::of(dark).engineColor(order, repeat).rgb());
            }
        }
        EXPECT_EQ(colors.size(), 60U);
    }
}

}  // namespace
}  // namespace jsongauge::ui

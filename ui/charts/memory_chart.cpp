#include "core/report/units.h"
#include "ui/charts/axis_ticker.h"
#include "ui/charts/row_chart.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

constexpr double memoryLabelGap = 6;

struct Quantity {
    const char* title = nullptr;
    const char* subtitle = nullptr;
    std::optional<double> CodecFigures::* figure = nullptr;
    std::string (*format)(double) = nullptr;
    QString (*tickLabel)(double) = nullptr;
};

QString textOf(std::optional<double> value, std::string (*format)(double)) {
    return toQt(value ? format(*value) : dash);
}

/// A bar for one memory figure of each result.
class MemoryChart : public RowChart {
public:
    explicit MemoryChart(const Quantity& quantity) : quantity_(quantity) {}

    QString title() const override { return quantity_.title; }

protected:
    std::vector<LegendEntry> markEntries() const override {
        if (measuring() || std::ranges::all_of(group().results, [&](const Result& each) { return hasFigure(each); })) {
            return {};
        }
        return {signEntry(dash, "unknown", theme())};
    }

    QString subtitle() const override { return quantity_.subtitle; }
    QString tickLabel(double value) const override { return quantity_.tickLabel(value); }
    bool hasFigure(const Result& result) const override { return figureOf(result).has_value(); }

    std::optional<QCPRange> fittingRange(double axisPixels) const override {
        std::optional<double> highest;
        double labelRoom = 0;
        for (const Result& result : group().results) {
            highest = std::max(highest, figureOf(result));
            labelRoom = std::max(labelRoom, textWidth(labelOf(result), chartFont(11, true)) + memoryLabelGap);
        }
        if (!highest) {
            return std::nullopt;
        }
        // Shorter than 10, the axis would have ticks at fractions of a byte.
        return QCPRange(0, std::max(*highest, 10.0) * axisPixels / std::max(axisPixels - labelRoom, axisPixels / 3));
    }

    void drawRow(QPainter& painter, const Result& result, const QRectF& row) const override {
        QRectF bar = barBand(row);
        bar.setRight(std::max(pixelOf(*figureOf(result)), bar.left() + 1));
        drawBar(painter, bar, theme().seriesColor(result), isStream(result), theme());
        const double width = textWidth(labelOf(result), chartFont(11, true));
        if (bar.right() + memoryLabelGap + width <= viewport().width()) {
            drawLabel(painter, {bar.right() + memoryLabelGap, bar.top(), width, bar.height()}, labelOf(result),
                      chartFont(11, true), theme().text);
        } else {
            drawTags(painter, {bar.left() + 4, bar.center().y()}, {{labelOf(result), theme().text}}, theme());
        }
    }

    Facts factsOf(const Result& result) const override {
        const CodecFigures& codec = result.codec;
        return {{"Peak RSS above the corpus", textOf(codec.peakRssBytes, formatBytes)},
                {"Bytes per operation", textOf(codec.allocatedBytes, formatBytes)},
                {"Allocations per operation", textOf(codec.allocations, formatAverage)},
                {"GC cycles per operation", codec.gcCycles ? toQt(formatNumber(*codec.gcCycles)) : QString()},
                {"GC pause per operation", codec.gcPauseNs ? durationOrDash(codec.gcPauseNs) : QString()}};
    }

private:
    std::optional<double> figureOf(const Result& result) const { return result.codec.*quantity_.figure; }
    QString labelOf(const Result& result) const { return textOf(figureOf(result), quantity_.format); }

    Quantity quantity_;
};

}  // namespace

std::unique_ptr<Chart> makePeakRssChart() {
    return std::make_unique<MemoryChart>(
        Quantity{"Peak RSS", "lower is better", &CodecFigures::peakRssBytes, formatBytes, tickBytes});
}

std::unique_ptr<Chart> makeBytesChart() {
    return std::make_unique<MemoryChart>(
        Quantity{"Bytes allocated", "per operation", &CodecFigures::allocatedBytes, formatBytes, tickBytes});
}

std::unique_ptr<Chart> makeAllocationsChart() {
    return std::make_unique<MemoryChart>(
        Quantity{"Allocations", "per operation", &CodecFigures::allocations, formatAverage, plainNumber});
}

}  // namespace jsongauge::ui

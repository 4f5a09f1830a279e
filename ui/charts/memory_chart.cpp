#include "core/analysis/report/units.h"
#include "ui/charts/axis_ticker.h"
#include "ui/charts/row_chart.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

constexpr double memoryLabelGap = 6;

struct Quantity {
    const char* title = nullptr;
    const char* subtitle = nullptr;
    std::string_view key;
    QString (*tickLabel)(double) = nullptr;
};

/// A bar for one memory figure of each result.
class MemoryChart : public RowChart {
public:
    explicit MemoryChart(const Quantity& quantity)
        : quantity_(quantity), metric_(*std::ranges::find(metrics, quantity.key, &Metric::key)) {}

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
        drawBar(painter, bar, colorOf(result), isStream(result), theme());
        const double width = textWidth(labelOf(result), chartFont(11, true));
        if (bar.right() + memoryLabelGap + width <= viewport().width()) {
            drawLabel(painter, {bar.right() + memoryLabelGap, bar.top(), width, bar.height()}, labelOf(result),
                      chartFont(11, true), theme().text);
        } else {
            drawTags(painter, {bar.left() + 4, bar.center().y()}, {{labelOf(result), theme().text}}, theme());
        }
    }

    Facts factsOf(const Result& result) const override {
        Facts facts;
        for (const Metric& each : metrics) {
            if (const std::optional<double> value = result.figure(each.key); value && each.replyField != nullptr) {
                facts.emplace_back(each.meaning, toQt(formatMetric(each, value)));
            }
        }
        return facts;
    }

private:
    std::optional<double> figureOf(const Result& result) const { return result.figure(metric_.key); }
    QString labelOf(const Result& result) const { return toQt(formatMetric(metric_, figureOf(result))); }

    Quantity quantity_;
    const Metric& metric_;
};

}  // namespace

std::unique_ptr<Chart> makePeakRssChart() {
    return std::make_unique<MemoryChart>(Quantity{"Peak RSS", "lower is better", metric::peakRssBytes, tickBytes});
}

std::unique_ptr<Chart> makeBytesChart() {
    return std::make_unique<MemoryChart>(Quantity{"Bytes allocated", "per operation", metric::bytesPerOp, tickBytes});
}

std::unique_ptr<Chart> makeAllocationsChart() {
    return std::make_unique<MemoryChart>(Quantity{"Allocations", "per operation", metric::allocsPerOp, plainNumber});
}

}  // namespace jsongauge::ui

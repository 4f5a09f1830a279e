#include <cmath>
#include <ranges>

#include "core/analysis/report/units.h"
#include "ui/charts/axis_ticker.h"
#include "ui/charts/row_chart.h"

namespace jsongauge::ui {
namespace {

constexpr double timeLabelGap = 8;
/// More would only darken the same pixels.
constexpr std::size_t mostTicks = 200;

Interval extentOf(const Result& result) {
    Interval extent{result.nsPerOp->median, result.nsPerOp->median};
    for (const double nanoseconds : std::views::values(result.costByRound)) {
        extent = {std::min(extent.low, nanoseconds), std::max(extent.high, nanoseconds)};
    }
    return extent;
}

/// Each sample of an imported benchmark, and their median. A sample is a mean over many operations, so this is no
/// distribution of latencies.
class TimeChart : public RowChart {
public:
    QString title() const override { return "Time"; }

protected:
    std::vector<LegendEntry> markEntries() const override {
        return {{"median", [this](QPainter& painter,
                                  const QRectF& box) { drawMedian(painter, box.center(), theme().mutedText); }},
                {"sample", [this](QPainter& painter, const QRectF& box) { drawSample(painter, box.center()); }}};
    }

    QString subtitle() const override { return "per operation, lower is better"; }
    QString tickLabel(double value) const override { return tickDuration(value); }
    bool hasFigure(const Result& result) const override { return result.nsPerOp.has_value(); }

    std::optional<QCPRange> fittingRange(double axisPixels) const override {
        std::optional<QCPRange> range;
        for (const Result& result : group().results) {
            if (hasFigure(result)) {
                const Interval extent = extentOf(result);
                const QCPRange own(std::max(extent.low, 1e-3), std::max(extent.high, 1e-3));
                range = range ? range->expanded(own) : own;
            }
        }
        if (!range) {
            return range;
        }
        const double labelRoom = textWidth("88.8 ms", chartFont(11, true)) + timeLabelGap;
        const double stretch = axisPixels / std::max(axisPixels - labelRoom, axisPixels / 3);
        const double lower = range->lower / 1.4;
        return view().logScale ? QCPRange(lower, lower * std::pow(range->upper / lower, stretch))
                               : QCPRange(0, range->upper * stretch);
    }

    void drawRow(QPainter& painter, const Result& result, const QRectF& row) const override {
        const double y = barBand(row).center().y();
        const std::size_t stride = result.costByRound.size() / mostTicks + 1;
        for (const auto& [round, nanoseconds] : result.costByRound) {
            if (round % stride == 0 && inView(nanoseconds)) {
                drawSample(painter, {pixelOf(nanoseconds), y});
            }
        }
        if (const double median = result.nsPerOp->median; inView(median)) {
            drawMedian(painter, {pixelOf(median), y}, colorOf(result));
            const double width = textWidth(durationOrDash(median), chartFont(11, true));
            const double left = std::min(pixelOf(extentOf(result).high) + timeLabelGap, viewport().width() - width - 2);
            drawLabel(painter, {left, y - 7, width, 14}, durationOrDash(median), chartFont(11, true), theme().text);
        }
    }

    Facts factsOf(const Result& result) const override {
        const Interval extent = extentOf(result);
        return {{"Median", durationOrDash(result.nsPerOp->median)},
                {"Fastest sample", durationOrDash(extent.low)},
                {"Slowest sample", durationOrDash(extent.high)},
                {"Samples", toQt(formatCount(result.samples))}};
    }

private:
    void drawSample(QPainter& painter, QPointF centre) const {
        painter.setPen(QPen(theme().mutedText, 1));
        painter.drawLine(centre - QPointF(0, 6), centre + QPointF(0, 6));
    }

    void drawMedian(QPainter& painter, QPointF centre, const QColor& color) const {
        painter.setPen(QPen(theme().surface, 1));
        painter.setBrush(color);
        painter.drawEllipse(centre, 4.5, 4.5);
    }
};

}  // namespace

std::unique_ptr<Chart> makeTimeChart() {
    return std::make_unique<TimeChart>();
}

}  // namespace jsongauge::ui

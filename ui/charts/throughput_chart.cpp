#include <cmath>

#include "core/analysis/report/units.h"
#include "core/model/names.h"
#include "ui/charts/axis_ticker.h"
#include "ui/charts/imported_charts.h"
#include "ui/charts/row_chart.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

constexpr double barLabelGap = 6;
/// To the right of the plot.
constexpr int ratioColumnWidth = 62;

Interval extentOf(const Estimate& estimate) {
    const Interval interval = estimate.interval.value_or(Interval{estimate.median, estimate.median});
    return {std::min(interval.low, estimate.median), std::max(interval.high, estimate.median)};
}

QString valueLabel(const Result& result) {
    return toQt(formatNumber(result.throughput->median));
}

double labelsWidth(const Result& result) {
    return barLabelGap + textWidth(valueLabel(result), chartFont(11, true));
}

/// Bars with their intervals. On a logarithmic axis a bar's length would mean nothing, so there it draws dots.
class ThroughputChart : public RowChart {
public:
    QString title() const override { return "Throughput"; }

protected:
    std::vector<LegendEntry> markEntries() const override {
        std::vector<LegendEntry> entries;
        entries.push_back({"95% interval", [this](QPainter& painter, const QRectF& box) {
                               drawWhisker(painter, box.left() + 1, box.right() - 1, box.center().y(), theme().text);
                           }});
        return entries;
    }

    QString subtitle() const override {
        return oneLine(group().throughputUnit) + (comparesP99() ? ", at a fixed rate" : ", higher is better");
    }
    QMargins ownMargins() const override { return {0, 0, hasRatios() ? ratioColumnWidth : 0, 0}; }

    void drawData(QPainter& painter) const override {
        RowChart::drawData(painter);
        if (hasRatios()) {
            drawLabel(painter, ratioBox({0, 3, 0, headingHeight - 4}), isToday() ? "vs today" : "speed-up",
                      chartFont(10), theme().mutedText, Qt::AlignRight);
        }
    }

    QString tickLabel(double value) const override { return plainNumber(value); }
    bool hasFigure(const Result& result) const override { return result.throughput.has_value(); }

    std::optional<QCPRange> fittingRange(double axisPixels) const override {
        std::optional<QCPRange> range;
        double labelRoom = 0;
        for (const Result& result : group().results) {
            if (result.throughput && result.throughput->median > 0) {
                // An early interval can be very wide, and must not squeeze all the bars.
                const double median = result.throughput->median;
                const Interval extent = extentOf(*result.throughput);
                const QCPRange own(std::max(extent.low, median / 1.5), std::min(extent.high, median * 1.5));
                range = range ? range->expanded(own) : own;
                labelRoom = std::max(labelRoom, labelsWidth(result) - rightPadding + 8);
            }
        }
        if (!range) {
            return range;
        }
        const double stretch = axisPixels / std::max(axisPixels - labelRoom, axisPixels / 3);
        if (!view().logScale) {
            return QCPRange(0, withRoomForTags(range->upper * stretch, axisPixels));
        }
        const double lower = range->lower / 1.4;
        return QCPRange(lower, lower * std::pow(range->upper / lower, stretch));
    }

    void drawRow(QPainter& painter, const Result& result, const QRectF& row) const override {
        const Estimate& estimate = *result.throughput;
        const QColor color = colorOf(result);
        const double y = barBand(row).center().y();
        const Interval extent = extentOf(estimate);
        double left = pixelOf(extent.low);
        double right = pixelOf(extent.high);
        if (!view().logScale) {
            QRectF bar = barBand(row);
            bar.setRight(std::max(pixelOf(estimate.median), bar.left() + 1));
            drawBar(painter, bar, color, isStream(result), theme());
            if (isLossy(result)) {
                drawStripes(painter, bar, isStream(result) ? color : blend(color, theme().surface, 0.65));
            }
        }
        if (estimate.interval && right > left) {
            drawWhisker(painter, left, right, y, theme().text);
        }
        if (view().logScale && inView(estimate.median)) {
            const double x = pixelOf(estimate.median);
            painter.setPen(QPen(color, 2));
            painter.setBrush(isLossy(result) || isStream(result) ? theme().surface : color);
            painter.drawEllipse(QPointF(x, y), 4, 4);
            left = std::min(left, x - 5);
            right = std::max(right, x + 5);
        }
        drawLabels(painter, result, barBand(row), left, right);
        if (hasRatios()) {
            const bool picked = subject().report->answer && subject().report->answer->pick == result.cell.series;
            drawLabel(painter, ratioBox(row),
                      result.isBaseline ? (isToday() ? "today" : "reference") : shortRatioText(result.vsBaseline),
                      chartFont(11, picked), picked ? theme().accent : theme().mutedText, Qt::AlignRight);
        }
    }

    Facts factsOf(const Result& result) const override {
        const QString unit = " " + toQt(group().throughputUnit);
        const auto& interval = result.throughput->interval;
        return {
            {"Median", valueLabel(result) + unit},
            {"95% interval", interval ? intervalText(interval) + unit : "too few rounds"},
            {"One operation", result.nsPerOp && !result.load() ? durationOrDash(result.nsPerOp->median) : QString()},
            {"Compared", comparesP99() ? QString() : comparisonText(result)},
            {isImported(group()) ? "Samples"
             : result.load()     ? "Rounds"
                                 : "Processes",
             QString::number(result.samples)}};
    }

private:
    bool hasRatios() const { return !comparesP99() && group().results.size() > 1; }
    bool isToday() const {
        return isQuestion(subject().report->plan) || subject().report->migration ||
               subject().report->summary.kind == RunKind::Load;
    }

    QRectF ratioBox(const QRectF& row) const {
        return {viewport().width() - ratioColumnWidth - 14.0, row.top(), ratioColumnWidth + 8.0, row.height()};
    }

    /// Lengthens a linear axis until each row's tags fit after its figures, or else in its bar, clear of the whisker.
    double withRoomForTags(double upper, double axisPixels) const {
        const auto fits = [&](const Result& result) {
            const double width = tagsWidth(tagsOf(result));
            if (!result.throughput || width == 0) {
                return true;
            }
            const Interval extent = extentOf(*result.throughput);
            const double after = axisPixels * (1 - extent.high / upper) + rightPadding - 4;
            return labelsWidth(result) + barLabelGap + width <= after || width + 4 <= axisPixels * extent.low / upper;
        };
        for (int step = 0; step < 12 && !std::ranges::all_of(group().results, fits); ++step) {
            upper *= 1.04;
        }
        return upper;
    }

    /// Beside the marks, which reach from `left` to `right`.
    void drawLabels(QPainter& painter, const Result& result, const QRectF& band, double left, double right) const {
        const double edge = viewport().width() - ownMargins().right() - 2;
        const double y = band.center().y();
        std::vector<Tag> tags = tagsOf(result);
        if (right + labelsWidth(result) <= edge) {
            const QRectF box(QPointF(right + barLabelGap, band.top()), QPointF(edge, band.bottom()));
            drawLabel(painter, box, valueLabel(result), chartFont(11, true), theme().text);
            right += labelsWidth(result);
        } else {
            tags.insert(tags.begin(), {valueLabel(result), theme().text});
            right = edge;
        }
        // What does not fit after the figures goes before the marks, which are then far enough to the right.
        const double width = tagsWidth(tags);
        const double before = view().logScale ? std::max(band.left(), left - width) : band.left() + 4;
        drawTags(painter, {right + barLabelGap + width <= edge ? right + barLabelGap : before, y}, tags, theme());
    }

    std::vector<Tag> tagsOf(const Result& result) const {
        std::vector<Tag> tags;
        if (result.outcome && result.outcome->verdict != Verdict::Exact && !isLossy(result)) {
            tags.push_back({verdictText(result.outcome->verdict), theme().verdictColor(result.outcome->verdict)});
        }
        if (result.load() && result.load()->errors > 0) {
            tags.push_back({toQt(formatCount(result.load()->errors, "error")), theme().danger});
        }
        if (limitedByGenerator(result)) {
            tags.push_back({"generator-limited", theme().warning});
        }
        if (result.load() && result.throughput && !keepsRate(result)) {
            tags.push_back({"fell behind", theme().danger});
        }
        if (!result.engine.caveat.empty()) {
            tags.push_back({oneLine(result.engine.caveat), theme().mutedText});
        }
        return tags;
    }
};

}  // namespace

std::unique_ptr<Chart> makeThroughputChart() {
    return std::make_unique<ThroughputChart>();
}

}  // namespace jsongauge::ui

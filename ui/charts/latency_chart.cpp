#include <array>
#include <cmath>

#include "core/analysis/report/units.h"
#include "ui/charts/axis_ticker.h"
#include "ui/charts/imported_charts.h"
#include "ui/charts/row_chart.h"

namespace jsongauge::ui {
namespace {

constexpr double latencyLabelGap = 7;
/// To the right of the plot, for what an open loop is compared by.
constexpr int callWidth = 72;
constexpr std::array<const char*, 3> percentileNames{"p50", "p95", "p99"};

std::array<std::optional<double>, 3> percentilesOf(const Latency& latency) {
    return {latency.p50Ns, latency.p95Ns, latency.p99Ns};
}

/// Other tools give percentiles and no histogram.
bool hasHistogram(const Latency& latency) {
    return latency.histogramNs.count() > 0;
}

/// One stalled operation must not decide the scale, so it ends at p99.
Interval bulkOf(const Latency& latency) {
    return hasHistogram(latency)
               ? Interval{latency.histogramNs.quantile(0), latency.histogramNs.quantile(0.99)}
               : Interval{latency.p50Ns, latency.p99Ns.value_or(latency.p95Ns.value_or(latency.p50Ns))};
}

/// Blurs by about a pixel and a half, which hides the edges of the histogram's buckets.
void smooth(std::vector<double>& columns) {
    for (int pass = 0; pass < 4; ++pass) {
        double previous = 0;
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const double next = index + 1 < columns.size() ? columns[index + 1] : 0;
            previous = std::exchange(columns[index], (previous + 2 * columns[index] + next) / 4);
        }
    }
}

/// Each engine's distribution as a ridge, with its percentiles beneath it.
class LatencyChart : public RowChart {
public:
    QString title() const override { return "Latency"; }

protected:
    std::vector<LegendEntry> markEntries() const override {
        std::vector<LegendEntry> entries;
        if (!isImported(group())) {
            entries.push_back({"distribution", [this](QPainter& painter, const QRectF& box) {
                                   drawRidge(painter, box, {0, 1, 4, 8, 10, 8, 5, 3, 2, 1.4, 1, 0.6, 0.3, 0},
                                             theme().mutedText);
                               }});
        }
        for (std::size_t rank = 0; rank < percentileNames.size(); ++rank) {
            entries.push_back({percentileNames[rank], [this, rank](QPainter& painter, const QRectF& box) {
                                   drawPercentile(painter, box.center() + QPointF(3, 0), rank);
                               }});
        }
        if (comparesP99()) {
            entries.push_back(signEntry("→", "p99 of a typical round", theme()));
        }
        return entries;
    }

    QString subtitle() const override {
        const bool load = !group().results.empty() && group().results.front().load();
        return comparesP99() ? "per request" : load ? "per request, p50 labelled" : "per operation, p50 labelled";
    }

    QMargins ownMargins() const override { return {0, 0, comparesP99() ? callWidth : 0, 0}; }
    QString tickLabel(double value) const override { return tickDuration(value); }
    bool hasFigure(const Result& result) const override { return result.latency.has_value(); }

    std::optional<QCPRange> fittingRange(double axisPixels) const override {
        std::optional<QCPRange> range;
        for (const Result& result : group().results) {
            if (hasFigure(result)) {
                const Interval bulk = bulkOf(*result.latency);
                const QCPRange own(std::max(1.0, bulk.low), std::max(1.0, bulk.high));
                range = range ? range->expanded(own) : own;
            }
        }
        if (!range) {
            return range;
        }
        if (!view().logScale) {
            return QCPRange(0, range->upper * 1.05);
        }
        // Room on the left for the fastest engine's label.
        const double labelWidth = comparesP99() ? 0 : textWidth("88.8 ms", chartFont(11));
        const double labelShare = std::min(0.4, (labelWidth + latencyLabelGap) / axisPixels);
        const double upper = range->upper * std::max(1.1, std::pow(range->upper / range->lower, 0.04));
        return QCPRange(upper / std::pow(upper / range->lower, 1 / (1 - labelShare)), upper);
    }

    void drawRow(QPainter& painter, const Result& result, const QRectF& row) const override {
        const Latency& latency = *result.latency;
        if (!hasHistogram(latency)) {
            drawPercentilesAlone(painter, result, row);
            return;
        }
        const double ridgeHeight = std::min(row.height() - 9, 40.0);
        const QRectF ridge(row.left(), std::round(row.center().y() - ridgeHeight / 2 - 3), row.width(), ridgeHeight);
        const QColor color = colorOf(result);
        const double fastest = pixelOf(latency.histogramNs.quantile(0));
        const double slowest = pixelOf(latency.histogramNs.quantile(1));
        drawRidge(painter, ridge, columnsOf(latency.histogramNs, row), color, isStream(result));
        painter.setPen(QPen(color, 1, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(fastest, ridge.bottom()), QPointF(slowest, ridge.bottom()));

        const auto percentiles = percentilesOf(latency);
        for (std::size_t rank = percentiles.size(); rank-- > 0;) {
            if (percentiles[rank] && inView(*percentiles[rank])) {
                drawPercentile(painter, {pixelOf(*percentiles[rank]), ridge.bottom() + 3}, rank);
            }
        }
        if (comparesP99()) {
            drawCall(painter, result, row);
            return;
        }

        const QString label = durationOrDash(latency.p50Ns);
        const double width = textWidth(label, chartFont(11));
        if (const double before = fastest - width - latencyLabelGap; before >= row.left() - 1) {
            drawLabel(painter, {before, ridge.top(), width, ridgeHeight + 6}, label, chartFont(11), theme().text);
        } else if (inView(latency.p50Ns)) {
            // After the bulk of the distribution, above its tail.
            const double after = pixelOf(latency.histogramNs.quantile(0.85)) + latencyLabelGap;
            const double left = std::min(after, row.right() + rightPadding - width - 2);
            drawLabel(painter, {left, ridge.bottom() - 15, width, 14}, label, chartFont(11), theme().text);
        }
    }

    Facts factsOf(const Result& result) const override {
        const Latency& latency = *result.latency;
        if (!hasHistogram(latency)) {
            return {{"p50", durationOrDash(latency.p50Ns)},
                    {"p95", durationOrDash(latency.p95Ns)},
                    {"p99", durationOrDash(latency.p99Ns)}};
        }
        const QString things = result.load() ? "Requests" : "Operations";
        const auto orWhyNot = [&](std::optional<double> value) {
            return value ? durationOrDash(value) : "too few " + things.toLower();
        };
        Facts facts{{"p50", durationOrDash(latency.p50Ns)},
                    {"p95", orWhyNot(latency.p95Ns)},
                    {"p99", orWhyNot(latency.p99Ns)},
                    {"Fastest", durationOrDash(latency.histogramNs.quantile(0))},
                    {"Slowest", durationOrDash(latency.histogramNs.quantile(1))},
                    {things, toQt(formatCount(latency.histogramNs.count()))}};
        if (rankedByP99(result)) {
            facts.emplace_back("p99 of a typical round", durationOrDash(result.load()->roundP99Ns->median));
            facts.emplace_back("Compared", comparisonText(result));
        }
        return facts;
    }

private:
    void drawPercentilesAlone(QPainter& painter, const Result& result, const QRectF& row) const {
        const Interval bulk = bulkOf(*result.latency);
        const double y = barBand(row).center().y();
        painter.setPen(QPen(colorOf(result), 10, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(pixelOf(bulk.low), y), QPointF(pixelOf(bulk.high), y));
        const auto percentiles = percentilesOf(*result.latency);
        for (std::size_t rank = 0; rank < percentiles.size(); ++rank) {
            if (percentiles[rank] && inView(*percentiles[rank])) {
                drawPercentile(painter, {pixelOf(*percentiles[rank]), y}, rank);
            }
        }
        const QString label = durationOrDash(bulk.low);
        const double width = textWidth(label, chartFont(11));
        const double before = pixelOf(bulk.low) - width - latencyLabelGap - 2;
        const double left = before >= row.left() - 8 ? before : pixelOf(bulk.high) + latencyLabelGap + 2;
        drawLabel(painter, {left, y - 7, width, 14}, label, chartFont(11), theme().text);
    }

    void drawCall(QPainter& painter, const Result& result, const QRectF& row) const {
        QRectF box(row.right() + latencyLabelGap, row.center().y() - 7, callWidth + rightPadding - latencyLabelGap, 14);
        if (!rankedByP99(result)) {
            drawLabel(painter, box, dash, chartFont(11), theme().mutedText);
            return;
        }
        if (row.height() >= 25) {
            const QString call =
                !result.vsBaseline || result.vsBaseline->call != Call::Unresolved ? comparisonText(result) : "not sure";
            drawLabel(painter, box.translated(0, 6), call, chartFont(10),
                      result.isBaseline ? theme().accent : theme().mutedText);
            box.translate(0, -6);
        }
        drawLabel(painter, box, "p99 " + durationOrDash(result.load()->roundP99Ns->median), chartFont(11, true),
                  theme().text);
    }

    /// How many operations fall in each column of pixels.
    std::vector<double> columnsOf(const Histogram& histogram, const QRectF& row) const {
        std::vector<double> columns(static_cast<std::size_t>(std::max(1.0, row.width())));
        const int last = static_cast<int>(columns.size()) - 1;
        const auto columnOf = [&](double value) { return std::clamp(qFloor(pixelOf(value) - row.left()), 0, last); };
        for (const Histogram::Bucket& bucket : histogram.buckets()) {
            if (inView(bucket.middle())) {
                const int from = columnOf(static_cast<double>(bucket.lowest) - 0.5);
                const int to = std::max(from + 1, columnOf(static_cast<double>(bucket.highest) + 0.5));
                for (int column = from; column < to; ++column) {
                    columns[column] += static_cast<double>(bucket.count) / (to - from);
                }
            }
        }
        smooth(columns);
        return columns;
    }

    void drawRidge(QPainter& painter, const QRectF& box, const std::vector<double>& columns, const QColor& color,
                   bool hollow = false) const {
        const double peak = std::ranges::max(columns);
        if (peak <= 0) {
            return;
        }
        // Only from the first operation to the last: PDF readers show a shape of no height as a line.
        const auto filled = [](double count) { return count > 0; };
        const auto first = std::ranges::find_if(columns, filled) - columns.begin();
        const auto end = columns.rend() - std::find_if(columns.rbegin(), columns.rend(), filled);
        QPolygonF outline;
        outline << QPointF(box.left() + static_cast<double>(first), box.bottom());
        for (auto index = first; index < end; ++index) {
            outline << QPointF(box.left() + static_cast<double>(index) + 0.5,
                               box.bottom() - box.height() * columns[index] / peak);
        }
        outline << QPointF(box.left() + static_cast<double>(end), box.bottom());
        painter.setPen(hollow ? QPen(color, 1.2) : QPen(Qt::NoPen));
        painter.setBrush(hollow ? paleColor(color, theme()) : color);
        painter.drawPolygon(outline);
    }

    /// A dot, a hollow diamond and a triangle, which stay apart where they overlap.
    void drawPercentile(QPainter& painter, QPointF centre, std::size_t rank) const {
        painter.setPen(QPen(theme().text, 1));
        painter.setBrush(rank == 1 ? theme().surface : theme().text);
        if (rank == 0) {
            painter.drawEllipse(centre, 2, 2);
        } else if (rank == 1) {
            painter.drawPolygon(QPolygonF{{0, -2.8}, {2.8, 0}, {0, 2.8}, {-2.8, 0}}.translated(centre));
        } else {
            painter.drawPolygon(QPolygonF{{0, -2.3}, {2.4, 2.2}, {-2.4, 2.2}}.translated(centre));
        }
    }
};

}  // namespace

std::unique_ptr<Chart> makeLatencyChart() {
    return std::make_unique<LatencyChart>();
}

}  // namespace jsongauge::ui

#include <cmath>

#include "core/analysis/report/units.h"
#include "ui/charts/axis_ticker.h"
#include "ui/charts/label_layout.h"
#include "ui/charts/line_chart.h"
#include "ui/charts/series.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

/// RSS is counted in pages, and a logarithmic axis has no 0, so anything less is drawn at one page.
constexpr double pageBytes = 4096;

Facts factsOf(const Result& result) {
    Facts facts{{"Throughput", toQt(formatNumber(result.throughput->median)) + " MB/s"},
                {"Peak RSS above the corpus", toQt(formatBytes(*result.figure(metric::peakRssBytes)))},
                {"Beaten on both", result.unbeaten() ? "by no engine" : "yes"},
                {"Verdict", outcomeText(result)}};
    addQualifications(facts, result);
    return facts;
}

/// Speed against peak RSS. Each engine is a curve of one labelled point.
class TradeoffChart : public LineChart {
public:
    QString title() const override { return "Trade-off"; }
    int heightInRows() const override { return 14; }

    std::vector<LegendEntry> legendEntries() const override {
        std::vector<LegendEntry> entries = LineChart::legendEntries();
        // The points carry their own names.
        std::erase_if(entries, [](const LegendEntry& entry) { return !entry.series.empty(); });
        return entries;
    }

protected:
    QString subtitle() const override { return "speed against memory; higher and further left is better"; }
    QString tickLabel(double value) const override { return tickBytes(value); }

    Plot makePlot() const override {
        Panel panel{.title = "throughput, MB/s", .tickLabel = plainNumber};
        for (const std::size_t index : group().ranking) {
            const Result& result = group().results[index];
            if (!result.throughput || !result.figure(metric::peakRssBytes)) {
                continue;
            }
            const double peak = *result.figure(metric::peakRssBytes);
            Curve& curve = panel.curves.emplace_back(curveOf(result));
            curve.name += peak < pageBytes ? toQt(" (" + formatBytes(peak) + ")") : QString();
            curve.dashed = false;
            curve.points = {{.x = std::max(peak, pageBytes),
                             .y = result.throughput->median,
                             .ringed = result.unbeaten(),
                             .interval = result.throughput->interval}};
            curve.describe = [&result](std::size_t /*source*/) { return factsOf(result); };
        }
        return {.xTitle = "peak RSS above the loaded corpus, log scale",
                .logX = true,
                .dotRadius = 3.5,
                .ringMeaning = "unbeaten: no engine is faster at the same peak RSS or less",
                .panels = {std::move(panel)}};
    }

    std::optional<QCPRange> fittingRange(double axisPixels) const override {
        const std::optional<QCPRange> range = LineChart::fittingRange(axisPixels);
        if (!range) {
            return range;
        }
        // Room for the labels of the outermost points.
        const double air = std::pow(range->upper / range->lower, 0.08);
        return QCPRange(range->lower / air, range->upper * air);
    }

    void drawData(QPainter& painter) const override {
        for (const auto& [curve, place] : labels()) {
            if (place.leader) {
                painter.setPen(QPen(curve->color, 0.8));
                painter.drawLine(*place.leader);
            }
            if (highlight() != nullptr && (highlight()->selects(curve->series) || highlight()->hovers(curve->series))) {
                painter.fillRect(place.box.adjusted(-2, 0, 2, 0), theme().selection);
            }
            drawLabel(painter, place.box, curve->name, fontOf(*curve), theme().text);
        }
        LineChart::drawData(painter);
    }

    QString tooltipAt(QPointF position) const override {
        const Curve* curve = labelledAt(position);
        return curve != nullptr ? tooltipHtml(toQt(curve->series), curve->describe(0)) : LineChart::tooltipAt(position);
    }

    std::string seriesAt(QPointF position) const override {
        const Curve* curve = labelledAt(position);
        return curve != nullptr ? curve->series : LineChart::seriesAt(position);
    }

private:
    static QFont fontOf(const Curve& curve) { return chartFont(11, curve.points.front().ringed); }

    std::vector<std::pair<const Curve*, PlacedLabel>> labels() const {
        if (plot().panels.empty()) {
            return {};
        }
        const PanelScale scale = scaleOf(0);
        std::vector<const Curve*> curves;
        std::vector<LabelRequest> requests;
        for (const Curve& curve : plot().panels.front().curves) {
            if (inView(curve.points.front().x)) {
                curves.push_back(&curve);
                requests.push_back({scale.pixelOf(curve.points.front()), {textWidth(curve.name, fontOf(curve)), 13}});
            }
        }
        const std::vector<std::optional<PlacedLabel>> places = placeLabels(requests, scale.area());
        std::vector<std::pair<const Curve*, PlacedLabel>> placed;
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (const std::optional<PlacedLabel>& place = places[index]) {
                placed.emplace_back(curves[index], *place);
            }
        }
        return placed;
    }

    const Curve* labelledAt(QPointF position) const {
        for (const auto& [curve, place] : labels()) {
            if (place.box.contains(position)) {
                return curve;
            }
        }
        return nullptr;
    }
};

}  // namespace

std::unique_ptr<Chart> makeTradeoffChart() {
    return std::make_unique<TradeoffChart>();
}

}  // namespace jsongauge::ui

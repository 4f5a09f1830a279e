#include "ui/charts/line_chart.h"

#include <span>

#include "ui/charts/series.h"

namespace jsongauge::ui {
namespace {

constexpr int yAxisWidth = 66;
constexpr int xTitleHeight = 12;
constexpr double panelGap = 16;
constexpr double reach = 14;

double distanceToLine(QPointF position, QPointF from, QPointF to) {
    const QPointF along = to - from;
    const double share =
        QPointF::dotProduct(position - from, along) / std::max(1e-9, QPointF::dotProduct(along, along));
    return QLineF(position, from + std::clamp(share, 0.0, 1.0) * along).length();
}

template <typename Visit>
void forEachPoint(const Plot& plot, const Visit& visit) {
    for (const Panel& panel : plot.panels) {
        for (const Curve& curve : panel.curves) {
            std::ranges::for_each(curve.points, visit);
        }
    }
}

}  // namespace

Curve LineChart::curveOf(const Result& result) const {
    return {.series = result.cell.series,
            .name = signedName(result),
            .color = theme().seriesColor(result),
            .shape = engineShape(result.engine.order),
            .dashed = isStream(result)};
}

void LineChart::prepare() {
    plot_ = group().results.empty() ? Plot() : makePlot();
}

QMargins LineChart::ownMargins() const {
    return {yAxisWidth, 4, 6, xTitleHeight};
}

std::vector<LegendEntry> LineChart::legendEntries() const {
    std::vector<LegendEntry> entries;
    if (plot_.panels.empty()) {
        return entries;
    }
    for (const Curve& curve : plot_.panels.front().curves) {
        const auto drawSymbol = [this, &curve](QPainter& painter, const QRectF& box) {
            drawCurveSample(painter, box, curve, theme());
        };
        entries.push_back({curve.name, drawSymbol, 26, curve.series});
    }
    bool crossed = false;
    bool ringed = false;
    bool intervals = false;
    forEachPoint(plot_, [&](const PlotPoint& point) {
        crossed = crossed || point.crossed;
        ringed = ringed || point.ringed;
        intervals = intervals || point.interval;
    });
    if (intervals) {
        entries.push_back({"95% interval", [this](QPainter& painter, const QRectF& box) {
                               drawInterval(painter, box.center().x(), box.top(), box.bottom(), theme().text);
                           }});
    }
    if (crossed) {
        entries.push_back({plot_.crossMeaning, [this](QPainter& painter, const QRectF& box) {
                               drawCross(painter, box.center(), theme());
                           }});
    }
    if (ringed) {
        entries.push_back({plot_.ringMeaning, [this](QPainter& painter, const QRectF& box) {
                               drawRing(painter, box.center(), theme().mutedText);
                           }});
    }
    if (plot_.explainsSigns) {
        std::ranges::move(signEntries(group().results, theme()), std::back_inserter(entries));
    }
    return entries;
}

std::vector<ChartFigures> LineChart::figures() const {
    std::vector<ChartFigures> rows;
    // A point describes all the panels.
    for (const Curve& curve : plot_.panels.empty() ? std::span<const Curve>() : plot_.panels.front().curves) {
        for (const PlotPoint& point : curve.points) {
            rows.push_back({oneLine(curve.series), curve.describe(point.source)});
        }
    }
    return rows;
}

std::optional<QCPRange> LineChart::fittingRange(double /*axisPixels*/) const {
    if (plot_.xRange) {
        return QCPRange(plot_.xRange->low, plot_.xRange->high);
    }
    std::optional<QCPRange> range;
    forEachPoint(
        plot_, [&](const PlotPoint& point) { range = range ? range->expanded(point.x) : QCPRange(point.x, point.x); });
    if (!range || range->upper <= 0) {
        return std::nullopt;
    }
    return plot_.logX ? QCPRange(range->lower / 1.15, range->upper * 1.15) : QCPRange(0, range->upper * 1.03);
}

PanelScale LineChart::scaleOf(std::size_t panel) const {
    QRectF area = plotArea();
    const double step = (area.height() + panelGap) / static_cast<double>(plot_.panels.size());
    area.setTop(area.top() + step * static_cast<double>(panel));
    area.setHeight(std::max(1.0, step - panelGap));
    return {plot_.panels[panel], area, *xAxis, view().logScale && plot_.panels[panel].mayBeLog};
}

void LineChart::drawUnderGrid(QPainter& painter) const {
    for (std::size_t panel = 0; panel < plot_.panels.size(); ++panel) {
        drawYAxis(painter, plot_.panels[panel], scaleOf(panel), sidePadding, theme());
    }
    const QRectF area = plotArea();
    drawLabel(painter, {area.left(), area.bottom() + axisHeight - 5, area.width(), xTitleHeight + 2.0}, plot_.xTitle,
              chartFont(10), theme().mutedText, Qt::AlignHCenter);
}

bool LineChart::isMarked(const Curve& curve) const {
    return highlight() != nullptr && (highlight()->hovers(curve.series) || highlight()->selects(curve.series));
}

void LineChart::drawData(QPainter& painter) const {
    for (std::size_t index = 0; index < plot_.panels.size(); ++index) {
        const Panel& panel = plot_.panels[index];
        const PanelScale scale = scaleOf(index);
        if (std::ranges::all_of(panel.curves, [](const Curve& curve) { return curve.points.empty(); })) {
            drawLabel(painter, scale.area(), panel.whyEmpty + (measuring() ? " Still measuring…" : ""), chartFont(11),
                      theme().mutedText, Qt::AlignHCenter);
        }
        drawLimit(painter, panel, scale, theme());
        // The marked curves go on top, and the others then fade.
        const bool anyMarked = std::ranges::any_of(panel.curves, [&](const Curve& each) { return isMarked(each); });
        for (const bool marked : {false, true}) {
            for (const Curve& curve : panel.curves) {
                if (isMarked(curve) == marked) {
                    const QColor color = anyMarked && !marked ? blend(curve.color, theme().surface, 0.72) : curve.color;
                    drawCurve(painter, curve, scale, color, plot_.dotRadius, theme());
                }
            }
        }
    }
}

LineChart::Hit LineChart::hitAt(QPointF position) const {
    Hit hit;
    double nearest = reach;
    for (std::size_t panel = 0; panel < plot_.panels.size(); ++panel) {
        const PanelScale scale = scaleOf(panel);
        if (!scale.area().adjusted(-6, -6, 6, 6).contains(position)) {
            continue;
        }
        for (const Curve& curve : plot_.panels[panel].curves) {
            for (std::size_t index = 0; index < curve.points.size(); ++index) {
                const PlotPoint& point = curve.points[index];
                const PlotPoint& before = index > 0 && point.joined ? curve.points[index - 1] : point;
                const QPointF from = scale.pixelOf(before);
                const QPointF to = scale.pixelOf(point);
                if (const double distance = distanceToLine(position, from, to); distance < nearest) {
                    nearest = distance;
                    hit = {&curve, QLineF(position, from).length() < QLineF(position, to).length() ? &before : &point};
                }
            }
        }
    }
    return hit;
}

QString LineChart::tooltipAt(QPointF position) const {
    if (const Hit hit = hitAt(position); hit.curve != nullptr) {
        return tooltipHtml(toQt(hit.curve->series), hit.curve->describe(hit.point->source));
    }
    return tooltipHtml(title() + ": " + subtitle() + ". Drag to zoom, double-click to reset.");
}

std::string LineChart::seriesAt(QPointF position) const {
    const std::vector<LegendEntry> entries = legendEntries();
    if (const LegendEntry* entry = legendEntryAt(position - legendBox().topLeft(), entries, legendBox().width())) {
        return entry->series;
    }
    const Hit hit = hitAt(position);
    return hit.curve != nullptr ? hit.curve->series : std::string();
}

}  // namespace jsongauge::ui

#pragma once

#include "ui/charts/chart.h"
#include "ui/charts/plot.h"
#include "ui/charts/plot_drawing.h"

namespace jsongauge::ui {

/// Curves of y against x. A chart of this kind only says what to plot. Its log switch is for y, which follows the zoom.
class LineChart : public Chart {
public:
    std::vector<LegendEntry> legendEntries() const override;
    std::vector<ChartFigures> figures() const override;
    int heightInRows() const override { return plot_.panels.size() > 1 ? 12 : 11; }

protected:
    /// Only called for a group that has results.
    virtual Plot makePlot() const = 0;
    /// With the result's name, colour and line, and no points yet.
    Curve curveOf(const Result& result) const;

    const Plot& plot() const { return plot_; }
    PanelScale scaleOf(std::size_t panel) const;

    void prepare() override;
    QMargins ownMargins() const override;
    bool logX() const override { return plot_.logX; }
    QVector<double> preferredTicks() const override { return plot_.xTicks; }
    std::optional<QCPRange> fittingRange(double axisPixels) const override;
    void drawUnderGrid(QPainter& painter) const override;
    void drawData(QPainter& painter) const override;
    QString tooltipAt(QPointF position) const override;
    std::string seriesAt(QPointF position) const override;

private:
    struct Hit {
        const Curve* curve = nullptr;
        const PlotPoint* point = nullptr;
    };

    /// The nearer end of the nearest line or dot, if one is within reach.
    Hit hitAt(QPointF position) const;
    bool isMarked(const Curve& curve) const;

    Plot plot_;
};

}  // namespace jsongauge::ui

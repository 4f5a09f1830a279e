#pragma once

#include <qcustomplot.h>

#include "ui/charts/plot.h"
#include "ui/style/theme.h"

namespace jsongauge::ui {

/// Where a panel's values lie. Its y axis fits the part of the curves that the x axis shows.
class PanelScale {
public:
    PanelScale(const Panel& panel, const QRectF& area, const QCPAxis& xAxis, bool logY);

    const QRectF& area() const { return area_; }
    /// Empty when there is nothing to show.
    QVector<double> ticks() const;
    double pixelOf(double y) const;
    /// Not held within the area.
    QPointF pixelOf(const PlotPoint& point) const { return {xAxis_.coordToPixel(point.x), pixelOf(point.y)}; }

private:
    QRectF area_;
    const QCPAxis& xAxis_;
    bool logY_;
    std::optional<QCPRange> range_;
};

/// The grid, the ticks' labels and, from `left`, the title.
void drawYAxis(QPainter& painter, const Panel& panel, const PanelScale& scale, double left, const Theme& theme);
void drawLimit(QPainter& painter, const Panel& panel, const PanelScale& scale, const Theme& theme);
void drawCurve(QPainter& painter, const Curve& curve, const PanelScale& scale, const QColor& color, double dotRadius,
               const Theme& theme);
/// For the legend.
void drawCurveSample(QPainter& painter, const QRectF& box, const Curve& curve, const Theme& theme);
/// An upright line with a cap at each end.
void drawInterval(QPainter& painter, double x, double top, double bottom, const QColor& color);
void drawCross(QPainter& painter, QPointF centre, const Theme& theme);
void drawRing(QPainter& painter, QPointF centre, const QColor& color);

}  // namespace jsongauge::ui

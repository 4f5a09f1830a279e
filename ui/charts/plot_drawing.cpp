#include "ui/charts/plot_drawing.h"

#include <QPainterPath>

#include <cmath>

#include "ui/charts/axis_ticker.h"
#include "ui/charts/marks.h"

namespace jsongauge::ui {
namespace {

constexpr double sampleRadius = 3.3;

QPen penOf(const Curve& curve, const QColor& color) {
    QPen pen(color, 1.8, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (curve.dashed) {
        pen.setDashPattern({3, 1.8});
    }
    return pen;
}

/// About as heavy as a circle of radius 1. Empty for that circle.
QPolygonF outlineOf(Shape shape) {
    QPolygonF triangle{{0, -1.3}, {1.2, 0.9}, {-1.2, 0.9}};
    switch (shape) {
        case Shape::Square:
            return {{-0.9, -0.9}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}};
        case Shape::Diamond:
            return {{0, -1.3}, {1.1, 0}, {0, 1.3}, {-1.1, 0}};
        case Shape::Up:
            return triangle;
        case Shape::Down:
            return QTransform().rotate(180).map(triangle);
        case Shape::Right:
            return QTransform().rotate(90).map(triangle);
        case Shape::Star:
            return {{-1.1, -1.1}, {0, -0.35}, {1.1, -1.1}, {0.35, 0}, {1.1, 1.1}, {0, 0.35}, {-1.1, 1.1}, {-0.35, 0}};
        case Shape::Circle:
            break;
    }
    return {};
}

void drawDot(QPainter& painter, QPointF centre, double radius, const Curve& curve, const QColor& color,
             const Theme& theme) {
    painter.setPen(QPen(color, 1.3));
    painter.setBrush(curve.dashed ? theme.surface : color);
    if (const QPolygonF outline = outlineOf(curve.shape); outline.isEmpty()) {
        painter.drawEllipse(centre, radius, radius);
    } else {
        painter.drawPolygon(QTransform::fromScale(radius, radius).map(outline).translated(centre));
    }
}

/// The part of `line` between the sides of `area`. It is cut here because SVG output ignores clipping.
std::optional<QLineF> visiblePart(const QLineF& line, const QRectF& area) {
    if (std::max(line.x1(), line.x2()) < area.left() - 1 || std::min(line.x1(), line.x2()) > area.right() + 1) {
        return std::nullopt;
    }
    const auto cut = [&](QPointF end) {
        const double x = std::clamp(end.x(), area.left() - 1, area.right() + 1);
        return x == end.x() ? end : line.pointAt((x - line.x1()) / line.dx());
    };
    return QLineF(cut(line.p1()), cut(line.p2()));
}

}  // namespace

PanelScale::PanelScale(const Panel& panel, const QRectF& area, const QCPAxis& xAxis, bool logY)
    : area_(area), xAxis_(xAxis), logY_(logY) {
    const auto include = [&](double y) {
        if (y > 0 || !logY) {
            range_ = range_ ? range_->expanded(y) : QCPRange(y, y);
        }
    };
    const QCPRange shown = xAxis.range();
    for (const Curve& curve : panel.curves) {
        for (std::size_t index = 0; index < curve.points.size(); ++index) {
            const PlotPoint& point = curve.points[index];
            const PlotPoint& before = index > 0 && point.joined ? curve.points[index - 1] : point;
            if (std::max(before.x, point.x) >= shown.lower && std::min(before.x, point.x) <= shown.upper) {
                include(before.y);
                include(point.y);
                if (point.interval) {
                    // An early interval can be very wide, and must not squeeze all the curves.
                    include(std::max(point.interval->low, point.y / 1.5));
                    include(std::min(point.interval->high, point.y * 1.5));
                }
            }
        }
    }
    if (range_ && panel.limit) {
        include(*panel.limit);
    }
    if (range_) {
        const double air = logY ? std::max(1.15, std::pow(range_->upper / range_->lower, 0.07)) : 1.1;
        range_ = QCPRange(logY ? range_->lower / air : 0, range_->upper > 0 ? range_->upper * air : 1);
    }
}

QVector<double> PanelScale::ticks() const {
    return range_ ? roundTicks(*range_, logY_, area_.height(), [](double, double) { return 18; }) : QVector<double>();
}

double PanelScale::pixelOf(double y) const {
    if (!range_ || (logY_ && y <= 0)) {
        return area_.bottom();
    }
    const double share =
        logY_ ? std::log(y / range_->lower) / std::log(range_->upper / range_->lower) : y / range_->upper;
    return area_.bottom() - share * area_.height();
}

void drawYAxis(QPainter& painter, const Panel& panel, const PanelScale& scale, double left, const Theme& theme) {
    constexpr double titleWidth = 14;
    const QRectF& area = scale.area();
    for (const double tick : scale.ticks()) {
        const double y = std::round(scale.pixelOf(tick));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme.grid);
        drawLabel(painter, QRectF(QPointF(left + titleWidth, y - 7), QPointF(area.left() - 5, y + 7)),
                  panel.tickLabel(tick), chartFont(10), theme.mutedText, Qt::AlignRight);
    }
    painter.fillRect(QRectF(area.left(), std::round(area.bottom()), area.width(), 1), theme.border);
    painter.save();
    painter.translate(left, area.bottom());
    painter.rotate(-90);
    drawLabel(painter, {0, 0, area.height(), titleWidth}, panel.title, chartFont(10), theme.text, Qt::AlignHCenter);
    painter.restore();
}

void drawLimit(QPainter& painter, const Panel& panel, const PanelScale& scale, const Theme& theme) {
    if (panel.limit && !scale.ticks().isEmpty()) {
        const QRectF& area = scale.area();
        const double y = std::round(scale.pixelOf(*panel.limit));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme.danger);
        drawLabel(painter, {area.left() + 5, y > area.center().y() ? y - 14 : y + 2, area.width() - 5, 13},
                  panel.limitLabel, chartFont(10), theme.danger);
    }
}

void drawCurve(QPainter& painter, const Curve& curve, const PanelScale& scale, const QColor& color, double dotRadius,
               const Theme& theme) {
    // One path, so that the dashes run on from one short line to the next.
    QPainterPath path;
    for (std::size_t index = 1; index < curve.points.size(); ++index) {
        const PlotPoint& point = curve.points[index];
        const auto line = visiblePart({scale.pixelOf(curve.points[index - 1]), scale.pixelOf(point)}, scale.area());
        if (line && point.joined) {
            if (path.currentPosition() != line->p1()) {
                path.moveTo(line->p1());
            }
            path.lineTo(line->p2());
        }
    }
    painter.strokePath(path, penOf(curve, color));
    for (const PlotPoint& point : curve.points) {
        const QPointF centre = scale.pixelOf(point);
        if (!visiblePart({centre, centre}, scale.area())) {
            continue;
        }
        if (point.interval) {
            drawInterval(painter, centre.x(), std::max(scale.pixelOf(point.interval->high), scale.area().top()),
                         std::min(scale.pixelOf(point.interval->low), scale.area().bottom()), color);
        }
        if (dotRadius > 0 || &point == &curve.points.back()) {
            drawDot(painter, centre, dotRadius > 0 ? dotRadius : sampleRadius, curve, color, theme);
        }
        if (point.crossed) {
            drawCross(painter, centre, theme);
        }
        if (point.ringed) {
            drawRing(painter, centre, color);
        }
    }
}

void drawCurveSample(QPainter& painter, const QRectF& box, const Curve& curve, const Theme& theme) {
    painter.setPen(penOf(curve, curve.color));
    painter.drawLine(QPointF(box.left(), box.center().y()), QPointF(box.right(), box.center().y()));
    drawDot(painter, box.center(), sampleRadius, curve, curve.color, theme);
}

void drawInterval(QPainter& painter, double x, double top, double bottom, const QColor& color) {
    constexpr double cap = 3;
    painter.setPen(QPen(color, 1, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QPointF(x, top), QPointF(x, bottom));
    for (const double y : {top, bottom}) {
        painter.drawLine(QPointF(x - cap, y), QPointF(x + cap, y));
    }
}

void drawCross(QPainter& painter, QPointF centre, const Theme& theme) {
    painter.setPen(QPen(theme.danger, 1.4));
    painter.drawLine(centre + QPointF(-5, -5), centre + QPointF(5, 5));
    painter.drawLine(centre + QPointF(-5, 5), centre + QPointF(5, -5));
}

void drawRing(QPainter& painter, QPointF centre, const QColor& color) {
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, 6.5, 6.5);
}

}  // namespace jsongauge::ui

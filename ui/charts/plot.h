#pragma once

#include <QColor>
#include <QVector>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/style/text.h"
#include "ui/style/theme.h"

namespace jsongauge::ui {

// What a LineChart draws, as plain values.

struct PlotPoint {
    double x = 0;
    double y = 0;
    /// Passed to Curve::describe.
    std::size_t source = 0;
    /// Whether a line comes from the point before. Not across a gap in which nothing was measured.
    bool joined = true;
    /// Marks something that went wrong.
    bool crossed = false;
    /// Marks the best of its curve.
    bool ringed = false;
    /// Of y.
    std::optional<Interval> interval;
};

struct Curve {
    /// Links it with the other views.
    std::string series;
    /// In the legend.
    QString name;
    QColor color;
    Shape shape = Shape::Circle;
    /// With hollow dots, too.
    bool dashed = false;
    std::vector<PlotPoint> points;
    /// The tooltip of a point.
    std::function<Facts(std::size_t source)> describe;
};

/// Curves over one y axis.
struct Panel {
    /// The quantity, with its unit if the ticks have none.
    QString title;
    QString (*tickLabel)(double) = nullptr;
    /// Whether the chart's log switch applies to this axis.
    bool mayBeLog = true;
    std::vector<Curve> curves;
    /// Shown when no curve has a point.
    QString whyEmpty;
    /// A horizontal line, which is always in view.
    std::optional<double> limit;
    QString limitLabel;
};

struct Plot {
    QString xTitle;
    bool logX = false;
    /// By default the x axis fits the points, from 0 unless it is logarithmic.
    std::optional<Interval> xRange;
    /// By default, round numbers.
    QVector<double> xTicks;
    /// With 0, only the last point of each curve is marked.
    double dotRadius = 3;
    /// What those marks mean, for the legend.
    QString crossMeaning;
    QString ringMeaning;
    /// Whether the legend explains the signs after the names of the group on show.
    bool explainsSigns = true;
    /// From top to bottom, over the same x axis. The legend lists the first one's curves.
    std::vector<Panel> panels;
};

}  // namespace jsongauge::ui

#pragma once

#include <QPainter>

#include "ui/charts/flame.h"
#include "ui/charts/marks.h"

namespace jsongauge::ui {

inline constexpr int flameRowHeight = 16;

/// Where the boxes lie.
struct FlameGrid {
    /// The root's box, which all others hang from.
    QRectF firstRow;

    QRectF rectOf(const FlameBox& box) const;
};

/// Draws the boxes whose rows lie between the top and the bottom of `visible`.
void drawFlame(QPainter& painter, const Flame& flame, const std::vector<FlameBox>& boxes, const FlameGrid& grid,
               const QRectF& visible, const Theme& theme);

std::vector<LegendEntry> flameLegend(const Flame& flame, const Theme& theme);

/// Orange for more and blue for less, as far as `strength` from 0 to 1.
QColor changeColor(bool more, double strength, const Theme& theme);

}  // namespace jsongauge::ui

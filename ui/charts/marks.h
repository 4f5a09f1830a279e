#pragma once

#include <QPainter>
#include <QString>

#include <functional>
#include <string>
#include <vector>

#include "ui/style/theme.h"

namespace jsongauge::ui {

// What charts and their legends are drawn from. Qt's SVG output ignores clipping, so nothing here relies on it.

double textWidth(const QString& text, const QFont& font);

/// One line, centred vertically in `box` and elided to its width.
void drawLabel(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& color,
               Qt::Alignment alignment = Qt::AlignLeft);

void drawSwatch(QPainter& painter, QPointF centre, const QColor& color, bool hollow = false);
/// A hollow bar is pale, with an outline. Returns the colour of its inside.
QColor drawBar(QPainter& painter, const QRectF& box, const QColor& color, bool hollow, const Theme& theme);
/// The inside of a hollow mark.
QColor paleColor(const QColor& color, const Theme& theme);
/// Diagonal stripes over `box`.
void drawStripes(QPainter& painter, const QRectF& box, const QColor& color);
/// A line with a cap at each end.
void drawWhisker(QPainter& painter, double left, double right, double y, const QColor& color);

/// A word or two in a rounded outline.
struct Tag {
    QString text;
    QColor color;
};

double tagsWidth(const std::vector<Tag>& tags);
/// From `leftMiddle` to the right.
void drawTags(QPainter& painter, QPointF leftMiddle, const std::vector<Tag>& tags, const Theme& theme);

struct LegendEntry {
    QString text;
    std::function<void(QPainter&, const QRectF&)> drawSymbol;
    double symbolWidth = 14;
    /// What hovering or clicking the entry means, if anything.
    std::string series;
};

/// An entry whose symbol is a character.
LegendEntry signEntry(const QString& sign, const QString& text, const Theme& theme);

inline constexpr int legendLineHeight = 16;

int legendHeight(const std::vector<LegendEntry>& entries, double width);
/// `position` counts from the legend's corner. Null between the entries.
const LegendEntry* legendEntryAt(QPointF position, const std::vector<LegendEntry>& entries, double width);
void drawLegend(QPainter& painter, const QRectF& box, const std::vector<LegendEntry>& entries, const Theme& theme);

}  // namespace jsongauge::ui

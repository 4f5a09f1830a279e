#include "ui/charts/marks.h"

#include <QFontMetricsF>

#include <algorithm>

namespace jsongauge::ui {
namespace {

constexpr int smallText = 10;
constexpr double tagPadding = 5;
constexpr double tagGap = 4;
constexpr double symbolGap = 4;

/// Where each entry goes when they flow in lines of `width`.
std::vector<QRectF> flow(const std::vector<LegendEntry>& entries, double width) {
    std::vector<QRectF> places;
    QPointF next;
    for (const LegendEntry& entry : entries) {
        const double needed =
            std::min(width, entry.symbolWidth + symbolGap + textWidth(entry.text, chartFont(smallText)));
        if (next.x() > 0 && next.x() + needed > width) {
            next = {0, next.y() + legendLineHeight};
        }
        places.emplace_back(next, QSizeF(needed, legendLineHeight));
        next.rx() += needed + 10;
    }
    return places;
}

}  // namespace

double textWidth(const QString& text, const QFont& font) {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text)) + 1;
}

void drawLabel(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& color,
               Qt::Alignment alignment) {
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text, Qt::ElideRight, box.width());
    const double spare = box.width() - metrics.horizontalAdvance(shown);
    const double indent = alignment == Qt::AlignRight ? spare : alignment == Qt::AlignHCenter ? spare / 2 : 0;
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(QPointF(box.left() + indent, std::round(box.center().y() + metrics.capHeight() / 2)), shown);
}

void drawSwatch(QPainter& painter, QPointF centre, const QColor& color, bool hollow) {
    const double half = hollow ? 4 : 5;
    painter.setPen(hollow ? QPen(color, 2) : QPen(Qt::NoPen));
    painter.setBrush(hollow ? QBrush() : QBrush(color));
    painter.drawRoundedRect(QRectF(centre - QPointF(half, half), QSizeF(2 * half, 2 * half)), half / 2, half / 2);
}

QColor paleColor(const QColor& color, const Theme& theme) {
    return blend(color, theme.surface, 0.7);
}

QColor drawBar(QPainter& painter, const QRectF& box, const QColor& color, bool hollow, const Theme& theme) {
    constexpr double outline = 2;
    painter.fillRect(box, color);
    if (!hollow || box.width() <= 2 * outline) {
        return color;
    }
    painter.fillRect(box.adjusted(outline, outline, -outline, -outline), paleColor(color, theme));
    return paleColor(color, theme);
}

void drawStripes(QPainter& painter, const QRectF& box, const QColor& color) {
    constexpr int spacing = 6;
    painter.setPen(QPen(color, 1.4, Qt::SolidLine, Qt::FlatCap));
    for (int offset = spacing / 2; offset < box.width() + box.height(); offset += spacing) {
        const double start = box.left() - box.height() + offset;
        const double from = std::max(start, box.left());
        const double to = std::min(start + box.height(), box.right());
        painter.drawLine(QPointF(from, box.bottom() - (from - start)), QPointF(to, box.bottom() - (to - start)));
    }
}

void drawWhisker(QPainter& painter, double left, double right, double y, const QColor& color) {
    constexpr double cap = 3.5;
    painter.setPen(QPen(color, 1.2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QPointF(left, y), QPointF(right, y));
    for (const double x : {left, right}) {
        painter.drawLine(QPointF(x, y - cap), QPointF(x, y + cap));
    }
}

double tagsWidth(const std::vector<Tag>& tags) {
    double width = 0;
    for (const Tag& tag : tags) {
        width += textWidth(tag.text, chartFont(smallText)) + 2 * tagPadding + tagGap;
    }
    return width;
}

void drawTags(QPainter& painter, QPointF leftMiddle, const std::vector<Tag>& tags, const Theme& theme) {
    for (const Tag& tag : tags) {
        const QRectF box(leftMiddle.x(), leftMiddle.y() - 7, tagsWidth({tag}) - tagGap, 14);
        painter.setPen(QPen(blend(tag.color, theme.surface, 0.5), 1));
        painter.setBrush(theme.surface);
        painter.drawRoundedRect(box, 7, 7);
        drawLabel(painter, box, tag.text, chartFont(smallText), tag.color, Qt::AlignHCenter);
        leftMiddle.rx() += box.width() + tagGap;
    }
}

LegendEntry signEntry(const QString& sign, const QString& text, const Theme& theme) {
    return {text, [sign, color = theme.text](QPainter& painter, const QRectF& box) {
                drawLabel(painter, box, sign, chartFont(11), color, Qt::AlignRight);
            }};
}

int legendHeight(const std::vector<LegendEntry>& entries, double width) {
    return entries.empty() ? 0 : qRound(flow(entries, width).back().bottom());
}

const LegendEntry* legendEntryAt(QPointF position, const std::vector<LegendEntry>& entries, double width) {
    const std::vector<QRectF> places = flow(entries, width);
    const auto found = std::ranges::find_if(places, [&](const QRectF& place) { return place.contains(position); });
    return found == places.end() ? nullptr : &entries[found - places.begin()];
}

void drawLegend(QPainter& painter, const QRectF& box, const std::vector<LegendEntry>& entries, const Theme& theme) {
    const std::vector<QRectF> places = flow(entries, box.width());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const QRectF place = places[index].translated(box.topLeft());
        const double symbolWidth = entries[index].symbolWidth;
        entries[index].drawSymbol(painter, QRectF(place.left(), place.center().y() - 5, symbolWidth, 10));
        drawLabel(painter, place.adjusted(symbolWidth + symbolGap, 0, 0, 0), entries[index].text, chartFont(smallText),
                  theme.mutedText);
    }
}

}  // namespace jsongauge::ui

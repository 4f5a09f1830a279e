#include "ui/charts/flame_drawing.h"

#include <QFontMetricsF>

#include <cmath>

#include "core/model/names.h"

namespace jsongauge::ui {
namespace {

constexpr double textPadding = 3;
constexpr double leastLabelWidth = 38;
constexpr double edgeHeight = 2;

QColor neutralColor(const Theme& theme) {
    return blend(theme.surface, theme.mutedText, 0.22);
}

QColor thinColor(const Theme& theme) {
    return blend(theme.surface, theme.mutedText, 0.1);
}

/// As in the CPU share chart, where the codec has the engine's colour.
QColor colorOf(CpuCategory category, const Flame& flame, const Theme& theme) {
    return category == CpuCategory::Codec ? theme.seriesColor(*flame.request.result) : theme.categoryColor(category);
}

QColor fillOf(const FlameBox& box, const Flame& flame, const Theme& theme) {
    if (flame.differential() && flame.differs(box.samples)) {
        const double ours = flame.sides.front().scale.valueOf(box.samples[0]);
        const double theirs = flame.sides.back().scale.valueOf(box.samples[1]);
        return changeColor(ours > theirs, std::abs(ours - theirs) / std::max(ours, theirs), theme);
    }
    if (!box.thin.empty()) {
        return thinColor(theme);
    }
    return flame.differential() || box.node == CallTree::root
               ? neutralColor(theme)
               : colorOf(flame.tree->nodes[box.node].category, flame, theme);
}

bool holds(const TreeMatches* matches, const FlameBox& box, const CallTree& tree) {
    if (matches == nullptr) {
        return false;
    }
    return box.thin.empty()
               ? matches->functions[tree.nodes[box.node].function]
               : std::ranges::any_of(box.thin, [&](NodeIndex node) { return matches->within(tree, node); });
}

/// The first side's edge is the top and the other's the bottom, so that they differ in more than colour.
void drawOnlyIn(QPainter& painter, QRectF rect, bool first, const Theme& theme) {
    rect.setTop(first ? rect.top() : rect.bottom() - edgeHeight);
    rect.setHeight(edgeHeight);
    painter.fillRect(rect, blend(changeColor(first, 1, theme), theme.text, 0.35));
}

void drawOutline(QPainter& painter, const QRectF& rect, double thickness, const QColor& color) {
    const double inset = std::min(thickness, rect.width()) / 2;
    painter.setPen(QPen(color, thickness, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect.adjusted(inset, thickness / 2, -inset, -thickness / 2));
}

void drawName(QPainter& painter, QRectF rect, const QString& name, const QString& figures, const QFont& font,
              const QColor& color) {
    rect.adjust(textPadding, 0, -textPadding, 0);
    const QFontMetricsF metrics(font);
    // The end of a name is the function; its start is only the package.
    drawLabel(painter, rect.adjusted(0, 0, 2, 0), metrics.elidedText(name, Qt::ElideLeft, rect.width()), font, color);
    if (metrics.horizontalAdvance(name) + metrics.horizontalAdvance(figures) + 10 <= rect.width()) {
        drawLabel(painter, rect, figures, font, color, Qt::AlignRight);
    }
}

LegendEntry patch(const QString& text, const QColor& color) {
    return {text, [color](QPainter& painter, const QRectF& box) { painter.fillRect(box, color); }};
}

}  // namespace

QRectF FlameGrid::rectOf(const FlameBox& box) const {
    // Whole pixels keep the gaps between the frames sharp.
    const double left = std::round(firstRow.left() + box.left * firstRow.width());
    const double right = std::round(firstRow.left() + (box.left + box.width) * firstRow.width());
    return {left, firstRow.top() + box.row * firstRow.height(), std::max(1.0, right - left - 1), firstRow.height() - 1};
}

QColor changeColor(bool more, double strength, const Theme& theme) {
    const QColor full = more ? QColor(0xe67e1a) : QColor(theme.dark ? 0x3d97dd : 0x4a9bd8);
    return blend(theme.surface, full, 0.45 + 0.55 * strength);
}

void drawFlame(QPainter& painter, const Flame& flame, const std::vector<FlameBox>& boxes, const FlameGrid& grid,
               const QRectF& visible, const Theme& theme) {
    const QFont font = chartFont(10);
    for (const FlameBox& box : boxes) {
        const QRectF rect = grid.rectOf(box);
        if (rect.bottom() < visible.top() || rect.top() >= visible.bottom()) {
            continue;
        }
        const bool found = holds(flame.found.get(), box, *flame.tree);
        const bool leadsToZoom = box.node < flame.zoom;
        const bool faded = flame.found ? !found : leadsToZoom;
        const QColor fill = blend(fillOf(box, flame, theme), theme.surface, faded ? 0.7 : 0);
        painter.fillRect(rect, fill);
        if (flame.differential() && (box.samples[0] == 0) != (box.samples[1] == 0)) {
            drawOnlyIn(painter, rect, box.samples[0] > 0, theme);
        }
        if (holds(flame.picked.get(), box, *flame.tree)) {
            drawOutline(painter, rect, 2, theme.danger);
        } else if (found) {
            drawOutline(painter, rect, 1, theme.text);
        }
        if (rect.width() >= leastLabelWidth) {
            drawName(painter, rect, flame.nameOf(box), flame.figures(box.samples), font,
                     faded ? theme.mutedText : textColorOn(fill));
        }
    }
}

std::vector<LegendEntry> flameLegend(const Flame& flame, const Theme& theme) {
    std::vector<LegendEntry> entries;
    if (flame.differential()) {
        entries = {patch("more in " + flame.sides.front().name, changeColor(true, 0.8, theme)),
                   patch("more in " + flame.sides.back().name, changeColor(false, 0.8, theme)),
                   patch("within sampling noise", neutralColor(theme))};
        for (const bool first : {true, false}) {
            entries.push_back({first ? "seen only in the first" : "only in the second",
                               [first, &theme](QPainter& painter, const QRectF& box) {
                                   painter.fillRect(box, neutralColor(theme));
                                   drawOnlyIn(painter, box, first, theme);
                               }});
        }
    } else {
        for (const CpuCategory category : cpuCategories) {
            entries.push_back(patch(toQt(nameOf(category)), colorOf(category, flame, theme)));
        }
    }
    entries.push_back(patch("frames too thin to draw", thinColor(theme)));
    return entries;
}

}  // namespace jsongauge::ui

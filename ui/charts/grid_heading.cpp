#include "ui/charts/grid_heading.h"

#include <QFontMetricsF>

#include <set>

#include "ui/charts/marks.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

constexpr int headingLineHeight = 14;
constexpr double longestUpright = 110;

QFont headingFont() {
    return chartFont(10);
}

QStringList partsOf(const Group& group) {
    const auto part = [&](const char* name) { return oneLine(valueOf(group.parameters, name)); };
    const QString threads = part(parameter::threads);
    return {part(parameter::corpus), part(parameter::op), part(parameter::model), part(parameter::io),
            threads.isEmpty() ? threads : threads + " thr."};
}

}  // namespace

GridHeading::GridHeading(const std::vector<Group>& groups) {
    std::vector<QStringList> columns;
    std::ranges::transform(groups, std::back_inserter(columns), partsOf);
    // Imported groups can differ in other ways, which only their names tell.
    if (std::set(columns.begin(), columns.end()).size() < columns.size()) {
        std::ranges::transform(groups, columns.begin(),
                               [](const Group& each) { return QStringList{oneLine(each.name)}; });
    }
    for (qsizetype part = 0; !columns.empty() && part < columns.front().size(); ++part) {
        const QString& first = columns.front()[part];
        if (std::ranges::all_of(columns, [&](const QStringList& each) { return each[part] == first; })) {
            shared_ = joinParts({shared_, first});
            continue;
        }
        Line& line = lines_.emplace_back();
        for (int column = 0; column < std::ssize(columns); ++column) {
            if (column == 0 || columns[column].first(part + 1) != columns[column - 1].first(part + 1)) {
                line.push_back({columns[column][part], column});
            }
            ++line.back().count;
        }
    }
}

int GridHeading::heightOf(const Line& line, double columnWidth) {
    double widest = 0;
    bool fits = true;
    for (const Span& span : line) {
        const double width = std::min(textWidth(span.text, headingFont()), longestUpright);
        widest = std::max(widest, width);
        fits = fits && width <= span.count * columnWidth;
    }
    return fits ? headingLineHeight : qCeil(widest) + 6;
}

int GridHeading::height(double columnWidth) const {
    int total = 0;
    for (const Line& line : lines_) {
        total += heightOf(line, columnWidth);
    }
    return std::max(total, headingLineHeight);
}

std::vector<int> GridHeading::mainDivisions() const {
    std::vector<int> columns;
    if (lines_.size() > 1) {
        std::ranges::transform(lines_.front(), std::back_inserter(columns), &Span::first);
    }
    return columns;
}

void GridHeading::draw(QPainter& painter, QPointF topLeft, double columnWidth, const Theme& theme) const {
    const QFont font = headingFont();
    for (const Line& line : lines_) {
        const double height = heightOf(line, columnWidth);
        const bool upright = height > headingLineHeight;
        for (const Span& span : line) {
            const QRectF box(topLeft + QPointF(span.first * columnWidth, 0), QSizeF(span.count * columnWidth, height));
            if (&line != &lines_.back()) {
                painter.fillRect(QRectF(box.left() + 3, box.bottom() - 1, box.width() - 6, 1), theme.border);
            }
            // Corpora of several sizes differ at the end of their names.
            const QString text =
                QFontMetricsF(font).elidedText(span.text, Qt::ElideMiddle, upright ? height - 5 : box.width());
            if (upright) {
                painter.save();
                painter.translate(box.left(), box.bottom() - 3);
                painter.rotate(-90);
                drawLabel(painter, {0, 0, height, box.width()}, text, font, theme.text);
                painter.restore();
            } else {
                drawLabel(painter, box, text, font, theme.text, Qt::AlignHCenter);
            }
        }
        topLeft.ry() += height;
    }
}

}  // namespace jsongauge::ui

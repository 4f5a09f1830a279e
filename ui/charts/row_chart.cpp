#include "ui/charts/row_chart.h"

#include "core/model/names.h"
#include "core/report/units.h"

namespace jsongauge::ui {
namespace {

constexpr int swatchRoom = 16;
constexpr int nameGap = 8;

/// The sign marks a lossy engine in the charts that have no bar to stripe, too.
QString rowName(const Result& result) {
    return oneLine(result.cell.series) + (isLossy(result) ? " ≈" : "");
}

}  // namespace

RowChart::RowChart() {
    setFocusPolicy(Qt::StrongFocus);
}

std::vector<LegendEntry> RowChart::legendEntries() const {
    std::vector<LegendEntry> entries = markEntries();
    if (namesWidth() > 0 && std::ranges::any_of(group().results, isLossy)) {
        entries.push_back(signEntry("≈", "lossy: rounds some of the numbers"));
    }
    return entries;
}

LegendEntry RowChart::signEntry(const QString& sign, const QString& text) const {
    return {text, [this, sign](QPainter& painter, const QRectF& box) {
                drawLabel(painter, box, sign, chartFont(11), theme().text, Qt::AlignRight);
            }};
}

QRectF RowChart::barBand(const QRectF& row) {
    const double height = std::round(std::clamp(row.height() * 0.66, 14.0, 28.0));
    return {row.left(), std::round(row.center().y() - height / 2), row.width(), height};
}

QRectF RowChart::rowRect(int row) const {
    const QRectF plot = plotArea();
    const double height = std::min(plot.height() / std::max(1, rowCount()), 96.0);
    return {plot.left(), plot.top() + row * height, plot.width(), height};
}

const Result* RowChart::resultAt(QPointF position) const {
    const int row = qFloor((position.y() - plotArea().top()) / std::max(1.0, rowRect(0).height()));
    return row >= 0 && row < rowCount() ? &resultIn(row) : nullptr;
}

void RowChart::drawUnderGrid(QPainter& painter) const {
    for (int row = 0; row < rowCount(); ++row) {
        const QRectF band(0, rowRect(row).top(), viewport().width(), rowRect(row).height());
        const std::string& series = resultIn(row).cell.series;
        if (highlight() != nullptr && series == highlight()->selected()) {
            painter.fillRect(band, theme().selection);
        } else if (highlight() != nullptr && series == highlight()->hovered()) {
            painter.fillRect(band, theme().hover);
        } else if (row % 2 == 1) {
            // Leads the eye from the name to the last chart.
            painter.fillRect(band, blend(theme().surface, theme().hover, 0.35));
        }
    }
}

void RowChart::drawData(QPainter& painter) const {
    for (int row = 0; row < rowCount(); ++row) {
        const Result& result = resultIn(row);
        if (namesWidth() > 0) {
            drawName(painter, result, rowRect(row));
        }
        if (hasFigure(result)) {
            drawRow(painter, result, rowRect(row));
        } else {
            drawAbsence(painter, result, rowRect(row));
        }
    }
}

void RowChart::drawName(QPainter& painter, const Result& result, const QRectF& row) const {
    const bool won = group().winner && &group().results[*group().winner] == &result;
    drawSwatch(painter, {sidePadding + 5.0, row.center().y()}, theme().seriesColor(result));
    drawLabel(painter, QRectF(sidePadding + swatchRoom, row.top(), namesWidth() - swatchRoom - nameGap, row.height()),
              rowName(result), chartFont(12, won), result.throughput ? theme().text : theme().mutedText);
}

void RowChart::drawAbsence(QPainter& painter, const Result& result, const QRectF& row) const {
    QRectF box = row.adjusted(5, 0, rightPadding - 4, 0);
    const bool refused = result.outcome && !allowsFigure(result.outcome->verdict);
    // Of charts side by side, only the one with the names gives the reason.
    if (!refused || namesWidth() == 0) {
        const QString text = !refused && measuring() ? "waiting…" : !result.outcome ? "not measured" : dash;
        drawLabel(painter, box, text, chartFont(11), theme().mutedText);
        return;
    }
    const QString verdict = toQt(nameOf(result.outcome->verdict));
    const QFont verdictFont = chartFont(11, true);
    drawLabel(painter, box, verdict, verdictFont, theme().verdictColor(result.outcome->verdict));
    box.setLeft(box.left() + textWidth(verdict, verdictFont) + 6);
    drawLabel(painter, box, oneLine(result.outcome->reason), chartFont(11), theme().mutedText);
}

QString RowChart::tooltipAt(QPointF position) const {
    const Result* result = resultAt(position);
    if (result == nullptr) {
        return tooltipHtml(title() + ": " + subtitle() + ". Drag to zoom, double-click to reset.");
    }
    Facts facts = hasFigure(*result) ? factsOf(*result) : Facts{};
    facts.emplace_back("Verdict", outcomeText(*result));
    facts.emplace_back("Note", toQt(result->engine.caveat));
    return tooltipHtml(toQt(result->cell.series), facts);
}

std::string RowChart::seriesAt(QPointF position) const {
    const Result* result = resultAt(position);
    return result != nullptr ? result->cell.series : std::string();
}

void RowChart::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
    if (step == 0 || highlight() == nullptr || rowCount() == 0) {
        Chart::keyPressEvent(event);
        return;
    }
    int selected = rowCount() - 1;
    while (selected >= 0 && resultIn(selected).cell.series != highlight()->selected()) {
        --selected;
    }
    highlight()->select(resultIn(std::clamp(selected + step, 0, rowCount() - 1)).cell.series);
}

bool isLossy(const Result& result) {
    return result.outcome && result.outcome->verdict == Verdict::Lossy;
}

int namesWidthOf(const Group& group) {
    double widest = 0;
    for (const Result& result : group.results) {
        // With room for bold type or the lossy sign, so that the charts keep still while results arrive.
        const QString name = oneLine(result.cell.series);
        widest = std::max({widest, textWidth(name + " ≈", chartFont(12)), textWidth(name, chartFont(12, true))});
    }
    if (group.winner) {
        widest = std::max(widest, textWidth(rowName(group.results[*group.winner]), chartFont(12, true)));
    }
    return swatchRoom + qCeil(std::min(widest, 220.0)) + nameGap;
}

}  // namespace jsongauge::ui

#include "ui/charts/row_chart.h"

#include "core/analysis/report/units.h"
#include "core/model/names.h"

namespace jsongauge::ui {
namespace {

constexpr int swatchRoom = 16;
constexpr int nameGap = 8;

}  // namespace

std::vector<LegendEntry> RowChart::legendEntries() const {
    std::vector<LegendEntry> entries = markEntries();
    if (namesWidth() == 0) {
        return entries;
    }
    if (std::ranges::any_of(group().results, isStream) && !std::ranges::all_of(group().results, isStream)) {
        for (const bool stream : {false, true}) {
            entries.push_back(
                {toQt(nameOf(stream ? Io::Stream : Io::Buffer)), [this, stream](QPainter& painter, const QRectF& box) {
                     drawBar(painter, box, theme().mutedText, stream, theme());
                 }});
        }
    }
    std::ranges::move(signEntries(group().results, theme()), std::back_inserter(entries));
    return entries;
}

std::vector<ChartFigures> RowChart::figures() const {
    std::vector<ChartFigures> rows;
    for (int row = 0; row < rowCount(); ++row) {
        const Result& result = resultIn(row);
        rows.push_back({oneLine(result.cell.series), hasFigure(result) ? factsOf(result) : Facts()});
        rows.back().facts.emplace_back("Verdict", outcomeText(result));
    }
    return rows;
}

QRectF RowChart::barBand(const QRectF& row) {
    const double height = std::round(std::clamp(row.height() * 0.66, 12.0, 28.0));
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
        if (highlight() != nullptr && highlight()->selects(series)) {
            painter.fillRect(band, theme().selection);
        } else if (highlight() != nullptr && highlight()->hovers(series)) {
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
    drawSwatch(painter, {sidePadding + 5.0, row.center().y()}, theme().seriesColor(result), isStream(result));
    drawLabel(painter, QRectF(sidePadding + swatchRoom, row.top(), namesWidth() - swatchRoom - nameGap, row.height()),
              signedName(result), chartFont(12, won),
              result.throughput || result.cpu ? theme().text : theme().mutedText);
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
    drawLabel(painter, box, oneLine(result.outcome->reason.text()), chartFont(11), theme().mutedText);
}

QString RowChart::tooltipAt(QPointF position) const {
    const Result* result = resultAt(position);
    if (result == nullptr) {
        return tooltipHtml(title() + ": " + subtitle() + ". Drag to zoom, double-click to reset.");
    }
    Facts facts = hasFigure(*result) ? factsOf(*result) : Facts{};
    facts.emplace_back("Verdict", outcomeText(*result));
    if (result->load() && result->load()->errors > 0) {
        facts.emplace_back("Errors", toQt(formatErrors(*result->load())));
    }
    facts.emplace_back("Limit", limitedByGenerator(*result) ? "the load generator, so no call is made" : "");
    addQualifications(facts, *result);
    facts.emplace_back("Click", hintFor(*result));
    return tooltipHtml(toQt(result->cell.series), facts);
}

std::string RowChart::seriesAt(QPointF position) const {
    const Result* result = resultAt(position);
    return result != nullptr ? result->cell.series : std::string();
}

int RowChart::widthOfNames() const {
    double widest = 0;
    for (const Result& result : group().results) {
        // With room for bold type or a sign, so that the charts keep still while results arrive.
        widest = std::max({widest, textWidth(oneLine(result.cell.series) + " ≈", chartFont(12)),
                           textWidth(signedName(result), chartFont(12, true))});
    }
    return swatchRoom + qCeil(std::min(widest, 245.0)) + nameGap;
}

}  // namespace jsongauge::ui

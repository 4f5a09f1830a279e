#include "ui/charts/row_chart.h"

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/units.h"
#include "core/model/names.h"

namespace jsongauge::ui {
namespace {

constexpr int swatchRoom = 16;
constexpr int nameGap = 8;
/// Lower rows have only their name.
constexpr int heightForTwoLines = 25;

}  // namespace

void RowChart::prepare() {
    rows_ = group().ranking;
    std::erase_if(rows_, [this](std::size_t index) { return !hasRow(group().results[index]); });
}

QColor RowChart::colorOf(const Result& result) const {
    const std::optional<Answer>& answer = subject().report->answer;
    return !answer ? theme().seriesColor(result)
           : result.cell.series == answer->pick
               ? theme().accent
               : blend(theme().text, theme().surface, result.cell.series == answer->current ? 0.2 : 0.66);
}

Tag RowChart::roleOf(const Result& result) const {
    const Report& report = *subject().report;
    const std::string& series = result.cell.series;
    if (report.answer && result.cell.baseline && (isQuestion(report.plan) || !report.decision)) {
        return {"you use this today", theme().mutedText};
    }
    if (report.answer && series == report.answer->pick) {
        return {report.migration                  ? "after the switch"
                : !report.decision                ? "the best candidate"
                : report.decision->doubts.empty() ? "recommended"
                                                  : "leads so far",
                theme().accent};
    }
    if (report.decision && result.throughput &&
        std::ranges::count(report.decision->candidates, series, &Candidate::series) > 0) {
        if (const std::string flaw = flawOf(report.decision->candidate(series)); !flaw.empty()) {
            return {toQt(flaw), theme().warning};
        }
    } else if (!report.answer && result.throughput && !result.skips.empty()) {
        return {result.skips.size() == 1 ? skipsText(result) : "skips work", theme().warning};
    }
    return {titleOf(result) == series ? QString() : oneLine(series), theme().mutedText};
}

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
    const double height = std::round(std::clamp(row.height() * 0.66, 10.0, 28.0));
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
    const std::optional<Answer>& answer = subject().report->answer;
    const bool stands = answer ? result.cell.series == answer->pick || result.cell.series == answer->current
                               : group().winner && &group().results[*group().winner] == &result;
    drawSwatch(painter, {sidePadding + 5.0, row.center().y()}, colorOf(result), isStream(result));
    QRectF box(sidePadding + swatchRoom, row.top(), namesWidth() - swatchRoom - nameGap, row.height());
    const Tag role = roleOf(result);
    QColor color = result.throughput || result.cpu ? theme().text : theme().mutedText;
    if (!role.text.isEmpty() && row.height() >= heightForTwoLines) {
        drawLabel(painter, box.translated(0, 7), role.text, chartFont(10), role.color);
        box.translate(0, -5);
    } else if (role.color != theme().mutedText) {
        color = role.color;
    }
    drawLabel(painter, box, signedName(result), chartFont(row.height() < 15 ? 10 : 12, stands), color);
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
    const QString verdict = verdictText(result.outcome->verdict);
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
        widest = std::max({widest, textWidth(oneLine(titleOf(result)) + " ≈", chartFont(12)),
                           subject().report->answer ? 100.0 : 0.0, textWidth(signedName(result), chartFont(12, true))});
    }
    return swatchRoom + qCeil(std::min(widest, 270.0)) + nameGap;
}

}  // namespace jsongauge::ui

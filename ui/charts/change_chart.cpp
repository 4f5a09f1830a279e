#include "core/analysis/report/run_comparison.h"
#include "core/analysis/report/units.h"
#include "ui/charts/row_chart.h"

namespace jsongauge::ui {
namespace {

double percentOf(double speedup) {
    return 100 * (speedup - 1);
}

/// How each result moved from the first run to the second, to either side of no change.
class ChangeChart : public RowChart {
public:
    QString title() const override { return "Change"; }

protected:
    bool hasRow(const Result& result) const override { return result.cell[compared::side] == compared::second; }
    bool hasFigure(const Result& result) const override { return result.vsBaseline.has_value(); }
    QString subtitle() const override { return comparesP99() ? "in p99, right is lower" : "in speed, right is faster"; }
    QString tickLabel(double value) const override { return (value > 0 ? "+" : "") + plainNumber(value) + "%"; }
    QMargins ownMargins() const override { return {0, 0, labelWidth, 0}; }

    std::vector<LegendEntry> markEntries() const override {
        return {{"95% interval",
                 [this](QPainter& painter, const QRectF& box) {
                     drawWhisker(painter, box.left() + 1, box.right() - 1, box.center().y(), theme().text);
                 }},
                {"no proof of a change",
                 [this](QPainter& painter, const QRectF& box) { painter.fillRect(box, theme().border); }}};
    }

    std::optional<QCPRange> fittingRange(double /*axisPixels*/) const override {
        QCPRange range(-10, 10);
        for (const Result& result : group().results) {
            if (hasFigure(result)) {
                range.expand(1.4 * percentOf(result.vsBaseline->speedup.median));
            }
        }
        return QCPRange(std::max(range.lower, -100.0), range.upper);
    }

    void drawRow(QPainter& painter, const Result& result, const QRectF& row) const override {
        const Comparison& change = *result.vsBaseline;
        QRectF bar = barBand(row);
        bar.setLeft(pixelOf(0));
        bar.setRight(pixelOf(percentOf(change.speedup.median)));
        painter.fillRect(bar.normalized(), change.call == Call::Faster   ? theme().accent
                                           : change.call == Call::Slower ? theme().warning
                                                                         : theme().border);
        painter.fillRect(QRectF(pixelOf(0) - 0.5, row.top(), 1, row.height()), theme().mutedText);
        if (const std::optional<Interval>& interval = change.speedup.interval) {
            drawWhisker(painter, pixelOf(percentOf(interval->low)), pixelOf(percentOf(interval->high)),
                        bar.center().y(), theme().text);
        }
        const QString label = result.cell[compared::anchor].empty() ? comparisonText(result) : "the others' yardstick";
        drawLabel(painter, {row.right() + 10, row.top(), labelWidth, row.height()}, label, chartFont(11), theme().text);
    }

    Facts factsOf(const Result& result) const override {
        return {{"Change", comparisonText(result)},
                {"95% interval", intervalText(result.vsBaseline->speedup.interval)}};
    }

private:
    static constexpr int labelWidth = 150;
};

}  // namespace

std::unique_ptr<Chart> makeChangeChart() {
    return std::make_unique<ChangeChart>();
}

}  // namespace jsongauge::ui

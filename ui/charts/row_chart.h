#pragma once

#include "ui/charts/chart.h"
#include "ui/charts/series.h"
#include "ui/style/load_text.h"
#include "ui/style/text.h"

namespace jsongauge::ui {

/// A chart with one row for each result, in the order of the ranking.
class RowChart : public Chart {
public:
    std::vector<LegendEntry> legendEntries() const override;
    std::vector<ChartFigures> figures() const override;
    int widthOfNames() const override;
    int heightInRows() const override { return rowCount(); }

protected:
    /// The legend of the chart's own marks.
    virtual std::vector<LegendEntry> markEntries() const = 0;
    virtual bool hasFigure(const Result& result) const = 0;
    /// Only called for a result that has a figure.
    virtual void drawRow(QPainter& painter, const Result& result, const QRectF& row) const = 0;
    /// What a click on the row does, for the tooltip.
    virtual QString hintFor(const Result& /*result*/) const { return {}; }
    /// For the tooltip and the table; only called for a result that has a figure.
    virtual Facts factsOf(const Result& result) const = 0;

    /// The part of `row` that a bar fills.
    static QRectF barBand(const QRectF& row);
    const Result* resultAt(QPointF position) const;
    bool comparesP99() const { return group().comparedBy == metric::p99Ns; }

    void drawUnderGrid(QPainter& painter) const override;
    void drawData(QPainter& painter) const override;
    QString tooltipAt(QPointF position) const override;
    std::string seriesAt(QPointF position) const override;

private:
    int rowCount() const { return static_cast<int>(group().ranking.size()); }
    const Result& resultIn(int row) const { return group().results[group().ranking[row]]; }
    QRectF rowRect(int row) const;
    void drawName(QPainter& painter, const Result& result, const QRectF& row) const;
    void drawAbsence(QPainter& painter, const Result& result, const QRectF& row) const;
};

}  // namespace jsongauge::ui

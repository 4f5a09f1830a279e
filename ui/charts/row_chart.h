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
    virtual bool hasRow(const Result& /*result*/) const { return true; }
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
    /// Where the run has an answer, only the pick and today's codec have a colour.
    QColor colorOf(const Result& result) const;
    const Result* resultAt(QPointF position) const;
    bool comparesP99() const { return group().comparedBy == metric::p99Ns; }

    void prepare() override;
    void drawUnderGrid(QPainter& painter) const override;
    void drawData(QPainter& painter) const override;
    QString tooltipAt(QPointF position) const override;
    std::string seriesAt(QPointF position) const override;

private:
    int rowCount() const { return static_cast<int>(rows_.size()); }
    const Result& resultIn(int row) const { return group().results[rows_[row]]; }
    QRectF rowRect(int row) const;
    /// What stands under its name, where there is room: its part in the answer, or else its id.
    Tag roleOf(const Result& result) const;
    void drawName(QPainter& painter, const Result& result, const QRectF& row) const;
    void drawAbsence(QPainter& painter, const Result& result, const QRectF& row) const;

    /// Indices into the group's results.
    std::vector<std::size_t> rows_;
};

}  // namespace jsongauge::ui

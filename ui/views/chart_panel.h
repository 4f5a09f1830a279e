#pragma once

#include <QScrollArea>
#include <QToolButton>

#include <map>

#include "ui/charts/chart_list.h"
#include "ui/charts/highlight.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// The charts of one tab side by side. They scroll when there are too many rows to fit.
class ChartPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ChartPanel(Session& session);

    /// Only the charts on show are given the subject, so the others cost nothing.
    void present(const ChartTab& tab, const Subject& subject);
    /// The keys must not zoom a chart that is out of sight.
    void allowZoom(bool allowed);
    void resetZoom();
    /// The one of that name among those on show, or else the first.
    void focusChart(std::string_view name);
    /// The one on show that last had the focus, or else the first.
    const ChartRow::Member& current() const;
    std::vector<const Chart*> shown() const;
    AxisViews views() const;

signals:
    /// `chart` is a chart's name, or a tab's.
    void exportRequested(const std::string& chart);
    void copyRequested(const std::string& chart);

protected:
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void adopt(const ChartRow::Member& member);
    void addScaleSwitch(const ChartKind& kind, Chart& chart);
    void showContextMenu(const ChartKind& kind, const QPoint& globalPosition);
    void arrange();

    Session& session_;
    std::map<const ChartTab*, ChartRow> rows_;
    ChartRow* shown_ = nullptr;
    /// Those of all the rows.
    std::map<const ChartKind*, Chart*> charts_;
    QList<QAction*> zooms_;
    std::map<const ChartKind*, QToolButton*> scaleButtons_;
    std::map<const ChartKind*, QToolButton*> fillButtons_;
    /// The one that fills the window, or null.
    const ChartKind* alone_ = nullptr;
};

}  // namespace jsongauge::ui

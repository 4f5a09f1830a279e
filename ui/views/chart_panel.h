#pragma once

#include <QScrollArea>
#include <QToolButton>

#include <map>

#include "ui/charts/chart_list.h"
#include "ui/charts/highlight.h"
#include "ui/views/menus.h"

namespace jsongauge::ui {

/// The charts side by side. They scroll when there are too many rows to fit.
class ChartPanel : public QScrollArea {
    Q_OBJECT

public:
    ChartPanel(const Menus& menus, Highlight& highlight);

    void setGroup(const std::shared_ptr<const Group>& group, bool measuring);
    void resetZoom();
    AxisViews views() const;

signals:
    /// `chart` is a chart's name, or "all".
    void exportRequested(const std::string& chart);
    void copyRequested(const std::string& chart);

protected:
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void addScaleSwitch(QMenu& menu, const ChartKind& kind, Chart& chart);
    void showContextMenu(const ChartKind& kind, const QPoint& globalPosition);
    void arrange();

    ChartRow charts_;
    QAction* resetZoom_ = nullptr;
    std::map<const ChartKind*, QToolButton*> scaleButtons_;
};

}  // namespace jsongauge::ui

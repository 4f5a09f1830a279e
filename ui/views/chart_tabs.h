#pragma once

#include <QDoubleSpinBox>
#include <QLabel>
#include <QTabBar>
#include <QWidget>

#include "ui/charts/chart_list.h"
#include "ui/widgets/menus.h"

namespace jsongauge::ui {

/// The line above the charts: their tabs, how they were measured, and a sweep's limit.
class ChartTabs : public QWidget {
    Q_OBJECT

public:
    explicit ChartTabs(const Menus& menus);

    /// Offers the tabs that apply. The user's tab and limit hold wherever they do.
    void setSubject(const Subject& subject);
    const ChartTab& current() const;
    void showSummary() { choose(0); }
    void showTab(const ChartTab& tab) { choose(static_cast<int>(&tab - chartTabs().data())); }
    /// Absent until the user changes it in this run.
    std::optional<double> p99LimitNs() const { return p99LimitNs_; }

signals:
    /// The user chose another tab or limit.
    void changed();

private:
    void choose(int tab);

    QTabBar* bar_;
    QLabel* conditions_;
    QDoubleSpinBox* limit_ = new QDoubleSpinBox;
    QWidget* limitField_;
    QAction* setLimit_ = nullptr;
    std::vector<QAction*> commands_;
    int chosen_ = 0;
    RunId run_ = 0;
    std::optional<double> p99LimitNs_;
};

}  // namespace jsongauge::ui

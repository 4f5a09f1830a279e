#pragma once

#include <QObject>

#include <functional>

#include "ui/charts/chart_list.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// The commands that take the charts on show out of the window as an image.
class ImageCommands : public QObject {
public:
    struct OnShow {
        /// With the flame graph, if the explorer has built one.
        Subject subject;
        AxisViews views;
        /// As in ChartTab::name and ChartKind::name.
        std::string tab;
        std::string chart;
    };

    ImageCommands(Session& session, std::function<OnShow()> onShow, QWidget* window);

    void setEnabled(bool enabled);

    /// `chart` is a chart's name, or a tab's.
    void exportChart(const std::string& chart);
    void copyChart(const std::string& chart);

private:
    /// Says so where it is not.
    bool isReady(const OnShow& shown, const std::string& chart);

    Session& session_;
    std::function<OnShow()> onShow_;
    QWidget* window_;
    QList<QAction*> actions_;
};

}  // namespace jsongauge::ui

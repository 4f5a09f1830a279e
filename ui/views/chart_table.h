#pragma once

#include <QTabBar>
#include <QWidget>

#include <vector>

#include "ui/widgets/table.h"

namespace jsongauge::ui {

class Chart;

/// The figures of the charts on show as text, one chart at a time: for a screen reader, or to copy.
class ChartTable : public QWidget {
public:
    ChartTable();

    /// Stays on the same tab where it can.
    void present(const std::vector<const Chart*>& charts);

private:
    struct Texts {
        QStringList titles;
        std::vector<QStringList> rows;

        bool operator==(const Texts&) const = default;
    };

    static Texts textsOf(const Chart& chart);
    void showTab();

    /// One for each tab.
    std::vector<Texts> texts_;
    QTabBar* tabs_;
    TextTable* table_ = new TextTable("Figures of the chart");
};

}  // namespace jsongauge::ui

#pragma once

#include <QStackedWidget>
#include <QTabBar>
#include <QTextEdit>
#include <QWidget>

#include "core/analysis/report/report.h"
#include "ui/widgets/menus.h"
#include "ui/widgets/table.h"

namespace jsongauge::ui {

/// Holds the results. For a study it adds a tab before them, with the published ratios beside the measured ones.
class StudyPanel : public QWidget {
public:
    StudyPanel(const Menus& menus, QWidget* results);

    void setReport(const Report& report);
    void showResults();

private:
    void showStudy(const StudyComparison& study);

    QTabBar* tabs_;
    QStackedWidget* pages_ = new QStackedWidget;
    TextTable* table_ = new TextTable("Published and measured");
    QTextEdit* about_ = new QTextEdit;
    QAction* switch_;
    RunId run_ = 0;
};

}  // namespace jsongauge::ui

#pragma once

#include <QLabel>
#include <QWidget>

#include <memory>

#include "core/report/report.h"
#include "ui/charts/highlight.h"
#include "ui/charts/subject.h"
#include "ui/views/menus.h"

namespace jsongauge::ui {

class ChartPanel;
class ChartTabs;
class DetailsPanel;
class FindingsPanel;
class GroupSwitcher;
class ResultTable;
class StudyPanel;

/// One run: its answer, charts, table and details, one group at a time.
class ReportView : public QWidget {
    Q_OBJECT

public:
    ReportView(const Menus& menus, Highlight& highlight);

    void setReport(std::shared_ptr<const Report> report);

signals:
    void announced(const QString& message);
    void failed(const QString& message);

private:
    void showGroup();
    void exportImage(const std::string& chart);
    void copyImage(const std::string& chart);

    Subject subject_;
    QLabel* headline_;
    GroupSwitcher* switcher_;
    ChartTabs* tabs_;
    ChartPanel* charts_;
    FindingsPanel* findings_;
    ResultTable* table_;
    DetailsPanel* details_;
    StudyPanel* study_ = nullptr;
    QAction* export_;
    QAction* copyImage_;
};

}  // namespace jsongauge::ui

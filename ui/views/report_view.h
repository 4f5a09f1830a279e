#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>
#include <QWidget>

#include <memory>

#include "core/report/report.h"
#include "ui/charts/highlight.h"
#include "ui/charts/subject.h"
#include "ui/widgets/menus.h"

namespace jsongauge::ui {

class ChartPanel;
class ChartTabs;
class DetailsPanel;
class Explorer;
class FindingsBar;
class GroupSwitcher;
class ResultTable;
class StudyPanel;

/// One run: its answer, findings, charts, table and details or CPU explorer, one group at a time.
class ReportView : public QWidget {
    Q_OBJECT

public:
    ReportView(const Menus& menus, Highlight& highlight);

    void setReport(std::shared_ptr<const Report> report);
    /// Beside those that export the charts.
    void addButton(QWidget* button) { top_->addWidget(button); }
    void addBesideAnswer(QWidget* widget);
    /// The label of the selected cell on show, or else of the fastest. There must be a group.
    std::string selectedCell() const;

signals:
    void announced(const QString& message);
    void failed(const QString& message);

private:
    void showGroup();
    /// Opens the explorer on coming to a group that has nothing but profiles, and leaves it on going.
    void followProfilesOnly();
    void follow(const FindingLink& link);
    void showConditions();
    /// With the flame graph on show, if there is one.
    Subject subjectOfImage() const;
    void exportImage(const std::string& chart);
    void copyImage(const std::string& chart);

    Highlight& highlight_;
    Subject subject_;
    /// The run whose group on show has nothing but profiles, or 0.
    RunId profilesOnly_ = 0;
    QHBoxLayout* top_ = nullptr;
    QLabel* headline_;
    QHBoxLayout* answerRow_;
    GroupSwitcher* switcher_;
    ChartTabs* tabs_;
    ChartPanel* charts_;
    Explorer* explorer_;
    FindingsBar* findings_;
    QStackedWidget* pages_ = new QStackedWidget;
    ResultTable* table_;
    DetailsPanel* details_;
    StudyPanel* study_ = nullptr;
    QAction* export_;
    QAction* copyImage_;
    QAction* conditions_;
};

}  // namespace jsongauge::ui

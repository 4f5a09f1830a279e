#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>
#include <QWidget>

#include <memory>

#include "core/analysis/report/report.h"
#include "ui/charts/highlight.h"
#include "ui/charts/subject.h"
#include "ui/export/image_commands.h"
#include "ui/widgets/menus.h"

namespace jsongauge::ui {

class ChartPanel;
class ChartTable;
class ChartTabs;
class DetailsPanel;
class Explorer;
class FindingsBar;
class GroupSwitcher;
class LanguageTabs;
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
    /// Asks for a report with only the engines of that language, or for an empty one with all.
    void languageChosen(const std::string& language);

private:
    void addTableCommands(const Menus& menus);
    void connectViews();
    void showGroup();
    /// Opens the explorer on coming to a group that has nothing but profiles, and leaves it on going.
    void followProfilesOnly();
    void follow(const FindingLink& link);
    void showConditions();
    ImageCommands::OnShow onShow() const;

    Highlight& highlight_;
    Subject subject_;
    /// The run whose group on show has nothing but profiles, or 0.
    RunId profilesOnly_ = 0;
    QHBoxLayout* top_ = nullptr;
    QLabel* headline_;
    QHBoxLayout* answerRow_;
    GroupSwitcher* switcher_;
    ChartTabs* tabs_;
    LanguageTabs* languages_;
    QAction* asTable_;
    ChartPanel* charts_;
    ChartTable* chartTable_;
    /// Holds those two.
    QStackedWidget* upper_ = new QStackedWidget;
    Explorer* explorer_;
    FindingsBar* findings_;
    QStackedWidget* pages_ = new QStackedWidget;
    ResultTable* table_;
    DetailsPanel* details_;
    StudyPanel* study_ = nullptr;
    ImageCommands* images_;
    QAction* conditions_;
};

}  // namespace jsongauge::ui

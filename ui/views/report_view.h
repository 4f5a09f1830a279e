#pragma once

#include <QDoubleSpinBox>
#include <QLabel>
#include <QStackedWidget>

#include "ui/export/image_commands.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

class AnswerCard;
class ChartPanel;
class ChartTable;
class Drawer;
class Explorer;
class GroupSwitcher;
class PageList;

/// The run on show: its answer, and one page of one group at a time.
class ReportView : public QWidget {
    Q_OBJECT

public:
    explicit ReportView(Session& session);

    /// The caller places it.
    QWidget* pageList() const;
    /// The label of the selected cell on show, or else of the fastest. There must be a group.
    std::string selectedCell() const;

private:
    QLayout* makeToolRow();
    void addCommands();
    void connectViews();
    void followReport();
    void showGroup();
    void showLimit();
    /// Opens the explorer on coming to a group that has nothing but profiles, and leaves it on going.
    void followProfilesOnly();
    void follow(const FindingLink& link);
    void showConditions();
    ImageCommands::OnShow onShow() const;

    Session& session_;
    Highlight& highlight_;
    Subject subject_;
    /// The run whose group on show has nothing but profiles, or 0.
    RunId profilesOnly_ = 0;
    PageList* pageList_;
    AnswerCard* card_;
    GroupSwitcher* switcher_;
    QLabel* conditions_;
    QDoubleSpinBox* limit_ = new QDoubleSpinBox;
    QWidget* limitField_;
    QAction* asTable_;
    QStackedWidget* pages_ = new QStackedWidget;
    ChartPanel* charts_;
    ChartTable* chartTable_;
    Explorer* explorer_;
    QWidget* dataPage_;
    QWidget* loadPage_;
    Drawer* drawer_;
    ImageCommands* images_;
};

}  // namespace jsongauge::ui

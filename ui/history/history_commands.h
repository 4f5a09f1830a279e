#pragma once

#include <QFrame>
#include <QLabel>
#include <QObject>

#include <memory>

#include "core/analysis/report/same_work.h"
#include "core/workspace/history.h"
#include "ui/control/job_lane.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

class HistoryPanel;
class PlanCommands;

/// What can be done with the run or the comparison on show.
class HistoryCommands : public QObject {
public:
    /// `selectedCell` gives the label of the cell to follow over time.
    HistoryCommands(Session& session, HistoryPanel& list, PlanCommands& plans,
                    std::function<std::string()> selectedCell);

    /// Names the runs of a comparison, or shows a run's name and note; otherwise it is hidden. The caller places it.
    QWidget* bar() const { return bar_; }

private:
    void addRunCommands();
    void addComparisonCommands();
    void addDeletionCommands();
    void followReport();
    void describeInBar();
    void followCell();
    void remove();
    void undo();

    Session& session_;
    HistoryPanel& list_;
    History history_;
    std::function<std::string()> selectedCell_;
    PlanCommands& plans_;
    /// Null while nothing is on show.
    std::shared_ptr<const Report> report_;
    QAction* describe_ = nullptr;
    QAction* repeat_ = nullptr;
    QAction* savePlan_ = nullptr;
    QAction* overTime_ = nullptr;
    QAction* compare_ = nullptr;
    QAction* swap_ = nullptr;
    QAction* whatDiffers_ = nullptr;
    QAction* remeasure_ = nullptr;
    QAction* delete_ = nullptr;
    QFrame* bar_ = new QFrame;
    QLabel* barText_;
    QWidget* comparisonButtons_ = nullptr;
    JobLane writer_;
};

}  // namespace jsongauge::ui

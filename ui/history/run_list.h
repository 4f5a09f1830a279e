#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QWidget>

#include "core/workspace/history.h"
#include "ui/control/job_lane.h"
#include "ui/models/history_model.h"

namespace jsongauge::ui {

/// Stored runs, under a field that searches them while the user types.
class RunList : public QWidget {
    Q_OBJECT

public:
    /// With `deleted`, it lists those.
    RunList(History history, const QString& name, bool deleted = false);

    /// All the runs, for a caller that has read them already.
    void setRuns(const std::vector<RunSummary>& runs);
    /// Reads them itself.
    void refresh();

    QListView& view() { return *list_; }
    QLineEdit& field() { return *field_; }
    const HistoryModel& model() const { return runs_; }
    /// The oldest first.
    std::vector<RunId> selected() const;

signals:
    /// The rows may have changed.
    void listed();
    void failed(const QString& message);

private:
    void present(std::vector<RunSummary> runs, bool filtered);

    History history_;
    bool deleted_;
    HistoryModel runs_;
    QLineEdit* field_ = new QLineEdit;
    QLabel* heading_;
    QListView* list_;
    JobLane lane_;
    JobLane answers_;
};

}  // namespace jsongauge::ui

#pragma once

#include <QAbstractListModel>

#include <vector>

#include "core/model/run.h"

namespace jsongauge::ui {

/// The stored runs, the newest first.
class HistoryModel : public QAbstractListModel {
public:
    void setRuns(std::vector<RunSummary> runs);
    RunId runAt(const QModelIndex& index) const { return runs_[index.row()].id; }
    /// Invalid for a run that is not listed.
    QModelIndex indexOf(RunId run) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int itemRole) const override;

private:
    std::vector<RunSummary> runs_;
};

}  // namespace jsongauge::ui

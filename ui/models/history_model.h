#pragma once

#include <QAbstractListModel>

#include <functional>
#include <vector>

#include "core/analysis/report/decision/answer.h"
#include "core/model/run.h"

namespace jsongauge::ui {

/// The stored runs, the newest first.
class HistoryModel : public QAbstractListModel {
public:
    void setRuns(std::vector<RunSummary> runs);
    /// Is called once for each finished run whose row is looked at, since its answer takes a while to work out.
    void onAnswerWanted(std::function<void(RunId)> ask) { ask_ = std::move(ask); }
    void setAnswer(RunId run, const Answer& answer);

    RunId runAt(const QModelIndex& index) const { return runs_[index.row()].id; }
    /// Invalid for a run that is not listed.
    QModelIndex indexOf(RunId run) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int itemRole) const override;

private:
    struct Gist {
        /// A run that is continued gets another.
        std::optional<std::int64_t> finishedUnixMs;
        QString language;
        QString text;
    };

    const Gist& gistOf(const RunSummary& run) const;

    std::vector<RunSummary> runs_;
    std::function<void(RunId)> ask_;
    mutable std::map<RunId, Gist> gists_;
};

}  // namespace jsongauge::ui

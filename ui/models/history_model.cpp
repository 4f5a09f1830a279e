#include "ui/models/history_model.h"

#include <QDateTime>

#include "core/analysis/report/units.h"
#include "core/model/names.h"
#include "ui/models/roles.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

QString noteOf(const RunSummary& run) {
    // Comparisons and the command line know a run by its number.
    const QString number = (run.note.empty() ? "#" : "✎ #") + QString::number(run.id) + " ";
    if (run.state != RunState::Complete) {
        return number + toQt(nameOf(run.state));
    }
    const QDateTime start = QDateTime::fromMSecsSinceEpoch(run.startedUnixMs);
    const QDate today = QDate::currentDate();
    return number + start.toString(start.date() == today                 ? "HH:mm"
                                   : start.date().year() == today.year() ? "MMM d"
                                                                         : "yyyy-MM");
}

QString tooltipOf(const RunSummary& run) {
    Facts facts{{"Run", QString::number(run.id)},
                {"Kind", toQt(nameOf(run.kind))},
                {"State", toQt(nameOf(run.state))},
                {"Started", toQt(formatTime(run.startedUnixMs))}};
    if (run.finishedUnixMs) {
        facts.emplace_back("Took",
                           toQt(formatSeconds(static_cast<double>(*run.finishedUnixMs - run.startedUnixMs) / 1000)));
    }
    facts.emplace_back("Measured", toQt(run.name.empty() ? "" : run.title));
    facts.emplace_back("Note", toQt(run.note).left(1000));
    return tooltipHtml(toQt(run.shownTitle()), facts);
}

}  // namespace

void HistoryModel::setRuns(std::vector<RunSummary> runs) {
    // A reset would lose the place in the list, and most often nothing has changed.
    if (runs != runs_) {
        beginResetModel();
        runs_ = std::move(runs);
        endResetModel();
    }
}

void HistoryModel::setAnswer(RunId run, const Answer& answer) {
    gists_[run].language = oneLine(answer.language);
    gists_[run].text = oneLine(answer.gist);
    if (const QModelIndex row = indexOf(run); row.isValid()) {
        emit dataChanged(row, row);
    }
}

const HistoryModel::Gist& HistoryModel::gistOf(const RunSummary& run) const {
    Gist& gist = gists_[run.id];
    if (ask_ && run.state == RunState::Complete && run.kind != RunKind::Import &&
        std::exchange(gist.finishedUnixMs, run.finishedUnixMs) != run.finishedUnixMs) {
        ask_(run.id);
    }
    return gist;
}

QModelIndex HistoryModel::indexOf(RunId run) const {
    return index(static_cast<int>(std::ranges::find(runs_, run, &RunSummary::id) - runs_.begin()));
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(runs_.size());
}

QVariant HistoryModel::data(const QModelIndex& index, int itemRole) const {
    if (!index.isValid()) {
        return {};
    }
    const RunSummary& run = runs_[index.row()];
    switch (itemRole) {
        case Qt::DisplayRole:
            return joinParts({run.kind == RunKind::Codec    ? gistOf(run).language
                              : run.kind == RunKind::Behave ? QString()
                                                            : toQt(nameOf(run.kind)),
                              oneLine(run.shownTitle())});
        case role::secondLine:
            return gistOf(run).text;
        case role::note:
            return noteOf(run);
        case Qt::ToolTipRole:
            return tooltipOf(run);
        default:
            return {};
    }
}

}  // namespace jsongauge::ui

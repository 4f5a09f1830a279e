#include "ui/history/history_panel.h"

#include <QScopedValueRollback>

#include "core/workspace/workspace.h"
#include "ui/widgets/item_views.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

HistoryPanel::HistoryPanel(Session& session)
    : RunList(History(session.workspace.databasePath()), "History"), session_(session) {
    connect(this, &RunList::failed, &session, &Session::failed);
    connect(&session, &Session::opening, this, &HistoryPanel::mark);
    connect(&session.reader, &StoreReader::runsListed, this, &RunList::setRuns);
    view().setMinimumHeight(3 * itemHeight + 8);
    view().setSelectionMode(QAbstractItemView::ExtendedSelection);
    view().setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(view().selectionModel(), &QItemSelectionModel::selectionChanged, this, &HistoryPanel::followSelection);
    connect(this, &RunList::listed, this, &HistoryPanel::selectMarked);
    const auto step = [this](int rows) {
        if (const QModelIndex next = model().index(view().currentIndex().row() + rows); next.isValid()) {
            view().selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
        }
    };
    connect(&field(), &QLineEdit::returnPressed, this, [this] {
        view().selectionModel()->setCurrentIndex(model().index(0), QItemSelectionModel::ClearAndSelect);
        view().setFocus();
    });
    session_.commands.on(Command::OlderRun, this, [step] { step(1); });
    session_.commands.on(Command::NewerRun, this, [step] { step(-1); });
}

void HistoryPanel::mark(RunId run, RunId other) {
    marked_ = {std::min(run, other), std::max(run, other)};
    std::erase(marked_, 0);
    selectMarked();
}

void HistoryPanel::selectMarked() {
    if (selected() == marked_) {
        return;
    }
    const QScopedValueRollback quiet(marking_, true);
    QItemSelectionModel& selection = *view().selectionModel();
    selection.clear();
    for (const RunId run : marked_) {
        if (const QModelIndex row = model().indexOf(run); row.isValid()) {
            selection.setCurrentIndex(row, QItemSelectionModel::Select);
        }
    }
}

void HistoryPanel::followSelection() {
    const std::vector<RunId> runs = selected();
    if (marking_ || runs.empty() || runs == marked_) {
        return;
    }
    marked_ = runs;
    if (runs.size() == 1) {
        session_.reopen(runs.front());
    } else if (runs.size() == 2) {
        session_.compare(runs.front(), runs.back());
    }
}

}  // namespace jsongauge::ui

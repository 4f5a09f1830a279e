#include "ui/views/history_panel.h"

#include "ui/views/item_views.h"
#include "ui/views/widgets.h"

namespace jsongauge::ui {

HistoryPanel::HistoryPanel(const Menus& menus) : list_(makeList("History", runs_, "No runs yet")) {
    setLayout(makeColumn({makeLabel("History", "heading"), list_}, 2));
    list_->setMinimumHeight(3 * itemHeight + 8);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
        if (!rows.isEmpty() && runs_.runAt(rows.front().topLeft()) != marked_) {
            marked_ = runs_.runAt(rows.front().topLeft());
            emit chosen(marked_);
        }
    });
    const auto step = [this](int rows) {
        if (const QModelIndex next = runs_.index(list_->currentIndex().row() + rows); next.isValid()) {
            list_->selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
        }
    };
    addCommand(menus.view, "Ol&der Run", "Alt+Left", [step] { step(1); });
    addCommand(menus.view, "Ne&wer Run", "Alt+Right", [step] { step(-1); });
    menus.view.addSeparator();
}

void HistoryPanel::setRuns(const std::vector<RunSummary>& runs) {
    runs_.setRuns(runs);
    mark(marked_);
}

void HistoryPanel::mark(RunId run) {
    marked_ = run;
    list_->selectionModel()->setCurrentIndex(runs_.indexOf(run), QItemSelectionModel::ClearAndSelect);
}

}  // namespace jsongauge::ui

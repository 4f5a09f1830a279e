#include "ui/history/run_list.h"

#include "core/analysis/report/units.h"
#include "ui/style/text.h"
#include "ui/widgets/item_views.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

RunList::RunList(History history, const QString& name, bool deleted)
    : history_(std::move(history)),
      deleted_(deleted),
      heading_(makeLabel(name, "heading")),
      list_(makeList(name, runs_, "No runs")) {
    field_->setAccessibleName("Search " + name);
    field_->setPlaceholderText("search");
    field_->setToolTip("Words from a run's name, note, files, engines, kind or state; its id; or a date, as 2026-12");
    field_->setClearButtonEnabled(true);
    QVBoxLayout* column = makeColumn({list_}, 2);
    column->insertLayout(0, makeRow({heading_, field_}));
    setLayout(column);
    connect(field_, &QLineEdit::textChanged, this, &RunList::refresh);
    runs_.onAnswerWanted([this](RunId run) {
        answers_.add([this, run] {
            return [this, run, answer = history_.answerOf(run)] { runs_.setAnswer(run, answer.value_or(Answer())); };
        });
    });
    connect(&lane_, &JobLane::failed, this, &RunList::failed);
}

void RunList::setRuns(const std::vector<RunSummary>& runs) {
    if (field_->text().isEmpty() && !lane_.busy()) {
        present(runs, false);
    } else {
        refresh();
    }
}

void RunList::refresh() {
    lane_.replace([this, words = field_->text().trimmed().toStdString()] {
        return [this, words, runs = history_.search(words, deleted_)] { present(runs, !words.empty()); };
    });
}

void RunList::present(std::vector<RunSummary> runs, bool filtered) {
    heading_->setText(filtered ? toQt(formatCount(runs.size())) + " found" : list_->accessibleName());
    runs_.setRuns(std::move(runs));
    emit listed();
}

std::vector<RunId> RunList::selected() const {
    std::vector<RunId> runs;
    for (const QModelIndex& row : list_->selectionModel()->selection().indexes()) {
        runs.push_back(runs_.runAt(row));
    }
    std::ranges::sort(runs);
    return runs;
}

}  // namespace jsongauge::ui

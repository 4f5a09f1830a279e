#include "ui/history/history_commands.h"

#include "core/analysis/report/units.h"
#include "core/workspace/workspace.h"
#include "ui/history/cell_history_dialog.h"
#include "ui/history/history_panel.h"
#include "ui/history/plan_commands.h"
#include "ui/history/run_dialogs.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

QString shortName(const RunSummary& run) {
    const QString title = oneLine(run.shownTitle());
    return "run " + QString::number(run.id) + " (" + (title.size() > 24 ? title.left(23) + "…" : title) + ")";
}

QString countOrNumber(const std::vector<RunId>& runs) {
    return runs.size() == 1 ? "run " + QString::number(runs.front()) : toQt(formatCount(runs.size(), "run"));
}

}  // namespace

HistoryCommands::HistoryCommands(Session& session, HistoryPanel& list, PlanCommands& plans,
                                 std::function<std::string()> selectedCell)
    : QObject(&session.window),
      session_(session),
      list_(list),
      history_(session.workspace.databasePath()),
      selectedCell_(std::move(selectedCell)),
      plans_(plans),
      barText_(makeLabel()) {
    addRunCommands();
    addComparisonCommands();
    addDeletionCommands();
    list_.view().addActions({describe_, repeat_, savePlan_, compare_, overTime_, delete_});

    barText_->setAccessibleDescription("About the run");
    barText_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    comparisonButtons_ =
        widgetOf(makeRow({makeButton(whatDiffers_, "what differs", "link"), makeButton(swap_, "swap", "link"),
                          makeButton(remeasure_, "re-measure both, interleaved", "link")},
                         16));
    QHBoxLayout* row = makeRow({barText_, comparisonButtons_});
    row->setStretch(0, 1);
    row->setContentsMargins(8, 2, 8, 2);
    bar_->setLayout(row);
    bar_->setProperty("look", "findings");
    bar_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    session.watch(writer_);
    connect(&writer_, &JobLane::finished, &session.reader, &StoreReader::listRuns);
    connect(&session, &Session::reportChanged, this, &HistoryCommands::followReport);
    followReport();
}

void HistoryCommands::addRunCommands() {
    session_.commands.on(Command::SearchRuns, this, [this] {
        list_.field().setFocus();
        list_.field().selectAll();
    });
    describe_ = session_.commands.on(Command::NameRun, this, [this] {
        editNameAndNote(session_.window, history_, report_->summary, [this] {
            session_.reader.listRuns();
            session_.reader.refresh();
        });
    });
    repeat_ = session_.commands.on(Command::Repeat, this, [this] { plans_.repeat(report_->summary.id); });
    savePlan_ =
        session_.commands.on(Command::SaveRunPlan, this, [this] { plans_.askWhereToSave(report_->summary.id); });
    overTime_ = session_.commands.on(Command::OverTime, this, [this] { followCell(); });
}

void HistoryCommands::addComparisonCommands() {
    compare_ = session_.commands.on(Command::CompareWith, this, [this] {
        pickRunToCompare(session_.window, history_, report_->summary, [this, shown = report_->summary.id](RunId other) {
            session_.compare(std::min(shown, other), std::max(shown, other));
        });
    });
    whatDiffers_ = session_.commands.on(Command::WhatDiffers, this, [this] {
        showDifferences(session_.window, report_->comparison()->differences, report_->comparedWith()->id,
                        report_->summary.id);
    });
    swap_ = session_.commands.on(Command::SwapRuns, this,
                                 [this] { session_.compare(report_->summary.id, report_->comparedWith()->id); });
    remeasure_ = session_.commands.on(Command::Remeasure, this,
                                      [this] { plans_.remeasure(report_->comparedWith()->id, report_->summary.id); });
}

void HistoryCommands::addDeletionCommands() {
    delete_ = session_.commands.on(Command::DeleteRuns, this, [this] { remove(); });
    session_.commands.on(Command::UndoDeletion, this, [this] { undo(); });
    session_.commands.on(Command::DeletedRuns, this, [this] {
        showDeletedRuns(session_.window, history_, [this] { session_.reader.listRuns(); });
    });
}

void HistoryCommands::followReport() {
    report_ = session_.report()->summary.id != 0 ? session_.report() : nullptr;
    const Report* report = report_.get();
    const bool pair = report && report->comparedWith();
    const bool single = report && !pair;
    const bool measured = single && report->summary.kind != RunKind::Import;
    describe_->setEnabled(single);
    repeat_->setEnabled(measured);
    savePlan_->setEnabled(measured && !report->behaviour());
    overTime_->setEnabled(single && !report->groups.empty());
    compare_->setEnabled(report && !report->behaviour());
    swap_->setEnabled(pair);
    whatDiffers_->setEnabled(pair && !report_->comparison()->differences.empty());
    remeasure_->setEnabled(pair && mayBeRemeasured(*report->comparedWith(), report->summary));
    delete_->setEnabled(report != nullptr);
    comparisonButtons_->setVisible(pair);
    describeInBar();
}

void HistoryCommands::describeInBar() {
    const RunSummary run = report_ ? report_->summary : RunSummary();
    if (report_ && report_->comparedWith()) {
        const std::size_t differences = report_->comparison()->differences.size();
        barText_->setText(
            "From " + shortName(*report_->comparedWith()) + " to " + shortName(run) + ": " +
            toQt(differences == 0 ? "the same set-up" : formatCount(differences, "difference") + " in the set-up"));
        barText_->setToolTip({});
    } else {
        const QString text = joinParts({oneLine(run.name), toQt(run.note).simplified()});
        barText_->setText(text.size() > 140 ? text.left(139) + "…" : text);
        barText_->setToolTip(tooltipHtml(toQt(run.shownTitle()), {{"Note", toQt(run.note)}}));
    }
    bar_->setHidden(barText_->text().isEmpty());
}

void HistoryCommands::followCell() {
    auto* dialog = new CellHistoryDialog(history_, report_, selectedCell_(), &session_.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &CellHistoryDialog::runChosen, &session_, &Session::reopen);
    dialog->open();
}

void HistoryCommands::remove() {
    const std::vector<RunId> runs = list_.selected();
    if (runs.empty()) {
        emit session_.announced("No run is selected in the history");
        return;
    }
    writer_.add([this, runs] {
        history_.remove(runs);
        const std::vector<RunSummary> left = history_.search({});
        const auto older = std::ranges::find_if(left, [&](const RunSummary& each) { return each.id < runs.front(); });
        const RunId next = older != left.end() ? older->id : left.empty() ? 0 : left.back().id;
        return [this, runs, next] {
            emit session_.announced("Deleted " + countOrNumber(runs) + "; Ctrl+Z undoes that");
            next != 0 ? session_.reopen(next) : session_.close();
        };
    });
}

void HistoryCommands::undo() {
    writer_.add([this] {
        return [this, runs = history_.restore()] {
            emit session_.announced("Restored " + countOrNumber(runs));
            session_.reopen(runs.back());
        };
    });
}

}  // namespace jsongauge::ui

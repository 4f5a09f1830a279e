#include "ui/history/history_commands.h"

#include "core/analysis/report/units.h"
#include "core/workspace/workspace.h"
#include "ui/control/store_reader.h"
#include "ui/history/cell_history_dialog.h"
#include "ui/history/history_panel.h"
#include "ui/history/plan_commands.h"
#include "ui/history/run_dialogs.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"
#include "ui/window/banner.h"
#include "ui/window/status_bar.h"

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

HistoryCommands::HistoryCommands(const WindowParts& parts, std::function<std::string()> selectedCell)
    : QObject(&parts.window),
      parts_(parts),
      history_(parts.workspace.databasePath()),
      selectedCell_(std::move(selectedCell)),
      plans_(new PlanCommands(parts)),
      barText_(makeLabel()) {
    addRunCommands(parts.menus.history);
    addComparisonCommands(parts.menus.history);
    addDeletionCommands(parts.menus.history);
    parts.history.view().addActions({describe_, repeat_, savePlan_, compare_, overTime_, delete_});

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

    connect(&writer_, &JobLane::failed, &parts.banner, &Banner::add);
    connect(&writer_, &JobLane::finished, &parts.reader, &StoreReader::listRuns);
    connect(&parts.history, &RunList::failed, &parts.banner, &Banner::add);
    connect(&parts.history, &HistoryPanel::pairChosen, &parts.reader, &StoreReader::compare);
    connect(&parts.reader, &StoreReader::reportRead, this, &HistoryCommands::setReport);
    setReport(nullptr);
}

void HistoryCommands::addRunCommands(QMenu& menu) {
    addCommand(menu, "&Search the Runs", "Ctrl+Alt+F", [this] {
        parts_.history.field().setFocus();
        parts_.history.field().selectAll();
    });
    describe_ = addCommand(menu, "&Name and Note…", "Ctrl+Alt+N", [this] {
        editNameAndNote(parts_.window, history_, report_->summary, [this] {
            parts_.reader.listRuns();
            parts_.reader.refresh();
        });
    });
    repeat_ = addCommand(menu, "&Repeat This Run", "Ctrl+Alt+R", [this] { repeatShown(); });
    savePlan_ =
        addCommand(menu, "Save Its &Plan…", "Ctrl+Alt+S", [this] { plans_->askWhereToSave(report_->summary.id); });
    overTime_ = addCommand(menu, "Selected Cell Over &Time…", "Ctrl+Alt+H", [this] { followCell(); });
    menu.addSeparator();
}

void HistoryCommands::addComparisonCommands(QMenu& menu) {
    compare_ = addCommand(menu, "&Compare With…", "Ctrl+=", [this] {
        pickRunToCompare(parts_.window, history_, report_->summary, [this, shown = report_->summary.id](RunId other) {
            compare(std::min(shown, other), std::max(shown, other));
        });
    });
    whatDiffers_ = addCommand(menu, "&What Differs…", "Ctrl+Alt+W", [this] {
        showDifferences(parts_.window, report_->comparison()->differences, report_->comparedWith()->id,
                        report_->summary.id);
    });
    swap_ = addCommand(menu, "Sw&ap the Two Runs", "Ctrl+Alt+X",
                       [this] { compare(report_->summary.id, report_->comparedWith()->id); });
    remeasure_ = addCommand(menu, "Re-&measure Both, Interleaved", "Ctrl+Alt+Shift+R",
                            [this] { plans_->remeasure(report_->comparedWith()->id, report_->summary.id); });
    menu.addSeparator();
}

void HistoryCommands::addDeletionCommands(QMenu& menu) {
    delete_ = addCommand(menu, "&Delete the Selected Runs", "Ctrl+Del", [this] { remove(); });
    addCommand(menu, "&Undo the Last Deletion", "Ctrl+Z", [this] { undo(); });
    addCommand(menu, "D&eleted Runs…", "Ctrl+Alt+Z",
               [this] { showDeletedRuns(parts_.window, history_, [this] { parts_.reader.listRuns(); }); });
}

void HistoryCommands::repeatShown() {
    plans_->repeat(report_->summary.id);
}

void HistoryCommands::setReport(const std::shared_ptr<const Report>& report) {
    report_ = report;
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
        barText_->setText("From " + shortName(*report_->comparedWith()) + " to " + shortName(run) + ": " +
                          toQt(formatCount(report_->comparison()->differences.size(), "difference")) +
                          " in the set-up");
        barText_->setToolTip({});
    } else {
        const QString text = joinParts({oneLine(run.name), toQt(run.note).simplified()});
        barText_->setText(text.size() > 140 ? text.left(139) + "…" : text);
        barText_->setToolTip(tooltipHtml(toQt(run.shownTitle()), {{"Note", toQt(run.note)}}));
    }
    bar_->setHidden(barText_->text().isEmpty());
}

void HistoryCommands::compare(RunId first, RunId second) {
    parts_.history.mark(first, second);
    parts_.reader.compare(first, second);
}

void HistoryCommands::open(RunId run) {
    parts_.history.mark(run);
    emit parts_.history.chosen(run);
}

void HistoryCommands::followCell() {
    auto* dialog = new CellHistoryDialog(history_, report_, selectedCell_(), &parts_.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &CellHistoryDialog::runChosen, this, &HistoryCommands::open);
    dialog->open();
}

void HistoryCommands::remove() {
    const std::vector<RunId> runs = parts_.history.selected();
    if (runs.empty()) {
        parts_.status.announce("No run is selected in the history");
        return;
    }
    writer_.add([this, runs] {
        history_.remove(runs);
        const std::vector<RunSummary> left = history_.search({});
        const auto older = std::ranges::find_if(left, [&](const RunSummary& each) { return each.id < runs.front(); });
        const RunId next = older != left.end() ? older->id : left.empty() ? 0 : left.back().id;
        return [this, runs, next] {
            parts_.status.announce("Deleted " + countOrNumber(runs) + "; Ctrl+Z undoes that");
            if (next != 0) {
                open(next);
                return;
            }
            parts_.reader.close();
            setReport(nullptr);
            emit emptied();
        };
    });
}

void HistoryCommands::undo() {
    writer_.add([this] {
        return [this, runs = history_.restore()] {
            parts_.status.announce("Restored " + countOrNumber(runs));
            open(runs.back());
        };
    });
}

}  // namespace jsongauge::ui

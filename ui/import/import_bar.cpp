#include "ui/import/import_bar.h"

#include <set>

#include "core/model/imported.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {
namespace {

std::vector<const Cell*> everyCellOf(const Report& report) {
    std::vector<const Cell*> cells;
    for (const Group& group : report.groups) {
        for (const Result& result : group.results) {
            cells.push_back(&result.cell);
        }
    }
    return cells;
}

QString importSummaryOf(const Report& report) {
    if (report.summary.kind != RunKind::Import) {
        return "Imported a run of jsongauge";
    }
    std::set<std::string_view> tools;
    for (const Cell* cell : everyCellOf(report)) {
        tools.insert((*cell)[imported::tool]);
    }
    QStringList names;
    std::ranges::transform(tools, std::back_inserter(names), oneLine);
    return "Unverified figures of " + names.join(", ");
}

}  // namespace

ImportBar::ImportBar(Session& session)
    : session_(session),
      workspace_(session.workspace),
      summary_(makeLabel({}, "heading")),
      seriesLabel_(makeLabel("Compare by", "muted")),
      notices_(makeFittedText("Notices of the import", 2)),
      chooseSeries_(session_.commands.on(Command::CompareImportedBy, this,
                                         [this] {
                                             series_->setFocus();
                                             series_->showPopup();
                                         })),
      measure_(session_.commands.on(Command::MeasureImported, this, [this] { session_.measure(offered_); })),
      measureButton_(makeButton(measure_, "Measure as a payload", "link")) {
    setProperty("look", "card");
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    series_->setAccessibleName("Compare by");
    series_->setToolTip("The part of a benchmark's name that is its series (Ctrl+Alt+B)");
    series_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    series_->setMaximumWidth(380);
    QHBoxLayout* row = makeRow({summary_, measureButton_, seriesLabel_, series_}, 10);
    row->setStretch(0, 1);
    QVBoxLayout* column = makeColumn({notices_}, 0);
    column->insertLayout(0, row);
    column->setContentsMargins(8, 1, 2, 1);
    setLayout(column);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(series_, &QComboBox::activated, this, &ImportBar::choose);
    session.watch(storeLane_);
    connect(&session.queue, &RunQueue::imported, this, &ImportBar::offerAsCorpora);
    connect(&session, &Session::reportChanged, this, [this] { setReport(session_.report()); });
    setReport(std::make_shared<Report>());
}

void ImportBar::offerAsCorpora(RunId run, const Inputs& inputs) {
    offeredRun_ = inputs.sources.empty() && !inputs.pastedText ? 0 : run;
    offered_ = inputs;
}

void ImportBar::setReport(const std::shared_ptr<const Report>& report) {
    const RunId run = report->comparedWith() ? 0 : report->summary.id;
    const bool isImport = run != 0 && report->summary.kind == RunKind::Import;
    const bool offered = run != 0 && run == offeredRun_;
    if (std::exchange(run_, run) != run || !isImport) {
        showChoices({}, {});
    }
    measure_->setEnabled(offered);
    measureButton_->setVisible(offered);
    setVisible(isImport || offered);
    summary_->setText(importSummaryOf(*report));
    QStringList notices;
    std::ranges::transform(report->notices, std::back_inserter(notices), oneLine);
    notices_->setPlainText(notices.join('\n'));
    notices_->setVisible(!notices.isEmpty());
    choicesLane_.replace([this, report, isImport] {
        const std::vector<const Cell*> cells = isImport ? everyCellOf(*report) : std::vector<const Cell*>();
        const auto benchmark =
            std::ranges::find_if(cells, [](const Cell* cell) { return cell->parameters.contains(imported::seriesBy); });
        return [this, choices = seriesChoices(cells),
                current = benchmark == cells.end() ? "" : (**benchmark)[imported::seriesBy]] {
            showChoices(choices, current);
        };
    });
}

void ImportBar::showChoices(const std::vector<SeriesChoice>& choices, const std::string& current) {
    series_->clear();
    for (const SeriesChoice& choice : choices) {
        series_->addItem(oneLine(choice.title), toQt(choice.id));
    }
    // The command line can name a part in which the benchmarks do not differ.
    if (!choices.empty() && series_->findData(toQt(current)) < 0) {
        series_->insertItem(0, oneLine(current), toQt(current));
    }
    series_->setCurrentIndex(series_->findData(toQt(current)));
    const bool any = series_->count() > 1;
    series_->setVisible(any);
    seriesLabel_->setVisible(any);
    chooseSeries_->setEnabled(any);
}

void ImportBar::choose(int index) {
    storeLane_.replace([this, run = run_, id = series_->itemData(index).toString().toStdString()] {
        chooseSeries(workspace_, run, id);
        return [this, run] {
            if (run == run_) {
                session_.reader.open(run);
            }
        };
    });
}

}  // namespace jsongauge::ui

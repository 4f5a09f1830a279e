#include "ui/window/main_window.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>

#include "core/corpus/samples.h"
#include "core/workspace/workspace.h"
#include "ui/engines/engine_commands.h"
#include "ui/export/report_commands.h"
#include "ui/history/history_commands.h"
#include "ui/history/history_panel.h"
#include "ui/import/import_bar.h"
#include "ui/load/load_commands.h"
#include "ui/plan/plan_panel.h"
#include "ui/style/text.h"
#include "ui/views/behaviour_view.h"
#include "ui/views/report_view.h"
#include "ui/widgets/widgets.h"
#include "ui/window/appearance.h"
#include "ui/window/banner.h"
#include "ui/window/continue_command.h"
#include "ui/window/doctor_dialog.h"
#include "ui/window/preset_commands.h"
#include "ui/window/status_bar.h"
#include "ui/window/welcome.h"

namespace jsongauge::ui {
namespace {

/// Empty when the user cancels.
std::vector<std::filesystem::path> askForSources(QWidget* parent, bool folder) {
    QFileDialog dialog(parent, folder ? "Open Folder" : "Open", QSettings().value("openFolder").toString());
    dialog.setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    if (!folder) {
        dialog.setNameFilters(
            {"JSON and results (*.json *.ndjson *.jsonl *.geojson *.har *.gz *.zst *.txt *.out *.log *.bench *.pprof "
             "*.prof)",
             "All files (*)"});
    }
    std::vector<std::filesystem::path> sources;
    if (dialog.exec() == QDialog::Accepted) {
        QSettings().setValue("openFolder", dialog.directory().path());
        std::ranges::transform(dialog.selectedFiles(), std::back_inserter(sources), toPath);
    }
    return sources;
}

}  // namespace

MainWindow::MainWindow(Workspace& workspace, const std::vector<std::filesystem::path>& files)
    : reader_(workspace), queue_(workspace), forecaster_(workspace), menus_(*menuBar()), reopenLatest_(files.empty()) {
    // The order of these lines is the order of the menus.
    const QList<QAction*> open = addOpenCommands();
    run_ = addCommand(menus_.run, "&Run", "Ctrl+R", [this] { run(); });
    cancel_ = addCommand(menus_.run, "&Cancel", "Esc", [this] { queue_.cancel(); });
    report_ = new ReportView(menus_, highlight_);
    exports_ = new ReportCommands(workspace, menus_, this);
    report_->addButton(makeButton(exports_->exportAction(), "Report…"));
    behaviour_ = new BehaviourView(menus_);
    plan_ = new PlanPanel(menus_, highlight_);
    load_ = new LoadCommands(workspace, menus_, plan_->corpora(), this);
    menus_.run.addSeparator();
    continue_ = new ContinueCommand(workspace, menus_, queue_, plan_->corpora(), this);
    report_->addBesideAnswer(continue_->button());
    new DoctorDialog(workspace, menus_, queue_, this);
    history_ = new HistoryPanel(menus_, History(workspace.databasePath()));
    banner_ = new Banner(menus_);
    import_ = new ImportBar(workspace, menus_);
    status_ = new StatusBar(queue_);
    runCommands_ =
        new HistoryCommands({*this, menus_, workspace, reader_, queue_, *history_, *plan_, *load_, *banner_, *status_},
                            [this] { return report_->selectedCell(); });
    addClosingCommands();
    pages_->addWidget(makeWelcome(open.front(), open.mid(1), load_->actions()));
    layOut();

    connectPlan();
    connect(history_, &HistoryPanel::chosen, this, &MainWindow::reopen);
    connect(runCommands_, &HistoryCommands::emptied, this, &MainWindow::showWelcome);
    connect(report_, &ReportView::announced, status_, &StatusBar::announce);
    connect(report_, &ReportView::failed, banner_, &Banner::add);
    connectQueue();
    connectFormats();
    connectReader();
    connectEngines(workspace);
    enableCommands();

    reader_.listEngines();
    reader_.listRuns();
    if (!files.empty()) {
        measure({.sources = files});
    }
}

MainWindow::~MainWindow() {
    // The views use members, which would otherwise go before them.
    delete takeCentralWidget();
    delete status_;
}

QList<QAction*> MainWindow::addOpenCommands() {
    const auto ask = [this](bool folder, bool asOne = false) {
        if (auto sources = askForSources(this, folder); !sources.empty()) {
            measure({.sources = std::move(sources), .asOne = asOne});
        }
    };
    QAction* open = addCommand(menus_.file, "&Open…", "Ctrl+O", [ask] { ask(false); });
    addCommand(menus_.file, "Open &Folder…", "Ctrl+Shift+O", [ask] { ask(true); });
    addCommand(menus_.file, "Open Folder as O&ne Corpus…", "Ctrl+Alt+Shift+O", [ask] { ask(true, true); });
    QMenu* samples = menus_.file.addMenu("Open &Sample");
    samples->setToolTipsVisible(true);
    for (const BuiltInSample& sample : builtInSamples()) {
        const QString key = "Ctrl+" + QString::number(samples->actions().size() + 1);
        const std::string source = "sample:" + std::string(sample.name);
        addCommand(*samples, toQt(sample.name), key, [this, source] {
            measure({.sources = {source}});
        })->setToolTip(toQt(sample.description));
    }
    menus_.file.addSeparator();
    addCommand(menus_.edit, "&Paste JSON or Files", "Ctrl+V", [this] {
        const QMimeData nothing;
        const QMimeData* pasted = QApplication::clipboard()->mimeData();
        measure(inputsFrom(pasted != nullptr ? *pasted : nothing));
    });
    menus_.edit.addSeparator();
    return QList{open} + samples->actions();
}

void MainWindow::addClosingCommands() {
    menus_.file.addSeparator();
    addCommand(menus_.file, "&Quit", "Ctrl+Q", [this] { close(); });
    menus_.view.addSeparator();
    addAppearanceCommands(menus_.view);
    addCommand(menus_.help, "&About jsongauge", "F1", [this] {
        QMessageBox::about(this, "About jsongauge",
                           "jsongauge " + QApplication::applicationVersion() +
                               "\n\nCompares JSON codecs on your own files.\n\n"
                               "Free software under the GNU GPL, version 3 or later, with no warranty. "
                               "Built with Qt and QCustomPlot.");
    });
}

void MainWindow::layOut() {
    runButton_ = makeButton(run_, "Run", "primary");
    forecast_ = makeWrappingLabel("muted");
    forecast_->setAccessibleName("Forecast");
    QWidget* buttons = widgetOf(makeColumn({forecast_, widgetOf(makeRow({runButton_, makeButton(cancel_, "Cancel")})),
                                            makeButton(load_->openForm(), "Load test…")}));
    QVBoxLayout* side = makeColumn({plan_, buttons}, 6);
    side->addWidget(history_, 1);
    pages_->addWidget(report_);
    pages_->addWidget(behaviour_);
    QSplitter* splitter =
        makeSplitter("side", Qt::Horizontal, widgetOf(side),
                     widgetOf(makeColumn({banner_, runCommands_->bar(), import_, pages_})), {232, 1020});
    splitter->setStretchFactor(1, 1);
    QVBoxLayout* whole = makeColumn({splitter});
    whole->setContentsMargins(10, 8, 10, 0);
    setCentralWidget(widgetOf(whole));
    setStatusBar(status_);

    dropHint_ = makeLabel("Drop to measure or import", "dropHint");
    dropHint_->setParent(this);
    dropHint_->setAlignment(Qt::AlignCenter);
    dropHint_->setAttribute(Qt::WA_TransparentForMouseEvents);
    dropHint_->hide();
    // Text fields would keep a drop for themselves.
    for (QWidget* child : findChildren<QWidget*>()) {
        child->setAcceptDrops(false);
    }
    setAcceptDrops(true);
    setWindowTitle("jsongauge");
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    }
    pages_->setFocus();
}

void MainWindow::connectPlan() {
    connect(plan_, &PlanPanel::changed, this, &MainWindow::enableCommands);
    connect(plan_, &PlanPanel::edited, this, [this] {
        loadToRepeat_.reset();
        enableCommands();
    });
    connect(&forecaster_, &Forecaster::answered, this,
            [this](const QString& text) { forecast_->setText(text.isEmpty() ? plan_->problem() : text); });
    connect(load_, &LoadCommands::requested, this, &MainWindow::enqueue<LoadRequest>);
    const auto* presets = new PresetCommands(menus_, *plan_, this);
    connect(presets, &PresetCommands::behaviourRequested, this, &MainWindow::enqueue<BehavePlan>);
    connect(presets, &PresetCommands::studyRequested, this, &MainWindow::enqueue<StudyRequest>);
    connect(presets, &PresetCommands::failed, banner_, &Banner::add);
}

void MainWindow::connectEngines(Workspace& workspace) {
    auto* commands = new EngineCommands(workspace, menus_, *plan_, queue_, this);
    connect(commands, &EngineCommands::runRequested, run_, &QAction::trigger);
    connect(commands, &EngineCommands::enginesListed, &reader_, &StoreReader::enginesListed);
    connect(&reader_, &StoreReader::enginesListed, this, [this, commands](const auto& all) {
        plan_->engines().setEngines(all);
        load_->setEngines(all);
        commands->setEngines(all);
    });
    connect(plan_, &PlanPanel::changed, load_, [this] { load_->setGoType(plan_->goType()); });
}

void MainWindow::connectQueue() {
    connect(&queue_, &RunQueue::stateChanged, this, &MainWindow::enableCommands);
    connect(&queue_, &RunQueue::failed, banner_, &Banner::add);
    connect(&queue_, &RunQueue::loaded, this, [this](const auto& corpora) { plan_->corpora().choose(corpora); });
    connect(&queue_, &RunQueue::started, this, [this](RunId run) {
        reopenLatest_ = false;
        history_->mark(run);
        reader_.listRuns();
        reader_.open(run);
    });
    connect(&queue_, &RunQueue::progressed, this, [this](const Progress& progress) {
        if (!progress.notice.empty()) {
            banner_->add(toQt(progress.notice));
        }
        if (progress.run == reader_.openRun()) {
            reader_.refresh();
        }
    });
    connect(&queue_, &RunQueue::ended, this, [this](RunId run) {
        reader_.listRuns();
        if (run == reader_.openRun()) {
            reader_.open(run);
        }
    });
}

void MainWindow::connectFormats() {
    connect(&queue_, &RunQueue::imported, import_, &ImportBar::offerAsCorpora);
    connect(import_, &ImportBar::corporaRequested, this, &MainWindow::measure);
    connect(import_, &ImportBar::regrouped, &reader_, &StoreReader::open);
    connect(import_, &ImportBar::failed, banner_, &Banner::add);
    connect(exports_, &ReportCommands::announced, status_, &StatusBar::announce);
    connect(exports_, &ReportCommands::failed, banner_, &Banner::add);
}

void MainWindow::connectReader() {
    connect(&reader_, &StoreReader::failed, banner_, &Banner::add);
    connect(&reader_, &StoreReader::reportRead, this, &MainWindow::showReport);
    connect(&reader_, &StoreReader::runsListed, this, [this](const std::vector<RunSummary>& runs) {
        history_->setRuns(runs);
        if (std::exchange(reopenLatest_, false) && !runs.empty()) {
            history_->mark(runs.front().id);
            reopen(runs.front().id);
        }
    });
    follow_.setSingleShot(true);
    follow_.setInterval(1000);
    connect(&follow_, &QTimer::timeout, this, [this] {
        reader_.refresh();
        reader_.listRuns();
    });
}

void MainWindow::measure(Inputs inputs) {
    if (!queue_.busy()) {
        banner_->dismiss();
    }
    if (inputs.listed.empty()) {
        plan_->restoreChoices();
    }
    const std::optional<CodecPlan> plan = plan_->plan();
    if (!plan) {
        banner_->add(plan_->problem());
    }
    inputs.sizes = plan_->sizes();
    queue_.add(std::move(inputs), plan);
}

template <typename Request>
void MainWindow::enqueue(const Request& request) {
    if (!queue_.busy()) {
        banner_->dismiss();
    }
    queue_.add(request);
}

void MainWindow::run() {
    if (loadToRepeat_) {
        load_->repeat(*loadToRepeat_);
    } else {
        measure({.listed = plan_->corpora().checked()});
    }
}

void MainWindow::reopen(RunId run) {
    runToAdopt_ = run;
    reader_.open(run);
}

void MainWindow::showReport(const std::shared_ptr<const Report>& report) {
    const RunSummary& run = report->summary;
    const bool reopened = std::exchange(runToAdopt_, 0) == run.id;
    if (std::exchange(shownRun_, run.id) != run.id || reopened) {
        loadToRepeat_ = requestOf(*report);
        enableCommands();
    }
    if (reopened && run.kind == RunKind::Codec) {
        plan_->adopt(*report);
    } else if (reopened && loadToRepeat_ && loadToRepeat_->payload) {
        plan_->corpora().choose({*loadToRepeat_->payload});
    }
    if (run.state == RunState::Running && run.id != queue_.currentRun()) {
        follow_.start();
    }
    report_->setReport(report);
    continue_->setReport(*report);
    behaviour_->setReport(report);
    import_->setReport(report);
    exports_->setReport(report);
    pages_->setCurrentWidget(report->behaviour ? static_cast<QWidget*>(behaviour_) : report_);
    status_->describe(*report);
    // Qt reads "[*]" in a title as the place for its "modified" sign, unless it is doubled.
    setWindowTitle(oneLine(run.shownTitle()).replace("[*]", "[*][*]") + " – jsongauge");
}

void MainWindow::showWelcome() {
    showReport(std::make_shared<const Report>(Report{.summary = {.state = RunState::Complete}}));
    exports_->setReport(nullptr);
    pages_->setCurrentIndex(0);
    setWindowTitle("jsongauge");
}

void MainWindow::enableCommands() {
    run_->setEnabled(!queue_.busy() && (loadToRepeat_ || (!plan_->corpora().checked().empty() && plan_->plan())));
    runButton_->setText(loadToRepeat_ ? "Run again" : "Run");
    cancel_->setEnabled(queue_.busy() && !queue_.cancelling());
    forecaster_.ask(loadToRepeat_ ? std::nullopt : plan_->plan(), plan_->corpora().checked(), plan_->sizes());
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate) {
        // The command line may have added runs meanwhile.
        reader_.listRuns();
    } else if (event->type() == QEvent::ThemeChange) {
        QTimer::singleShot(0, this, applyAppearance);
    }
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (offersInputs(*event->mimeData()) && event->source() == nullptr) {
        // Never a move, after which the source would delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
        dropHint_->setGeometry(QRect(pages_->mapTo(this, QPoint()), pages_->size()));
        dropHint_->raise();
        dropHint_->show();
    }
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    dropHint_->hide();
}

void MainWindow::dropEvent(QDropEvent* event) {
    dropHint_->hide();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    measure(inputsFrom(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("geometry", saveGeometry());
    QMainWindow::closeEvent(event);
}

}  // namespace jsongauge::ui

#include "ui/window/main_window.h"

#include <QApplication>
#include <QSettings>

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
#include "ui/window/help_commands.h"
#include "ui/window/input_commands.h"
#include "ui/window/preset_commands.h"
#include "ui/window/status_bar.h"
#include "ui/window/welcome.h"

namespace jsongauge::ui {
namespace {

bool hasOwnPayload(const Report& report) {
    const auto* plan = std::get_if<LoadPlan>(&report.plan);
    return plan != nullptr && plan->workload == Workload::Corpus && !report.corpora.empty();
}

}  // namespace

MainWindow::MainWindow(Workspace& workspace, const std::vector<std::filesystem::path>& files)
    : reader_(workspace), queue_(workspace), forecaster_(workspace), menus_(*menuBar()), reopenLatest_(files.empty()) {
    // The order of these lines is the order of the menus.
    auto* inputs = new InputCommands(menus_, this);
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
    menus_.file.addSeparator();
    addCommand(menus_.file, "&Quit", "Ctrl+Q", [this] { close(); });
    menus_.view.addSeparator();
    addAppearanceCommands(*menus_.view.addMenu("Th&eme"));
    addHelpCommands(menus_, *this);
    pages_->addWidget(makeWelcome(inputs->openAction(), inputs->sampleActions(), load_->actions()));
    layOut();
    inputs->acceptDrops(*pages_);

    connectPlan();
    connect(inputs, &InputCommands::chosen, this, &MainWindow::measure);
    connect(report_, &ReportView::languageChosen, &reader_, &StoreReader::setLanguage);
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

void MainWindow::layOut() {
    runButton_ = makeButton(run_, "Run", "primary");
    forecast_ = makeWrappingLabel("muted");
    forecast_->setAccessibleDescription("Forecast");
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

    setWindowTitle("jsongauge");
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        const QSize usual(1440, 900);
        resize(usual.boundedTo(screen()->availableSize()));
        // Only the window manager knows how much room its frame takes.
        setWindowState(size() == usual ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    pages_->setFocus();
}

void MainWindow::connectPlan() {
    connect(plan_, &PlanPanel::changed, this, &MainWindow::enableCommands);
    connect(plan_, &PlanPanel::edited, this, [this] {
        repeatsLoad_ = false;
        enableCommands();
    });
    connect(&forecaster_, &Forecaster::answered, this,
            [this](const QString& text) { forecast_->setText(text.isEmpty() ? plan_->problem() : text); });
    connect(load_, &LoadCommands::requested, &queue_, qOverload<LoadRequest>(&RunQueue::add));
    const auto* presets = new PresetCommands(menus_, *plan_, this);
    connect(presets, &PresetCommands::behaviourRequested, &queue_, qOverload<BehavePlan>(&RunQueue::add));
    connect(presets, &PresetCommands::studyRequested, &queue_, qOverload<StudyRequest>(&RunQueue::add));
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
    connect(&queue_, &RunQueue::woke, banner_, &Banner::dismiss);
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
            reader_.reread();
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
    if (inputs.listed.empty()) {
        plan_->restoreChoices();
    }
    inputs.sizes = plan_->sizes();
    queue_.add(std::move(inputs), plan_->plan());
    if (!plan_->plan()) {
        banner_->add(plan_->problem());
    }
}

void MainWindow::run() {
    if (repeatsLoad_) {
        runCommands_->repeatShown();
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
        repeatsLoad_ = run.kind == RunKind::Load;
        enableCommands();
    }
    if (reopened && run.kind == RunKind::Codec) {
        plan_->adopt(*report);
    } else if (reopened && hasOwnPayload(*report)) {
        plan_->corpora().choose({{.info = report->corpora.front()}});
    }
    if (run.state == RunState::Running && run.id != queue_.currentRun()) {
        follow_.start();
    }
    report_->setReport(report);
    continue_->setReport(*report);
    behaviour_->setReport(report);
    import_->setReport(report);
    exports_->setReport(report);
    pages_->setCurrentWidget(report->behaviour() ? static_cast<QWidget*>(behaviour_) : report_);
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
    run_->setEnabled(!queue_.busy() && (repeatsLoad_ || (!plan_->corpora().checked().empty() && plan_->plan())));
    runButton_->setText(repeatsLoad_ ? "Run again" : "Run");
    cancel_->setEnabled(queue_.busy() && !queue_.cancelling());
    forecaster_.ask(repeatsLoad_ ? std::nullopt : plan_->plan(), plan_->corpora().checked(), plan_->sizes());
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

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("geometry", saveGeometry());
    QMainWindow::closeEvent(event);
}

}  // namespace jsongauge::ui

#include "ui/window/main_window.h"

#include <QCloseEvent>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

#include "ui/engines/engine_commands.h"
#include "ui/export/report_commands.h"
#include "ui/history/history_commands.h"
#include "ui/history/history_panel.h"
#include "ui/history/plan_commands.h"
#include "ui/import/import_bar.h"
#include "ui/load/load_commands.h"
#include "ui/plan/plan_panel.h"
#include "ui/plan/question_bar.h"
#include "ui/style/text.h"
#include "ui/views/behaviour_view.h"
#include "ui/views/report_view.h"
#include "ui/widgets/widgets.h"
#include "ui/window/appearance.h"
#include "ui/window/banner.h"
#include "ui/window/doctor_dialog.h"
#include "ui/window/help_commands.h"
#include "ui/window/input_commands.h"
#include "ui/window/preset_commands.h"
#include "ui/window/status_bar.h"
#include "ui/window/welcome.h"

namespace jsongauge::ui {

MainWindow::MainWindow(Workspace& workspace, const std::vector<std::filesystem::path>& files)
    : session_(workspace, *this) {
    new EngineCommands(session_);
    new PresetCommands(session_);
    new ReportCommands(session_);
    new DoctorDialog(session_);
    addAppearanceCommands(session_);
    addHelpCommands(session_);
    session_.commands.on(Command::Quit, this, [this] { close(); });
    layOut(*new InputCommands(session_), *new PlanCommands(session_, *new LoadCommands(session_)));
    restoreSize();
    setWindowTitle("jsongauge");
    connect(&session_, &Session::reportChanged, this, [this] {
        const RunSummary& run = session_.report()->summary;
        // Qt reads "[*]" in a title as the place for its "modified" sign, unless it is doubled.
        setWindowTitle((run.id == 0 ? "" : oneLine(run.shownTitle()).replace("[*]", "[*][*]") + " – ") + "jsongauge");
    });
    session_.start(files);
}

MainWindow::~MainWindow() {
    // The views use the session, which would otherwise go before them.
    delete takeCentralWidget();
    delete statusBar();
}

void MainWindow::layOut(InputCommands& inputs, PlanCommands& plans) {
    QWidget* question = widgetOf(makeColumn({new QuestionBar(session_), new PlanPanel(session_)}));
    auto* report = new ReportView(session_);
    auto* history = new HistoryPanel(session_);
    const auto* runCommands =
        new HistoryCommands(session_, *history, plans, [report] { return report->selectedCell(); });
    auto* pages = new QStackedWidget;
    const std::array<QWidget*, 3> views{makeWelcome(session_), report, new BehaviourView(session_)};
    for (QWidget* view : views) {
        pages->addWidget(view);
    }
    connect(&session_, &Session::reportChanged, pages, [this, pages] {
        pages->setCurrentIndex(session_.report()->summary.id == 0 ? 0 : session_.report()->behaviour() ? 2 : 1);
    });

    QVBoxLayout* column = makeColumn({report->pageList()}, 10);
    column->addWidget(history, 1);
    QWidget* side = widgetOf(column);
    QSplitter* splitter = makeSplitter(
        "pages", Qt::Horizontal, side,
        widgetOf(makeColumn({new Banner(session_), runCommands->bar(), new ImportBar(session_), pages})), {190, 1062});
    splitter->setStretchFactor(1, 1);
    session_.commands.onToggle(Command::FillWindow, splitter, [=](bool filled) {
        question->setHidden(filled);
        side->setHidden(filled);
    });
    QVBoxLayout* whole = makeColumn({question}, 8);
    whole->addWidget(splitter, 1);
    whole->setContentsMargins(10, 6, 10, 0);
    setCentralWidget(widgetOf(whole));
    setStatusBar(new StatusBar(session_));
    inputs.acceptDrops(*pages);
    pages->setFocus();
}

void MainWindow::restoreSize() {
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        const QSize usual(1440, 900);
        resize(usual.boundedTo(screen()->availableSize()));
        // Only the window manager knows how much room its frame takes.
        setWindowState(size() == usual ? Qt::WindowNoState : Qt::WindowMaximized);
    }
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate) {
        // The command line may have added runs meanwhile.
        session_.reader.listRuns();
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

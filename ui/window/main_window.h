#pragma once

#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QStackedWidget>
#include <QTimer>

#include "ui/charts/highlight.h"
#include "ui/control/forecaster.h"
#include "ui/control/run_queue.h"
#include "ui/control/store_reader.h"
#include "ui/widgets/menus.h"

namespace jsongauge::ui {

class Banner;
class BehaviourView;
class ContinueCommand;
class HistoryCommands;
class HistoryPanel;
class ImportBar;
class LoadCommands;
class PlanPanel;
class ReportCommands;
class ReportView;
class StatusBar;

/// Wires the views to each other, to the queue of runs and to the store.
class MainWindow : public QMainWindow {
public:
    /// Measures `files`, or without any shows the latest run.
    MainWindow(Workspace& workspace, const std::vector<std::filesystem::path>& files);
    ~MainWindow() override;

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void layOut();
    void connectPlan();
    void connectEngines(Workspace& workspace);
    void connectQueue();
    void connectFormats();
    void connectReader();

    void measure(Inputs inputs);
    /// Repeats the load test on show, or else measures what is checked.
    void run();
    void reopen(RunId run);
    void showReport(const std::shared_ptr<const Report>& report);
    void showWelcome();
    void enableCommands();

    Highlight highlight_;
    StoreReader reader_;
    RunQueue queue_;
    Forecaster forecaster_;
    Menus menus_;
    QAction* run_ = nullptr;
    QPushButton* runButton_ = nullptr;
    QAction* cancel_ = nullptr;
    QStackedWidget* pages_ = new QStackedWidget;
    ReportView* report_ = nullptr;
    BehaviourView* behaviour_ = nullptr;
    QLabel* forecast_ = nullptr;
    PlanPanel* plan_ = nullptr;
    LoadCommands* load_ = nullptr;
    ContinueCommand* continue_ = nullptr;
    HistoryPanel* history_ = nullptr;
    HistoryCommands* runCommands_ = nullptr;
    Banner* banner_ = nullptr;
    ImportBar* import_ = nullptr;
    ReportCommands* exports_ = nullptr;
    StatusBar* status_ = nullptr;
    bool reopenLatest_ = false;
    /// The reopened run whose plan the panel takes over when its report arrives.
    RunId runToAdopt_ = 0;
    RunId shownRun_ = 0;
    /// While a load test is on show, Run repeats that, until the user edits the panel.
    bool repeatsLoad_ = false;
    /// Follows a run that another process is measuring.
    QTimer follow_;
};

}  // namespace jsongauge::ui

#pragma once

#include <QObject>
#include <QTimer>

#include <chrono>
#include <memory>
#include <vector>

#include "core/analysis/report/same_work.h"
#include "ui/control/job_lane.h"

namespace jsongauge {
class Workspace;
}

namespace jsongauge::ui {

/// The least time between two redrawings of a live run. Reading and drawing take CPU time from what is being measured,
/// and a load test may need every core.
constexpr std::chrono::milliseconds redrawPause(RunKind kind) {
    return std::chrono::milliseconds(kind == RunKind::Load ? 1000 : 350);
}

/// Reads the engines, the history and the run on show, off the GUI thread.
class StoreReader : public QObject {
    Q_OBJECT

public:
    explicit StoreReader(Workspace& workspace);

    void listEngines();
    bool isListingEngines() const { return engineLane_.busy(); }
    void listRuns();
    /// Reads `run` now, and drops what is still on its way about another.
    void open(RunId run);
    /// The same for a comparison. The open run is then the second.
    void compare(RunId first, RunId second);
    /// Opens nothing.
    void close();
    /// The run last opened, or 0.
    RunId openRun() const { return run_; }
    /// Reads the open run again: at once if the last reading is a while ago, and otherwise soon.
    void refresh();
    /// The same, at once.
    void reread();
    /// From now on, reads only the engines of that language from a run that has others too. Empty reads all.
    void setLanguage(const std::string& language);

signals:
    void enginesListed(const std::vector<jsongauge::EngineInfo>& engines);
    void runsListed(const std::vector<jsongauge::RunSummary>& runs);
    void reportRead(const std::shared_ptr<const jsongauge::Report>& report);
    void failed(const QString& message);

private:
    Workspace& workspace_;
    RunId run_ = 0;
    /// What it is compared with, or 0.
    RunId first_ = 0;
    std::string language_;
    bool outdated_ = false;
    /// Runs from the end of each reading, so that a large run is read less often.
    QTimer pause_;
    JobLane engineLane_;
    JobLane historyLane_;
    JobLane reportLane_;
};

}  // namespace jsongauge::ui

#pragma once

#include <QMainWindow>

#include "ui/charts/highlight.h"
#include "ui/control/run_queue.h"
#include "ui/control/store_reader.h"
#include "ui/session/choices.h"
#include "ui/session/commands.h"

namespace jsongauge::ui {

/// All that the window knows: what to measure next, what is being measured, and the run on show. Views subscribe to it
/// and act on it, and know nothing of each other.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Workspace& ownWorkspace, QMainWindow& ownWindow);

    Workspace& workspace;
    QMainWindow& window;
    const Commands commands;
    Highlight highlight;
    Choices choices;
    StoreReader reader;
    RunQueue queue;

    /// Measures `files`, or without any shows the latest run.
    void start(const std::vector<std::filesystem::path>& files);
    /// With the choices on show.
    void measure(Inputs inputs);

    /// Never null. Its id is 0 while no run is on show.
    const std::shared_ptr<const Report>& report() const { return report_; }
    void present(std::shared_ptr<const Report> report);
    /// Its plan becomes the choices.
    void reopen(RunId run);
    void compare(RunId first, RunId second);
    void close();

    /// Passes on the failures of a view's own jobs.
    void watch(const JobLane& lane) const { connect(&lane, &JobLane::failed, this, &Session::failed); }

signals:
    void reportChanged();
    /// Before their report. `other` is 0 except in a comparison.
    void opening(jsongauge::RunId run, jsongauge::RunId other);
    /// For the status bar.
    void announced(const QString& message);
    /// For the banner.
    void failed(const QString& message);

private:
    void followQueue();
    /// `once` is given the report when it has been read.
    void open(RunId run, std::function<void(const Report&)> once = {});

    std::shared_ptr<const Report> report_;
    std::function<void(const Report&)> onArrival_;
    /// Follows a run that another process is measuring.
    QTimer follow_;
};

}  // namespace jsongauge::ui

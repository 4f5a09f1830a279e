#pragma once

#include <QLabel>
#include <QPlainTextEdit>
#include <QProgressBar>

#include "core/engines/task.h"
#include "core/model/engine_info.h"
#include "ui/control/job_lane.h"

namespace jsongauge {
class Workspace;
}

namespace jsongauge::ui {

/// Runs one job on the engines at a time, off the GUI thread, and shows its progress and what it has to say.
class TaskLog : public QWidget {
    Q_OBJECT

public:
    using Job = std::function<JobLane::Delivery(Workspace&, const Task&)>;

    explicit TaskLog(Workspace& workspace);
    /// Cancels, and waits for that.
    ~TaskLog() override;

    void start(Job job);
    void cancel();
    bool busy() const { return lane_.busy(); }
    void say(const QString& text);

signals:
    void busyChanged();
    /// Before a job's delivery, and also after one that failed half way.
    void enginesListed(const std::vector<jsongauge::EngineInfo>& engines);

private:
    void showProgress(const Progress& progress);
    void showBusy();

    Workspace& workspace_;
    QPlainTextEdit* text_ = new QPlainTextEdit;
    QLabel* activity_;
    QProgressBar* bar_ = new QProgressBar;
    std::string job_;
    std::stop_source stop_;
    JobLane lane_;
};

}  // namespace jsongauge::ui

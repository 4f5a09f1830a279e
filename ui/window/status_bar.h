#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>

#include "core/analysis/report/report.h"
#include "core/model/progress.h"
#include "ui/control/run_queue.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// The progress of the queue while it is busy, and otherwise when and where the run on show was measured.
class StatusBar : public QStatusBar {
public:
    explicit StatusBar(const Session& session);

private:
    void describe(const Report& report);
    void refresh();

    const RunQueue& queue_;
    Progress progress_;
    QString description_;
    QLabel* text_;
    QLabel* timeLeft_;
    QProgressBar* bar_ = new QProgressBar;
    /// Progress can come many times a second, and painting it would disturb the measurement.
    QTimer pause_;
};

}  // namespace jsongauge::ui

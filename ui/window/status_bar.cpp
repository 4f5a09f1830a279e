#include "ui/window/status_bar.h"

#include "core/analysis/report/units.h"
#include "core/engines/task.h"
#include "core/model/names.h"
#include "ui/control/store_reader.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

StatusBar::StatusBar(const Session& session)
    : queue_(session.queue), text_(makeLabel({}, "muted")), timeLeft_(makeLabel()) {
    setSizeGripEnabled(false);
    setContentsMargins(8, 0, 8, 0);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar_->setAccessibleName("Progress");
    bar_->setRange(0, 1000);
    bar_->setTextVisible(false);
    bar_->setFixedSize(220, 8);
    addWidget(text_, 1);
    addPermanentWidget(timeLeft_);
    addPermanentWidget(bar_);

    pause_.setSingleShot(true);
    pause_.setInterval(redrawPause(RunKind::Codec));
    connect(&session, &Session::reportChanged, this, [this, &session] { describe(*session.report()); });
    connect(&session, &Session::announced, this, [this](const QString& message) { showMessage(" " + message, 5000); });
    connect(&pause_, &QTimer::timeout, this, &StatusBar::refresh);
    connect(&queue_, &RunQueue::stateChanged, this, &StatusBar::refresh);
    connect(&queue_, &RunQueue::progressed, this, [this](const Progress& progress) {
        progress_ = progress;
        if (!pause_.isActive()) {
            pause_.start();
        }
    });
    refresh();
}

void StatusBar::describe(const Report& report) {
    const RunSummary& run = report.summary;
    pause_.setInterval(redrawPause(run.kind));
    description_ = joinParts({(run.kind == RunKind::Load ? "Load run " : "Run ") + QString::number(run.id),
                              toQt(nameOf(run.state)), toQt(formatTime(run.startedUnixMs)),
                              oneLine(formatMachine(report.machine))});
    if (report.comparedWith()) {
        description_ = joinParts({"Run " + QString::number(report.comparedWith()->id),
                                  toQt(formatTime(report.comparedWith()->startedUnixMs)) + "  →  " + description_});
    } else if (run.id == 0) {
        description_.clear();
    }
    refresh();
}

void StatusBar::refresh() {
    const bool measuring = queue_.measuring();
    if (!queue_.busy()) {
        progress_ = {};
        text_->setText(description_);
    } else if (queue_.cancelling()) {
        text_->setText("Cancelling…");
    } else if (measuring) {
        text_->setText(joinParts({"Measuring " + oneLine(progress_.group), oneLine(progress_.activity)}));
    } else if (isOfTask(progress_)) {
        text_->setText(joinParts({oneLine(progress_.group), oneLine(progress_.activity)}));
    } else {
        text_->setText("Reading…");
    }
    // The first round of each group always completes, so a run can outlast its budget by a while.
    const bool known = measuring && progress_.secondsLeft >= 1;
    timeLeft_->setText(
        joinParts({queue_.waiting() > 0 ? toQt(formatCount(queue_.waiting(), "more run")) + " waiting" : "",
                   known ? toQt(formatSeconds(*progress_.secondsLeft)) + " left" : ""}));
    bar_->setValue(measuring ? qRound(progress_.fraction * bar_->maximum()) : 0);
    bar_->setVisible(queue_.busy());
}

}  // namespace jsongauge::ui

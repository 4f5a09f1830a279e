#include "ui/engines/task_log.h"

#include "core/workspace/workspace.h"
#include "ui/style/text.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

TaskLog::TaskLog(Workspace& workspace) : workspace_(workspace), activity_(makeLabel({}, "muted")) {
    text_->setAccessibleName("Engine log");
    text_->setPlaceholderText("Results and the compiler's messages appear here.");
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);
    text_->setFont(QFont("monospace", 8));
    activity_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar_->setAccessibleName("Build progress");
    bar_->setRange(0, 0);
    bar_->setTextVisible(false);
    bar_->setFixedSize(140, 8);
    bar_->hide();
    QVBoxLayout* column = makeColumn({text_}, 2);
    QHBoxLayout* row = makeRow({activity_, bar_});
    row->setStretch(0, 1);
    column->addLayout(row);
    setLayout(column);
    connect(&lane_, &JobLane::failed, this, &TaskLog::say);
    connect(&lane_, &JobLane::finished, this, &TaskLog::showBusy);
}

TaskLog::~TaskLog() {
    cancel();
}

void TaskLog::start(Job job) {
    text_->clear();
    job_.clear();
    stop_ = {};
    lane_.add([this, job = std::move(job), stop = stop_.get_token()]() -> JobLane::Delivery {
        const auto listener = [this](const Progress& progress) {
            QMetaObject::invokeMethod(this, [this, progress] { showProgress(progress); }, Qt::QueuedConnection);
        };
        JobLane::Delivery delivery;
        try {
            delivery = job(workspace_, {listener, stop});
        } catch (const std::exception& error) {
            delivery = [this, message = toQt(error.what())] { say(message); };
        }
        return [this, delivery, engines = workspace_.engines()] {
            emit enginesListed(engines);
            delivery();
        };
    });
    showBusy();
}

void TaskLog::cancel() {
    stop_.request_stop();
}

void TaskLog::say(const QString& text) {
    text_->appendPlainText(text);
}

void TaskLog::showProgress(const Progress& progress) {
    if (!progress.notice.empty()) {
        say(toQt(progress.notice));
    } else if (std::exchange(job_, progress.group) != progress.group) {
        say(oneLine(progress.group) + "…");
    }
    activity_->setText(oneLine(progress.activity));
}

void TaskLog::showBusy() {
    activity_->clear();
    bar_->setVisible(busy());
    emit busyChanged();
}

}  // namespace jsongauge::ui

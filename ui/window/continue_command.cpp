#include "ui/window/continue_command.h"

#include "core/analysis/report/open_questions.h"
#include "core/workspace/continuation.h"
#include "ui/control/run_queue.h"
#include "ui/models/corpus_model.h"
#include "ui/widgets/widgets.h"

namespace jsongauge::ui {

ContinueCommand::ContinueCommand(Workspace& workspace, const Menus& menus, RunQueue& queue, const CorpusModel& corpora,
                                 QObject* parent)
    : QObject(parent),
      workspace_(workspace),
      queue_(queue),
      corpora_(corpora),
      action_(addCommand(menus.run, "C&ontinue This Run", "Ctrl+Alt+U", [this] { start(); })),
      button_(makeButton(action_, {})) {
    connect(&queue, &RunQueue::stateChanged, this, &ContinueCommand::enable);
    button_->hide();
    enable();
}

void ContinueCommand::setReport(const Report& report) {
    run_ = isWorthContinuing(report) ? report.summary.id : 0;
    const bool complete = report.summary.state == RunState::Complete;
    button_->setText(complete ? QString("%1 unresolved: continue").arg(unresolvedCalls(report))
                              : "Interrupted: continue");
    const QString effect = !complete                              ? "Measure the rest of this run"
                           : report.summary.kind == RunKind::Load ? "Add as many rounds again to this run"
                                                                  : "Add rounds to this run for its unresolved calls";
    button_->setToolTip(effect + " (" + action_->shortcut().toString(QKeySequence::NativeText) + ")");
    button_->setVisible(run_ != 0);
    enable();
}

void ContinueCommand::start() {
    // Pasted text is not stored, but the list may still have it.
    queue_.add([&workspace = workspace_, request = Continuation{.run = run_, .corpora = corpora_.all()}](
                   const ProgressListener& listener, const std::stop_token& stop) {
        continueRun(workspace, request, listener, stop);
        return JobLane::Delivery();
    });
}

void ContinueCommand::enable() {
    action_->setEnabled(run_ != 0 && !queue_.busy());
}

}  // namespace jsongauge::ui

#pragma once

#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTextEdit>

#include <stop_token>

#include "core/analysis/report/diagnosis.h"
#include "ui/session/session.h"

namespace jsongauge {
class Workspace;
}

namespace jsongauge::ui {

class RunQueue;

/// Compares an engine with itself, and says how small a difference this machine resolves and what disturbs it.
/// It takes its turn in the queue, because any other measurement would be what disturbs it.
class DoctorDialog : public QDialog {
public:
    /// Adds the command that opens it. It must outlive the queue's work.
    explicit DoctorDialog(Session& session);

    /// Also cancels.
    void reject() override;

private:
    void start();
    void setExamining(bool examining);
    void present(const Diagnosis& diagnosis);

    Workspace& workspace_;
    RunQueue& queue_;
    QLabel* answer_;
    QProgressBar* bar_ = new QProgressBar;
    QTextEdit* text_ = new QTextEdit;
    QSpinBox* seconds_ = new QSpinBox;
    QPushButton* again_ = new QPushButton("Check &again");
    QPushButton* close_ = new QPushButton("Close");
    bool examining_ = false;
    /// Of this check alone, which may still be waiting behind a run that must go on.
    std::stop_source stop_;
};

}  // namespace jsongauge::ui

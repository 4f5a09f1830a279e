#pragma once

#include <QObject>
#include <QPushButton>

#include "core/analysis/report/report.h"
#include "ui/widgets/menus.h"

namespace jsongauge {
class Workspace;
}

namespace jsongauge::ui {

class CorpusModel;
class RunQueue;

/// Offers more rounds for the run on show, while it has unresolved calls or was interrupted.
class ContinueCommand : public QObject {
public:
    ContinueCommand(Workspace& workspace, const Menus& menus, RunQueue& queue, const CorpusModel& corpora,
                    QObject* parent);

    /// Hidden while there is nothing to offer. The caller places it.
    QPushButton* button() const { return button_; }
    void setReport(const Report& report);

private:
    void start();
    void enable();

    Workspace& workspace_;
    RunQueue& queue_;
    const CorpusModel& corpora_;
    QAction* action_;
    QPushButton* button_;
    /// 0 while there is nothing to offer.
    RunId run_ = 0;
};

}  // namespace jsongauge::ui

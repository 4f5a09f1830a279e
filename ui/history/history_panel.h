#pragma once

#include "ui/history/run_list.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// The runs at the side of the window. Selecting one opens it, and selecting two compares them.
class HistoryPanel : public RunList {
public:
    explicit HistoryPanel(Session& session);

private:
    /// Marks the run on show, and the one that it is compared with, now or once they are listed.
    void mark(RunId run, RunId other);
    void selectMarked();
    void followSelection();

    Session& session_;
    /// The oldest first.
    std::vector<RunId> marked_;
    bool marking_ = false;
};

}  // namespace jsongauge::ui

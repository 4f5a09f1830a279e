#pragma once

#include "ui/history/run_list.h"
#include "ui/widgets/menus.h"

namespace jsongauge::ui {

/// The runs at the side of the window. Selecting one opens it, and selecting two compares them.
class HistoryPanel : public RunList {
    Q_OBJECT

public:
    HistoryPanel(const Menus& menus, History history);

    /// Marks the run on show, and the one that it is compared with, now or once they are listed.
    void mark(RunId run, RunId other = 0);

signals:
    void chosen(jsongauge::RunId run);
    void pairChosen(jsongauge::RunId older, jsongauge::RunId newer);

private:
    void selectMarked();
    void followSelection();

    /// The oldest first.
    std::vector<RunId> marked_;
    bool marking_ = false;
};

}  // namespace jsongauge::ui

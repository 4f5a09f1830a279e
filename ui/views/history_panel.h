#pragma once

#include <QListView>
#include <QWidget>

#include "ui/models/history_model.h"
#include "ui/views/menus.h"

namespace jsongauge::ui {

class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(const Menus& menus);

    void setRuns(const std::vector<RunSummary>& runs);
    /// Marks the run on show, now or once it is listed.
    void mark(RunId run);

signals:
    void chosen(jsongauge::RunId run);

private:
    HistoryModel runs_;
    QListView* list_;
    RunId marked_ = 0;
};

}  // namespace jsongauge::ui

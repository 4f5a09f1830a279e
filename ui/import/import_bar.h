#pragma once

#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QTextEdit>

#include <memory>

#include "core/analysis/report/report.h"
#include "core/exchange/import/series.h"
#include "ui/control/inputs.h"
#include "ui/control/job_lane.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

/// Above an imported run: that it is unverified, what the import left out, and the two choices that it leaves the user.
class ImportBar : public QFrame {
public:
    explicit ImportBar(Session& session);

private:
    /// Hides the bar unless the run was imported.
    void setReport(const std::shared_ptr<const Report>& report);
    /// `inputs` are the JSON files that `run` was just imported from. There may be none.
    void offerAsCorpora(RunId run, const Inputs& inputs);
    void showChoices(const std::vector<SeriesChoice>& choices, const std::string& current);
    void choose(int index);

    Session& session_;
    Workspace& workspace_;
    QLabel* summary_;
    QLabel* seriesLabel_;
    QComboBox* series_ = new QComboBox;
    QTextEdit* notices_;
    QAction* chooseSeries_;
    QAction* measure_;
    QPushButton* measureButton_;
    RunId run_ = 0;
    RunId offeredRun_ = 0;
    Inputs offered_;
    JobLane choicesLane_;
    JobLane storeLane_;
};

}  // namespace jsongauge::ui

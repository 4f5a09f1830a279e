#pragma once

#include <QObject>

#include <filesystem>
#include <stop_token>

#include "core/model/run.h"
#include "core/workspace/repetition.h"
#include "ui/control/job_lane.h"
#include "ui/session/session.h"

namespace jsongauge::ui {

class LoadCommands;

/// Measures what a stored run or a plan file says, and writes such files.
class PlanCommands : public QObject {
    Q_OBJECT

public:
    PlanCommands(Session& session, LoadCommands& load);

    void repeat(RunId run);
    void remeasure(RunId first, RunId second);
    void runPlan(const std::filesystem::path& file);
    /// Saves the plan of that run, or for 0 that of the choices.
    void savePlan(RunId run, const std::filesystem::path& file);
    void askWhereToSave(RunId run);

private:
    /// `prepare` waits for its turn in the queue, since it reads the corpora.
    void enqueue(const std::function<JobLane::Delivery(const std::stop_token&)>& prepare);
    void start(const Repetition& repetition, const std::filesystem::path& bodyFile = {});

    Session& session_;
    LoadCommands& load_;
    JobLane writer_;
};

}  // namespace jsongauge::ui

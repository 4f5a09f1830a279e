#pragma once

#include <QObject>

#include <deque>
#include <stop_token>

#include "core/model/behaviour.h"
#include "core/model/plan.h"
#include "core/model/progress.h"
#include "ui/control/inputs.h"
#include "ui/control/job_lane.h"
#include "ui/control/load_request.h"
#include "ui/control/study_request.h"

namespace jsongauge {
class Workspace;
}

namespace jsongauge::ui {

/// Loads and measures one request after another, off the GUI thread. The files of one that has to wait are only
/// checked meanwhile, with what CPU time the measurement leaves.
class RunQueue : public QObject {
    Q_OBJECT

public:
    /// Any other work that needs the machine to itself. It runs off the GUI thread.
    using Task = std::function<JobLane::Delivery(const std::function<void(const Progress&)>&, const std::stop_token&)>;

    explicit RunQueue(Workspace& workspace);
    /// Cancels, and waits for that.
    ~RunQueue() override;

    /// Results of other tools among the inputs are imported. Without a plan, the rest are only loaded.
    void add(Inputs inputs, std::optional<CodecPlan> plan);
    void add(LoadRequest load);
    void add(BehavePlan plan);
    void add(StudyRequest study);
    void add(Task task);
    /// Stops the current request. The next one then starts.
    void skip();
    /// Drops those that wait too.
    void cancel();

    bool busy() const { return lane_.busy(); }
    bool cancelling() const { return busy() && stop_.stop_requested(); }
    int waiting() const { return static_cast<int>(waiting_.size()); }
    /// Whether the current request has got as far as reporting progress.
    bool measuring() const { return measuring_; }
    /// The run that is being measured, or 0.
    RunId currentRun() const { return currentRun_; }

signals:
    /// busy(), cancelling() or waiting() changed.
    void stateChanged();
    /// A request came while it had nothing to do.
    void woke();
    void loaded(const std::vector<jsongauge::Corpus>& corpora);
    /// Before `started`, for a run that was stored whole and so has no `ended`.
    void imported(jsongauge::RunId run, const jsongauge::ui::Inputs& asCorpora);
    void started(jsongauge::RunId run);
    void progressed(const jsongauge::Progress& progress);
    void ended(jsongauge::RunId run);
    void failed(const QString& message);

private:
    void advance();
    void checkEarly(Inputs inputs);
    // These run on the lane's thread.
    JobLane::Delivery perform(const Task& task, const std::stop_token& stop);
    /// Imports the results among `inputs`, and returns the rest.
    Inputs importResultsOf(const Inputs& inputs, const std::stop_token& stop);
    std::vector<Corpus> loadCorporaOf(const Inputs& inputs, bool scale, const std::stop_token& stop);
    void onGuiThread(std::function<void()> action);

    Workspace& workspace_;
    std::deque<Task> waiting_;
    std::stop_source stop_;
    RunId currentRun_ = 0;
    bool measuring_ = false;
    std::stop_source stopChecks_;
    JobLane checks_;
    JobLane lane_;
};

}  // namespace jsongauge::ui

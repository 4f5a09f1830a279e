#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <vector>

#include "core/input/corpus.h"
#include "core/model/error.h"
#include "core/model/load_plan.h"
#include "core/model/plan.h"
#include "core/model/progress.h"
#include "core/model/run.h"
#include "core/model/study.h"

namespace jsongauge {

class Catalogue;

/// Called on the measuring thread: once the run is in the store, and after each commit to it.
using ProgressListener = std::function<void(const Progress&)>;

/// What the window and the command line call to measure and to read a run.
/// Every method blocks, may be called from any thread, and throws Error with a message for the user.
class Workspace {
public:
    /// Touches nothing until a method needs it. An empty `database` is the one in the user's data folder.
    explicit Workspace(std::filesystem::path database = {});

    const std::filesystem::path& databasePath() const { return database_; }

    /// Every engine, available or not, in catalogue order. The first call starts each one to ask it.
    std::vector<EngineInfo> engines();

    /// The newest first.
    std::vector<RunSummary> runs() const;
    /// All that has been committed so far. Throws InputError for an unknown id.
    Run run(RunId id) const;

    /// Measures until done. After `stop` it returns within moments, and the run is `interrupted` with its samples
    /// kept.
    RunId measure(const CodecPlan& asked, std::vector<Corpus> corpora, const ProgressListener& listener,
                  const std::stop_token& stop);

    /// The same under HTTP load. Workload::Corpus takes one of `corpora`, Workload::Mix any number, and the others
    /// none.
    RunId measure(const LoadPlan& plan, std::vector<Corpus> corpora, const ProgressListener& listener,
                  const std::stop_token& stop);
    /// These start no measurement and no server, and throw InputError for a plan that `measure` would refuse.
    Forecast forecast(const CodecPlan& plan, std::vector<Corpus> corpora);
    Forecast forecast(const LoadPlan& plan, std::vector<Corpus> corpora);
    /// A study's plan for this machine.
    static StudyPlan planOf(const Study& study, bool quick);

    /// Runs the behaviour probes, or the files of the plan's folder. A crash is an outcome, and the run goes on.
    RunId measure(const BehavePlan& plan, const ProgressListener& listener, const std::stop_token& stop);

    /// Stays valid and unchanged while it is held.
    std::shared_ptr<const Catalogue> catalogue();
    /// The next use of the engines reads their manifests again.
    void forgetEngines();

private:
    std::filesystem::path database_;
    std::mutex catalogueMutex_;
    std::shared_ptr<const Catalogue> catalogue_;
};

}  // namespace jsongauge

#include "core/workspace/workspace.h"

#include <fmt/core.h>

#include "core/measure/behave_run.h"
#include "core/measure/codec_budget.h"
#include "core/measure/codec_cells.h"
#include "core/measure/codec_run.h"
#include "core/measure/lineup.h"
#include "core/measure/load/presets.h"
#include "core/measure/load/rounds.h"
#include "core/store/store.h"
#include "core/system/locations.h"
#include "core/system/machine.h"

namespace jsongauge {
namespace {

std::int64_t unixMs() {
    using namespace std::chrono;
    return duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count();
}

/// Reading never creates a database.
bool isMissing(const std::filesystem::path& database) {
    std::error_code unreadable;
    return std::filesystem::status(database, unreadable).type() == std::filesystem::file_type::not_found;
}

/// Stores the planned `run`, and commits each piece of evidence that `measure` finds.
RunId record(const std::filesystem::path& database, Run run, const ProgressListener& listener,
             const std::stop_token& stop, const std::function<void(Measurement&)>& measure) {
    run.summary.startedUnixMs = unixMs();
    run.machine = describeMachine();
    run.machine[machine::application] = JSONGAUGE_VERSION;
    if (const Study* study = studyOfPlan(run.plan)) {
        run.summary.title =
            fmt::format("Study {}: {}", static_cast<char>(std::toupper(study->id.front())), study->title);
    }
    Store store(database);
    const RunId id = run.summary.id = store.add(run);
    listener({.run = id, .activity = "starting"});

    const auto commit = [&](std::size_t cell, const Evidence& evidence) { store.record(id, cell, evidence); };
    Measurement measurement(std::move(run), {.evidence = commit, .progress = listener}, stop);
    RunState state = RunState::Complete;
    try {
        measure(measurement);
    } catch (const Cancelled&) {
        state = RunState::Interrupted;
    } catch (...) {
        try {
            store.finish(id, RunState::Interrupted, unixMs());
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the first failure is the one to report.
        }
        throw;
    }
    store.finish(id, state, unixMs());
    return id;
}

}  // namespace

Workspace::Workspace(std::filesystem::path database)
    : database_(database.empty() ? defaultDatabasePath() : std::move(database)) {}

Workspace::~Workspace() = default;

const Catalogue& Workspace::catalogue() {
    std::call_once(catalogueOnce_, [this] { catalogue_ = std::make_unique<Catalogue>(engineFolders()); });
    return *catalogue_;
}

std::vector<EngineInfo> Workspace::engines() {
    std::vector<EngineInfo> engines;
    for (const Engine& engine : catalogue().engines()) {
        engines.push_back(engine.info);
    }
    return engines;
}

std::vector<RunSummary> Workspace::runs() const {
    return isMissing(database_) ? std::vector<RunSummary>() : Store(database_).summaries();
}

Run Workspace::run(RunId id) const {
    std::optional<Run> run = isMissing(database_) ? std::nullopt : Store(database_).load(id);
    if (!run) {
        throw InputError(fmt::format("{}: there is no run {}", database_.string(), id));
    }
    return std::move(*run);
}

RunId Workspace::measure(const CodecPlan& plan, std::vector<Corpus> corpora, const ProgressListener& listener,
                         const std::stop_token& stop) {
    const CodecInputs inputs = prepareInputs(plan, std::move(corpora), stop);
    Run run = planCodecRun(plan, inputs.corpora, catalogue());
    addSkippedWork(run, plan, catalogue(), stop);
    return record(database_, std::move(run), listener, stop,
                  [&](Measurement& measurement) { measureCodecs(measurement, plan, inputs, catalogue()); });
}

Forecast Workspace::forecast(const CodecPlan& plan, std::vector<Corpus> corpora) {
    nameUniquely(corpora);
    const Run run = planCodecRun(plan, corpora, catalogue());
    const auto cells = std::ranges::count_if(run.cells, [](const MeasuredCell& each) { return each.evidence.sound(); });
    return {.cells = static_cast<std::size_t>(cells), .seconds = expectedTime(run, plan).count()};
}

StudyPlan Workspace::planOf(const Study& study, bool quick) {
    StudyPlan plan = quick ? study.quickPlan : study.plan;
    if (auto* codecPlan = std::get_if<CodecPlan>(&plan); codecPlan != nullptr && study.onAllCores) {
        codecPlan->threads = {static_cast<int>(allowedCpus().size())};
    }
    return plan;
}

RunId Workspace::measure(const LoadPlan& plan, std::vector<Corpus> corpora, const ProgressListener& listener,
                         const std::stop_token& stop) {
    const LoadSetup setup = planLoadRun(plan, std::move(corpora), catalogue());
    return record(database_, setup.run, listener, stop,
                  [&](Measurement& measurement) { measureLoad(measurement, setup, catalogue()); });
}

double Workspace::estimate(const LoadPlan& plan, const std::vector<Corpus>& corpora) {
    return expectedTime(planLoadRun(plan, corpora, catalogue())).count();
}

RunId Workspace::measure(const BehavePlan& plan, const ProgressListener& listener, const std::stop_token& stop) {
    const std::vector<Probe> probes = plan.folder.empty() ? builtInProbes() : probesInFolder(plan.folder, stop);
    return record(database_, planBehaveRun(plan, probes, catalogue()), listener, stop,
                  [&](Measurement& measurement) { measureBehaviour(measurement, probes, catalogue()); });
}

std::vector<LoadPreset> Workspace::loadPresets() {
    return jsongauge::loadPresets();
}

}  // namespace jsongauge

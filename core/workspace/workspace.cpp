#include "core/workspace/workspace.h"

#include <fmt/core.h>

#include "core/analysis/report/forecast_text.h"
#include "core/measure/behave_run.h"
#include "core/measure/codec/budget.h"
#include "core/measure/codec/cells.h"
#include "core/measure/codec/compiled_types.h"
#include "core/measure/codec/run.h"
#include "core/measure/codec/trial.h"
#include "core/measure/lineup.h"
#include "core/measure/load/live_metrics.h"
#include "core/measure/load/rate_search.h"
#include "core/measure/load/rounds.h"
#include "core/measure/migrate/search.h"
#include "core/measure/own_type.h"
#include "core/store/store.h"
#include "core/system/locations.h"
#include "core/system/machine.h"
#include "core/workspace/engine_needs.h"
#include "core/workspace/recording.h"

namespace jsongauge {
namespace {

void warnOfShortBudget(Measurement& measurement, const CodecPlan& plan, const Forecast& forecast) {
    if (forecast.withLastPasses) {
        measurement.note(fmt::format("Memory, CPU share and short latencies were left out: they need a budget of {}.",
                                     formatBudget(*forecast.withLastPasses)));
    }
    if (const std::string warning = budgetWarning(forecast, plan.budgetSeconds); !warning.empty()) {
        measurement.notify(warning);
    }
}

/// A stored migration has found its remedies, which may no longer be the right ones.
CodecPlan beforeRemedies(CodecPlan plan, const Catalogue& known) {
    std::erase_if(plan.engines, [](const std::string& id) { return id.ends_with(Remedies::ending); });
    if (plan.engines.size() != 2 || plan.engines.front() == plan.engines.back() ||
        engineNamed(known, plan.engines.front()).info.language !=
            engineNamed(known, plan.engines.back()).info.language) {
        throw InputError("a migration needs two different engines of one language");
    }
    if (plan.models.size() * plan.ios.size() != 1 || plan.threads != std::vector{1}) {
        throw InputError("a migration is measured with one model and one kind of I/O, on one thread");
    }
    plan.remedies = {};
    plan.baseline = plan.engines.front();
    plan.isQuestion = false;
    return plan;
}

/// Of the engines that were to be used, those that could not be built this time.
void noteLostEngines(Run& run, const Catalogue& before, const Catalogue& built) {
    for (const Engine& engine : built.engines()) {
        if (const Engine* known = before.find(engine.info.id);
            known != nullptr && known->info.available() && !engine.info.available()) {
            run.notices.push_back(engine.info.id + " is left out, because its build failed.");
        }
    }
}

}  // namespace

Workspace::Workspace(std::filesystem::path database)
    : database_(database.empty() ? defaultDatabasePath() : std::move(database)) {}

std::shared_ptr<const Catalogue> Workspace::catalogue() {
    const std::scoped_lock lock(catalogueMutex_);
    if (!catalogue_) {
        catalogue_ = std::make_shared<const Catalogue>(engineFolders(), registeredEngineFolder());
    }
    return catalogue_;
}

void Workspace::forgetEngines() {
    const std::scoped_lock lock(catalogueMutex_);
    catalogue_.reset();
}

std::vector<EngineInfo> Workspace::engines() {
    const auto known = catalogue();
    std::vector<EngineInfo> engines;
    for (const Engine& engine : known->engines()) {
        engines.push_back(engine.info);
    }
    return engines;
}

std::vector<RunSummary> Workspace::runs() const {
    return Store::isMissing(database_) ? std::vector<RunSummary>() : Store(database_).summaries();
}

Run Workspace::run(RunId id) const {
    std::optional<Run> run = Store::isMissing(database_) ? std::nullopt : Store(database_).load(id);
    if (!run) {
        throw InputError(fmt::format("{}: there is no run {}", database_.string(), id));
    }
    return std::move(*run);
}

RunId Workspace::measure(const CodecPlan& asked, std::vector<Corpus> corpora, const ProgressListener& listener,
                         const std::stop_token& stop) {
    CodecPlan plan = asked.isMigration ? beforeRemedies(asked, *catalogue()) : asked;
    const CodecInputs inputs = prepareInputs(plan, std::move(corpora), stop);
    // A build would disturb another measurement, and what fits in memory is known only after it.
    awaitOthers(database_, listener, stop);
    Run run;
    const auto prepare = [&] {
        const Catalogue provided = provideFor(needsOf(plan), *catalogue(), {listener, stop});
        run = planCodecRun(plan, inputs.corpora, provided);
        noteLostEngines(run, *catalogue(), provided);
        if (!plan.goType.name.empty()) {
            checkCoverage(run, inputs.corpora, provided, stop);
        }
        return compileTypes(run, inputs, provided, {listener, stop});
    };
    Catalogue known = prepare();
    if (plan.isMigration) {
        FoundMigration found = findMigration(run, inputs, known, {listener, stop});
        if (found.remedies != Remedies()) {
            plan.remedies = found.remedies;
            plan.engines.push_back(plan.engines.back() + std::string(Remedies::ending));
            known = prepare();
        }
        run.migration = std::move(found.migration);
    }
    addSkippedWork(run, plan, known, stop);
    const Budget budget = [&] {
        const Descriptor turn = awaitOthers(database_, listener, stop);
        return planBudget(run, plan, tryCosts(run, inputs, known, stop));
    }();
    if (plan.isQuestion) {
        requireWork(budget.forecast, plan);
    }
    return record(database_, std::move(run), listener, stop, [&](Measurement& measurement) {
        measurement.promise(budget.forecast);
        warnOfShortBudget(measurement, plan, budget.forecast);
        measureCodecs(measurement, plan, budget.timetable, inputs, known);
    });
}

Forecast Workspace::forecast(const CodecPlan& plan, std::vector<Corpus> corpora) {
    nameUniquely(corpora);
    const Run run = planCodecRun(plan, corpora, assumeFor(needsOf(plan), *catalogue()));
    return planBudget(run, plan).forecast;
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
    awaitOthers(database_, listener, stop);
    const Catalogue known = provideFor(needsOf(plan), *catalogue(), {listener, stop});
    nameUniquely(corpora);
    const auto prepare = [&](std::vector<double> rates) {
        LoadPlan paced = plan;
        paced.rates = std::move(rates);
        LoadSetup setup = planLoadRun(paced, corpora, known);
        noteLostEngines(setup.run, *catalogue(), known);
        if (!plan.goType.name.empty()) {
            checkCoverage(setup.run, setup.payload ? std::vector{*setup.payload} : corpora, known, stop);
        }
        return setup;
    };
    LoadSetup setup = prepare(plan.findsRate ? std::vector<double>() : plan.rates);
    if (plan.findsRate) {
        const Descriptor turn = awaitOthers(database_, listener, stop);
        setup = prepare(findRates(setup, known, {listener, stop}));
    }
    addSkippedWork(setup.run, {}, known, stop);
    serveMetrics(setup);
    return record(database_, setup.run, listener, stop,
                  [&](Measurement& measurement) { measureLoad(measurement, setup, known); });
}

Forecast Workspace::forecast(const LoadPlan& plan, std::vector<Corpus> corpora) {
    const LoadSetup setup = planLoadRun(plan, std::move(corpora), assumeFor(needsOf(plan), *catalogue()));
    return forecastOf(setup);
}

RunId Workspace::measure(const BehavePlan& plan, const ProgressListener& listener, const std::stop_token& stop) {
    const std::vector<Probe> probes = plan.folder.empty() ? builtInProbes() : probesInFolder(plan.folder, stop);
    const Catalogue known = provideFor({.ids = plan.engines}, *catalogue(), {listener, stop});
    return record(database_, planBehaveRun(plan, probes, known), listener, stop,
                  [&](Measurement& measurement) { measureBehaviour(measurement, probes, known); });
}

}  // namespace jsongauge

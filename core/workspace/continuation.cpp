#include "core/workspace/continuation.h"

#include <fmt/core.h>

#include "core/input/load.h"
#include "core/measure/codec/budget.h"
#include "core/measure/codec/compiled_types.h"
#include "core/measure/codec/run.h"
#include "core/measure/load/pacing.h"
#include "core/measure/load/rounds.h"
#include "core/system/machine.h"
#include "core/workspace/engine_needs.h"
#include "core/workspace/recording.h"
#include "core/workspace/relative_variants.h"

namespace jsongauge {
namespace {

constexpr double usualBudgetSeconds = 30;

[[noreturn]] void refuse(const Run& run, const std::string& cause) {
    throw InputError(fmt::format("run {} cannot be continued: {}", run.summary.id, cause));
}

/// New rounds join the old ones in one figure, so they must measure the same thing.
void checkUnchanged(const Run& run, const Catalogue& catalogue) {
    const Properties here = describeMachine();
    for (const char* name : {machine::cpu, machine::cores}) {
        if (valueOf(here, name) != valueOf(run.machine, name)) {
            refuse(run, fmt::format("its {} was '{}', and here it is '{}'", name, valueOf(run.machine, name),
                                    valueOf(here, name)));
        }
    }
    for (const EngineInfo& then : run.engines) {
        if (!then.available()) {
            continue;
        }
        const EngineInfo& today = catalogue.at(then.id).info;
        if (!today.available()) {
            refuse(run, fmt::format("{} is unavailable: {}", then.id, today.unavailable));
        }
        for (const auto field :
             {&EngineInfo::version, &EngineInfo::toolchain, &EngineInfo::buildFlags, &EngineInfo::settings}) {
            if (today.*field != then.*field) {
                refuse(run, fmt::format("{} has changed from '{}' to '{}'", then.id, then.*field, today.*field));
            }
        }
    }
}

std::vector<Corpus> corporaOf(const Run& run, const std::vector<Corpus>& atHand, const std::stop_token& stop) {
    std::vector<Corpus> corpora;
    corpora.reserve(run.corpora.size());
    for (const CorpusInfo& info : run.corpora) {
        corpora.push_back(reloadCorpus(info, stop, atHand));
    }
    return corpora;
}

void continueCodecs(Workspace& workspace, const Run& run, CodecPlan plan, const Continuation& request,
                    const ProgressListener& listener, const std::stop_token& stop) {
    if (!plan.goType.name.empty()) {
        refuse(run,
               "its engines were built from your own Go type, which may have changed; repeat it with a larger budget");
    }
    Catalogue catalogue = provideFor(needsOf(plan), *workspace.catalogue(), {listener, stop});
    checkUnchanged(run, catalogue);
    const CodecInputs inputs = prepareInputs(plan, corporaOf(run, request.corpora, stop), stop);
    Run rebuilt = run;
    catalogue = compileTypes(rebuilt, inputs, catalogue, {listener, stop});
    for (std::size_t index = 0; index < run.cells.size(); ++index) {
        if (const Evidence& today = rebuilt.cells[index].evidence;
            !today.sound() && run.cells[index].evidence.sound()) {
            refuse(run, today.outcome->reason.text());
        }
    }
    plan.budgetSeconds = request.budgetSeconds ? request.budgetSeconds : plan.budgetSeconds;
    recordMore(workspace.databasePath(), run, listener, stop, [&](Measurement& measurement) {
        if (run.summary.state == RunState::Complete) {
            resolveCodecs(measurement, Seconds(request.budgetSeconds.value_or(usualBudgetSeconds)), inputs, catalogue);
        } else {
            const Budget budget = planBudget(run, plan);
            measurement.promise(budget.forecast);
            measureCodecs(measurement, plan, budget.timetable, inputs, catalogue);
        }
    });
}

/// As many again for a complete run, the rest for an interrupted one, or what fits the budget.
int roundsToAdd(const LoadSetup& setup, const Run& run, std::optional<double> budgetSeconds) {
    Seconds oneRound{0};
    int done = setup.rounds;
    for (const auto& [cell, evidence] : run.cells) {
        if (evidence.sound()) {
            oneRound += roundTime(cell);
            done = std::min(done, static_cast<int>(evidence.byRound(metric::requestsPerS).size()));
        }
    }
    if (budgetSeconds) {
        return static_cast<int>(std::clamp(Seconds(*budgetSeconds) / oneRound, 1.0, 10'000.0));
    }
    return run.summary.state == RunState::Complete ? setup.rounds : setup.rounds - done;
}

void continueLoad(Workspace& workspace, const Run& run, LoadPlan plan, const Continuation& request,
                  const ProgressListener& listener, const std::stop_token& stop) {
    if (run.engines.empty() || !plan.goType.name.empty()) {
        refuse(run, "it measured your own service or type, which may have changed; repeat it with more rounds");
    }
    const Catalogue catalogue = provideFor(needsOf(plan), *workspace.catalogue(), {listener, stop});
    checkUnchanged(run, catalogue);
    plan.metricsPort.reset();
    LoadSetup setup = planLoadRun(
        plan, takesFiles(plan.workload) ? corporaOf(run, request.corpora, stop) : std::vector<Corpus>(), catalogue);
    if (!std::ranges::equal(setup.run.cells, run.cells, {}, &MeasuredCell::cell, &MeasuredCell::cell)) {
        refuse(run, "its plan no longer gives the same cells");
    }
    setup.run.method = run.method;
    setup.mayEndSooner = setup.mayEndSooner && run.summary.state != RunState::Complete;
    const int planned = setup.rounds;
    setup.rounds = roundsToAdd(setup, run, request.budgetSeconds);
    setup.earlierRounds = std::max(planned - setup.rounds, 0);
    recordMore(workspace.databasePath(), run, listener, stop,
               [&](Measurement& measurement) { measureLoad(measurement, setup, catalogue); });
}

}  // namespace

void continueRun(Workspace& workspace, const Continuation& request, const ProgressListener& listener,
                 const std::stop_token& stop) {
    const Run run = workspace.run(request.run);
    if (const Properties displaced = displacedVariants(run); !displaced.empty()) {
        const auto& [id, full] = *displaced.begin();
        refuse(run,
               fmt::format("its {} was {}; go back to the folder in which it was measured, or repeat it", id, full));
    }
    if (const auto* codec = std::get_if<CodecPlan>(&run.plan)) {
        continueCodecs(workspace, run, *codec, request, listener, stop);
    } else if (const auto* load = std::get_if<LoadPlan>(&run.plan)) {
        continueLoad(workspace, run, *load, request, listener, stop);
    } else {
        refuse(run, "only codec and load runs have rounds");
    }
}

}  // namespace jsongauge

#include "core/workspace/doctor.h"

#include <fmt/core.h>

#include "core/input/load.h"
#include "core/input/scale.h"
#include "core/measure/codec/cells.h"
#include "core/measure/codec/group.h"
#include "core/measure/lineup.h"
#include "core/system/condition_watch.h"
#include "core/system/machine.h"
#include "core/workspace/recording.h"

namespace jsongauge {
namespace {

/// A usual payload: large enough to make work for a collector, and small enough for short samples.
constexpr std::uint64_t corpusBytes = 100'000;

std::string usualBaseline(const Catalogue& catalogue) {
    const std::vector<Entrant> entrants = lineUp(catalogue, {}, "");
    return std::ranges::max(entrants, {}, &Entrant::baseline).engine->id;
}

}  // namespace

Run compareWithItself(Workspace& workspace, const DoctorPlan& plan, const ProgressListener& listener,
                      const std::stop_token& stop) {
    const auto catalogue = workspace.catalogue();
    const std::string engine = plan.engine.empty() ? usualBaseline(*catalogue) : plan.engine;
    const Corpus corpus = scaleCorpus(loadCorpus("sample:records", stop), corpusBytes, stop);
    Run planned = planCodecRun({.engines = {engine, engine}, .ops = {Op::Decode}}, {corpus}, *catalogue);
    const Descriptor turn = awaitOthers(workspace.databasePath(), listener, stop);
    planned.summary.startedUnixMs = unixMs();

    const ConditionWatch watch;
    Measurement measurement(std::move(planned), {.evidence = [](std::size_t, const Evidence&) {}, .progress = listener},
                            stop);
    const Moment end = now() + Seconds(plan.seconds);
    measurement.expectEnd(end);
    Verifier verifier(corpus);
    CodecGroup group(measurement, {0, 1}, *catalogue, verifier);
    do {
        group.measureRound({0, 1});
    } while (measurement.sound({0, 1}).size() == 2 && now() + group.roundTime({0, 1}) <= end);

    Run run = measurement.run();
    for (const MeasuredCell& each : run.cells) {
        if (!each.evidence.sound()) {
            throw InputError(fmt::format("{} could not be measured: {}", engine, each.evidence.outcome->reason.text()));
        }
    }
    run.summary.state = RunState::Complete;
    run.summary.finishedUnixMs = unixMs();
    run.machine = describeMachine();
    run.machine.merge(watch.settings());
    run.machine.merge(watch.activity());
    return run;
}

}  // namespace jsongauge

#include "core/measure/behave_run.h"

#include "core/measure/behave/prober.h"
#include "core/measure/lineup.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

/// A commit for each probe would cost more than the probe.
constexpr Seconds probeCommitPeriod(0.1);

std::string titleOf(const BehavePlan& plan) {
    if (plan.folder.empty()) {
        return "behaviour probes";
    }
    const std::filesystem::path withSlash = (std::filesystem::absolute(plan.folder) / "").lexically_normal();
    return validUtf8(withSlash.parent_path().filename().string());
}

}  // namespace

Run planBehaveRun(const BehavePlan& plan, const std::vector<Probe>& probes, const Catalogue& catalogue) {
    const std::vector<Entrant> entrants = lineUp(catalogue, plan.engines, "");
    Run run{.summary = {.kind = RunKind::Behave, .title = titleOf(plan)}, .plan = plan, .engines = enginesOf(entrants)};
    for (const Entrant& entrant : entrants) {
        run.cells.push_back({.cell = {.label = entrant.series,
                                      .group = run.summary.title,
                                      .series = entrant.series,
                                      .parameters = {{parameter::engine, entrant.engine->id}},
                                      .baseline = entrant.baseline}});
    }
    for (const Probe& probe : probes) {
        run.probes.push_back(probe.info);
    }
    return run;
}

void measureBehaviour(Measurement& measurement, const std::vector<Probe>& probes, const Catalogue& catalogue) {
    const std::size_t cells = measurement.run().cells.size();
    for (std::size_t cell = 0; cell < cells; ++cell) {
        Prober prober(catalogue.at(measurement.cell(cell)[parameter::engine]), measurement.stop());
        for (std::size_t next = 0; next < probes.size();) {
            measurement.visit(cell, measurement.cell(cell).series, [&] {
                Evidence found;
                const Moment due = now() + probeCommitPeriod;
                do {
                    found.probes.push_back(prober.runWithStream(probes[next]));
                    found.probes.back().probe = next++;
                } while (next < probes.size() && now() < due);
                const std::size_t done = cell * probes.size() + next;
                measurement.expectEnd(now() + measurement.elapsed() * (cells * probes.size() - done) / done);
                return found;
            });
        }
    }
}

}  // namespace jsongauge

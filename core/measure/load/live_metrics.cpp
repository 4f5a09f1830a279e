#include "core/measure/load/live_metrics.h"

#include <algorithm>

namespace jsongauge {
namespace {

std::vector<LoadMetrics::CellLabels> labelsOf(const LoadSetup& setup) {
    std::vector<LoadMetrics::CellLabels> cells;
    for (const auto& [cell, evidence] : setup.run.cells) {
        const auto service = std::ranges::find(setup.services, cell.series, &ServiceTarget::series);
        const bool ours = service == setup.services.end();
        cells.push_back({.cell = cell.label, .server = cell.series, .hasServerCpu = ours});
        if (evidence.sound()) {
            const Target target = ours ? Target{.resource = setup.engineResource()} : service->target;
            for (const Route& route : setup.scenario(target, cell.get<Op>())) {
                cells.back().routes.push_back(route.name);
            }
        }
    }
    return cells;
}

}  // namespace

LiveMetrics::LiveMetrics(const LoadSetup& setup)
    : totals(labelsOf(setup)), server(*setup.plan.metricsPort, [this] { return totals.text(); }) {}

void serveMetrics(LoadSetup& setup) {
    if (setup.plan.metricsPort) {
        setup.metrics = std::make_shared<LiveMetrics>(setup);
    }
}

}  // namespace jsongauge

#include "core/workspace/serving.h"

#include <fmt/core.h>

#include <set>
#include <thread>

#include "core/measure/load/servers.h"
#include "core/system/scheduling.h"
#include "core/workspace/engine_needs.h"

namespace jsongauge {

void serveAlone(Workspace& workspace, LoadPlan plan, std::vector<Corpus> corpora, const Endpoint& listen,
                std::optional<Seconds> duration, const Task& task, const std::function<void(const Serving&)>& started) {
    const Catalogue known = provideFor(needsOf(plan), *workspace.catalogue(), task);
    std::vector<int> cpus = allowedCpus();
    cpus.resize(std::min<std::size_t>(cpus.size(), std::exchange(plan.serverCores, {}).value_or(mostServerCores)));
    plan.connections = {1};
    LoadSetup setup = planLoadRun(plan, std::move(corpora), known);
    // An engine that builds no value can still be posted to.
    std::ranges::stable_partition(setup.run.cells, [](const MeasuredCell& each) { return each.evidence.sound(); });
    auto& [cell, evidence] = setup.run.cells.front();
    if (!evidence.sound()) {
        throw InputError(fmt::format("{} cannot serve that: {}", cell.series, evidence.outcome->reason.text()));
    }
    setup.listen = listen;
    setup.serverCpus = cpus;
    cell.parameters[parameter::threads] = std::to_string(cpus.size());

    Servers servers(setup, known, task.stop);
    const std::unique_ptr<ServingEngine> server = servers.start(0);
    const Target& target = server->target();
    Serving serving{.url = "http://" + target.authority(),
                    .cell = cell,
                    .outcome = server->checkBeforeTiming(),
                    .notices = setup.run.notices};
    if (!allowsFigure(serving.outcome.verdict)) {
        throw InputError(fmt::format("{} is not served, since it is {}: {}", cell.series,
                                     nameOf(serving.outcome.verdict), serving.outcome.reason.text()));
    }
    if (target.host != listen.address || (listen.port != 0 && target.port != listen.port)) {
        serving.notices.emplace_back("This engine chooses its own address.");
    }
    std::set<std::string> routes;
    for (const MeasuredCell& each : setup.run.cells) {
        std::ranges::transform(each.evidence.sound() ? setup.scenario(target, each.cell.get<Op>()) : Scenario(),
                               std::inserter(routes, routes.end()), &Route::name);
    }
    serving.routes = {routes.begin(), routes.end()};
    started(serving);
    try {
        for (const Moment start = now(); !task.stop.stop_requested() && (!duration || now() - start < *duration);) {
            std::this_thread::sleep_for(std::chrono::milliseconds(250));
            // Throws once the server has died.
            server->counters();
        }
    } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): that is how a server is meant to end.
    }
}

}  // namespace jsongauge

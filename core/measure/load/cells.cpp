#include "core/measure/load/cells.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/measure/lineup.h"
#include "core/measure/load/presets.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

/// The default preset's engines. Where none of them was built, every engine that can serve.
std::vector<std::string> defaultEngines(const Catalogue& catalogue) {
    const std::vector<std::string> preferred = loadPresets().front().plan.engines;
    std::vector<std::string> chosen;
    std::vector<std::string> serving;
    for (const Engine& engine : catalogue.engines()) {
        if (engine.info.available() && !engine.info.httpStack.empty()) {
            (std::ranges::count(preferred, engine.info.id) > 0 ? chosen : serving).push_back(engine.info.id);
        }
    }
    return chosen.empty() ? serving : chosen;
}

/// The user's own request has none, and a mix has both at once.
std::vector<std::optional<Op>> opsOf(const LoadPlan& plan) {
    switch (plan.workload) {
        case Workload::NotesRead:
            return {Op::Encode};
        case Workload::NotesWrite:
            return {Op::Decode};
        case Workload::Corpus:
            return {plan.ops.begin(), plan.ops.end()};
        case Workload::Notes:
            return {Op::Encode, Op::Decode};
        case Workload::Request:
        case Workload::Mix:
            break;
    }
    return {std::nullopt};
}

std::string titleOf(const LoadSetup& setup, Workload workload) {
    switch (workload) {
        case Workload::Corpus:
            return setup.payload->info.name;
        case Workload::Request:
            return setup.scenario(setup.services.front().target, std::nullopt).front().name;
        case Workload::Mix:
            return setup.run.summary.title;
        default:
            return std::string(nameOf(workload));
    }
}

/// One cell for each kind of traffic, as yet without a server.
std::vector<Cell> trafficTemplates(const LoadSetup& setup) {
    const LoadPlan& plan = setup.plan;
    std::vector<Cell> templates;
    for (const std::optional<Op> op : opsOf(plan)) {
        const std::string opName(op ? nameOf(*op) : "");
        for (const int connections : plan.connections) {
            for (const double rate : plan.rates.empty() ? std::vector{0.0} : plan.rates) {
                Cell& cell = templates.emplace_back();
                const Workload workload = setup.workloadOf(op);
                cell.group = titleOf(setup, workload) + (workload == Workload::Corpus ? " · " + opName : "");
                if (rate == 0 || plan.connections.size() > 1) {
                    cell.group += fmt::format(" · {} connection{}", connections, connections == 1 ? "" : "s");
                }
                cell.group += rate > 0 ? fmt::format(" · {} req/s", rate) : "";
                cell.parameters = {{parameter::workload, std::string(nameOf(workload))},
                                   {parameter::corpus, setup.payload ? setup.payload->info.name : ""},
                                   {parameter::op, opName},
                                   {parameter::connections, std::to_string(connections)},
                                   {parameter::rate, rate > 0 ? fmt::format("{}", rate) : ""},
                                   {parameter::generatorThreads,
                                    std::to_string(std::min<std::size_t>(setup.generatorCpus.size(), connections))},
                                   {parameter::p99Limit, fmt::format("{}", plan.p99LimitMs)}};
                std::erase_if(cell.parameters, [](const auto& entry) { return entry.second.empty(); });
            }
        }
    }
    return templates;
}

std::optional<Outcome> obstacle(const EngineInfo& engine, Cell cell, const Mix& mix) {
    if (!engine.available()) {
        return skippedAsUnavailable(engine);
    }
    if (engine.httpStack.empty()) {
        return Outcome{Verdict::Unsupported, "it has no HTTP server"};
    }
    if (!mix.empty()) {
        if (std::ranges::count(engine.mixModels, cell.get<Model>()) == 0) {
            return Outcome{Verdict::Unsupported, fmt::format("its server takes no {} mix", cell[parameter::model])};
        }
        const bool replies = std::ranges::any_of(mix, [](const MixRoute& each) { return each.reply.has_value(); });
        cell.set(replies ? Op::Encode : Op::Decode, Model::Generic);
    }
    if (findCapability(engine.served, cell) == nullptr) {
        return Outcome{Verdict::Unsupported, fmt::format("its server has no {} {} {}", cell[parameter::model],
                                                         cell[parameter::io], cell[parameter::op])};
    }
    return std::nullopt;
}

void addCell(Run& run, Cell cell, const std::string& series, std::optional<Outcome> outcome) {
    cell.series = series;
    cell.label = fmt::format("{} · {}", series, cell.group);
    cell.baseline = run.cells.empty() || run.cells.back().cell.group != cell.group;
    run.cells.push_back({.cell = std::move(cell), .evidence = {.outcome = std::move(outcome)}});
}

/// In the order in which they are first named. An engine without one is listed with the first.
std::vector<std::string> stacksOf(const std::vector<Entrant>& entrants) {
    std::vector<std::string> stacks;
    for (const Entrant& entrant : entrants) {
        if (const std::string& stack = entrant.engine->httpStack;
            !stack.empty() && std::ranges::count(stacks, stack) == 0) {
            stacks.push_back(stack);
        }
    }
    return stacks.empty() ? std::vector<std::string>{"no server"} : stacks;
}

Model modelOn(const std::string& stack, const LoadPlan& plan, const std::vector<Entrant>& entrants) {
    if (!takesFiles(plan.workload) || !plan.goType.name.empty()) {
        return Model::Typed;
    }
    const bool allTyped = std::ranges::all_of(entrants, [&](const Entrant& each) {
        return each.engine->httpStack != stack || std::ranges::count(each.engine->mixModels, Model::Typed) > 0;
    });
    return plan.model.value_or(plan.workload == Workload::Mix && allTyped ? Model::Typed : Model::Generic);
}

void addEngineCells(LoadSetup& setup, const Cell& traffic, const std::vector<Entrant>& entrants) {
    const std::vector<std::string> stacks = stacksOf(entrants);
    for (const std::string& stack : stacks) {
        Cell cell = traffic;
        cell.group += " · " + stack;
        cell.parameters[parameter::stack] = stack;
        cell.set(modelOn(stack, setup.plan, entrants));
        cell.parameters[parameter::threads] = std::to_string(setup.serverCpus.size());
        for (const Entrant& entrant : entrants) {
            const EngineInfo& engine = *entrant.engine;
            if (stack != (engine.httpStack.empty() ? stacks.front() : engine.httpStack)) {
                continue;
            }
            for (const Io io : setup.plan.ios) {
                Cell own = cell;
                own.parameters[parameter::engine] = engine.id;
                own.set(io);
                const std::optional<Outcome> lack = giveHeap(own, engine, setup.plan.heapBytes);
                addCell(setup.run, own, fmt::format("{}/{}", entrant.series, nameOf(io)),
                        lack ? lack : obstacle(engine, own, setup.mix));
            }
        }
    }
}

}  // namespace

void addLoadCells(LoadSetup& setup, const Catalogue& catalogue) {
    setup.run.summary.title = titleOf(setup, setup.plan.workload);
    std::vector<Entrant> entrants;
    if (setup.services.empty()) {
        entrants = lineUp(catalogue, setup.plan.engines.empty() ? defaultEngines(catalogue) : setup.plan.engines, "");
        setup.run.engines = enginesOf(entrants);
    }
    for (Cell& traffic : trafficTemplates(setup)) {
        if (!entrants.empty()) {
            addEngineCells(setup, traffic, entrants);
        }
        for (const ServiceTarget& service : setup.services) {
            traffic.parameters[parameter::url] = "http://" + service.target.shown;
            addCell(setup.run, traffic, service.series, std::nullopt);
        }
    }
}

}  // namespace jsongauge

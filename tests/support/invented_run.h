#pragma once

#include <string>

#include "core/model/run.h"

namespace jsongauge::test {

/// A complete run on a corpus of 1 MB, half of it whitespace, with no cells yet.
inline Run inventedRun() {
    return {.summary = {.id = 1, .state = RunState::Complete, .title = "a.json", .startedUnixMs = 1000},
            .seed = 7,
            .plan = CodecPlan(),
            .machine = {{machine::cpu, "Test CPU"}},
            .corpora = {{.name = "a.json", .bytes = 1'000'000, .minifiedBytes = 500'000, .documents = 1}}};
}

/// Adds an exact cell that takes `nsPerOp` in every round. The first cell of the run is the baseline.
inline Evidence& addCell(Run& run, const std::string& engine, double nsPerOp, int rounds,
                         const std::string& op = "decode") {
    run.engines.push_back(
        {.id = engine,
         .version = "1.0",
         .capabilities = {{fromName<Op>(op).value_or(Op::Decode), Model::Generic, Io::Buffer, engine + "()"}}});
    run.cells.push_back({.cell = {.label = engine + " " + op,
                                  .group = "a.json · " + op,
                                  .series = engine,
                                  .parameters = {{parameter::engine, engine},
                                                 {parameter::corpus, "a.json"},
                                                 {parameter::op, op},
                                                 {parameter::model, "generic"},
                                                 {parameter::io, "buffer"},
                                                 {parameter::threads, "1"}},
                                  .baseline = run.cells.empty()},
                         .evidence = {.outcome = Outcome{}}});
    Evidence& evidence = run.cells.back().evidence;
    for (int round = 0; round < rounds; ++round) {
        evidence.samples.push_back({round, metric::nsPerOp, nsPerOp});
    }
    return evidence;
}

/// What every round of an invented load cell finds.
struct InventedLoad {
    /// 0 for a closed loop.
    double rate = 0;
    double requestsPerS = 1000;
    double p99Ns = 1e6;
    double serverCpu = 1;
    double generatorCpu = 0.3;
    double writes = 1;
    double syscalls = 2;
};

/// Makes the run a load run, and adds an exact cell of 20 rounds. `series` is "ENGINE/IO".
inline Evidence& addLoadCell(Run& run, const std::string& series, const InventedLoad& load) {
    run.summary.kind = RunKind::Load;
    const std::string rate = std::to_string(static_cast<int>(load.rate));
    Evidence& evidence = addCell(run, series.substr(0, series.find('/')), 0, 0, "encode");
    Cell& cell = run.cells.back().cell;
    cell.series = series;
    cell.group = "notes-read · " + (load.rate > 0 ? rate + " req/s" : "32 connections") + " · net/http";
    cell.label = series + " · " + cell.group;
    cell.parameters[parameter::io] = series.substr(series.find('/') + 1);
    cell.parameters.insert({{parameter::workload, "notes-read"},
                            {parameter::stack, "net/http"},
                            {parameter::connections, "32"},
                            {parameter::p99Limit, "10"}});
    if (load.rate > 0) {
        cell.parameters[parameter::rate] = rate;
    }
    for (int round = 0; round < 20; ++round) {
        evidence.samples.insert(evidence.samples.end(), {{round, metric::requests, load.requestsPerS},
                                                         {round, metric::requestsPerS, load.requestsPerS},
                                                         {round, metric::p99Ns, load.p99Ns},
                                                         {round, metric::serverCpu, load.serverCpu},
                                                         {round, metric::generatorCpu, load.generatorCpu},
                                                         {round, metric::writesPerResponse, load.writes},
                                                         {round, metric::writeSyscallsPerResponse, load.syscalls}});
        evidence.timeline.push_back({round, round + 1.0, load.requestsPerS, load.p99Ns});
    }
    for (int step = 1; step <= 100; ++step) {
        evidence.histograms[metric::latencyNs].record(static_cast<std::uint64_t>(load.p99Ns * step / 99), 1000);
    }
    return evidence;
}

}  // namespace jsongauge::test

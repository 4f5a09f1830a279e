#pragma once

#include <string>

#include "core/model/run.h"

namespace jsongauge::test {

/// A complete run on a corpus of 1 MB, half of it whitespace, with no cells yet.
inline Run inventedRun() {
    return {.summary = {.id = 1, .state = RunState::Complete, .title = "a.json", .startedUnixMs = 1000},
            .seed = 7,
            .plan = "{}",
            .machine = {{machine::cpu, "Test CPU"}},
            .corpora = {{.name = "a.json", .bytes = 1'000'000, .minifiedBytes = 500'000, .documents = 1}}};
}

/// Adds an exact cell that takes `nsPerOp` in every round. The first cell of the run is the baseline.
inline Evidence& addCell(Run& run, const std::string& engine, double nsPerOp, int rounds,
                         const std::string& op = "decode") {
    run.engines.push_back({.id = engine, .version = "1.0", .capabilities = {{op, "generic", "buffer", engine + "()"}}});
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

}  // namespace jsongauge::test

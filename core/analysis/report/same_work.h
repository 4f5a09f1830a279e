#pragma once

#include <string>
#include <vector>

#include "core/analysis/report/report.h"

namespace jsongauge {

// How the cells of different runs are recognised, and what may have changed between them.

/// The parameters that say what work a cell does, whoever does it, on whichever corpus and for however long.
Properties workOf(const Cell& cell);

/// Whether both are one series at the same work, on a corpus of the same name.
bool isSameCell(const Cell& one, const Cell& other);

/// Without the conditions, which differ a little every time.
std::vector<RunDifference> machineDifferences(const Properties& first, const Properties& second);
std::vector<RunDifference> engineDifferences(const EngineInfo& first, const EngineInfo& second);
/// Of the machines, the engines, the corpora, the Go type and the pace of a load test.
std::vector<RunDifference> differencesOf(const Report& first, const Report& second);

/// "sonic version: v1.14.0 → v1.15.3".
std::string describe(const RunDifference& difference);

}  // namespace jsongauge

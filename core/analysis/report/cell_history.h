#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/report/report.h"

namespace jsongauge {

/// A cell as one run measured it.
struct HistoryPoint {
    RunSummary run;
    Properties machine;
    std::optional<CorpusInfo> corpus;
    std::string ownType;
    /// Without its latency and profile.
    Result result;
    /// In CellHistory::unit. Absent where the verdict allows none.
    std::optional<Estimate> figure;
    /// Against CellHistory::baseline, where the run has it too.
    std::optional<Comparison> vsBaseline;
    /// What differs from the point before, such as "sonic version: v1.14.0 → v1.15.3".
    std::vector<std::string> changes;
};

/// One cell in every run that has it.
struct CellHistory {
    Cell cell;
    /// The throughput's unit, or "ns" for the p99 of an open loop.
    std::string unit;
    bool byP99 = false;
    /// The series that the cell was compared with. Empty for a baseline itself.
    std::string baseline;
    /// The oldest first.
    std::vector<HistoryPoint> points;
    std::string headline;
};

/// The label of the one cell that `words` name: by its whole label, or by parts of it. Without words, the only cell.
/// Throws InputError, listing the candidates.
std::string labelNamed(const Report& report, const std::vector<std::string>& words);

/// As yet without points. Throws InputError for an unknown label.
CellHistory beginHistory(const Report& report, const std::string& label);
/// Adds the point of that run, if it has the cell.
void addToHistory(CellHistory& history, const Report& report);
/// Orders the points, and sets their changes and the headline.
void finishHistory(CellHistory& history);

/// "412 MB/s" or "1.20 ms".
std::string formatFigure(const CellHistory& history, double value);

}  // namespace jsongauge

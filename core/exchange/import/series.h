#pragma once

#include <string>
#include <vector>

#include "core/model/cell.h"

namespace jsongauge {

/// One way to compare imported benchmarks: those whose names differ only in one part.
struct SeriesChoice {
    /// As `--series` takes it.
    std::string id;
    /// With the first values: "part 2 (twitter, canada, …)".
    std::string title;
};

/// Those in which the benchmarks among `cells` differ. Empty when there is no benchmark.
std::vector<SeriesChoice> seriesChoices(const std::vector<const Cell*>& cells);

/// Sets the group, series and baseline of each imported cell. An empty `seriesBy` lets the names decide.
/// Throws InputError for one that the names do not have.
void arrangeCells(const std::vector<Cell*>& cells, const std::string& seriesBy);

}  // namespace jsongauge

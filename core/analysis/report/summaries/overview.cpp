#include "core/analysis/report/summaries/overview.h"

#include <algorithm>
#include <cmath>

#include "core/analysis/report/report.h"
#include "core/analysis/report/summaries/by_series.h"

namespace jsongauge {

std::optional<Overview> overviewOf(const std::vector<Group>& groups) {
    if (groups.size() < 2) {
        return std::nullopt;
    }
    Overview overview;
    for (std::size_t column = 0; column < groups.size(); ++column) {
        const std::vector<Result>& results = groups[column].results;
        // A speed-up over a baseline that only stands in would not compare with the other columns.
        const bool planned =
            std::ranges::any_of(results, [](const Result& each) { return each.isBaseline && each.cell.baseline; });
        for (const Result& result : results) {
            OverviewRow& row = entryFor(overview.rows, result.cell.series);
            row.speedups.resize(groups.size());
            if (result.cell.baseline) {
                overview.baseline = result.cell.series;
            }
            if (planned) {
                row.speedups[column] =
                    result.isBaseline ? Comparison{.speedup = {.median = 1}, .call = Call::Same} : result.vsBaseline;
            }
        }
    }
    for (OverviewRow& row : overview.rows) {
        double logSum = 0;
        for (const std::optional<Comparison>& comparison : row.speedups) {
            logSum += comparison ? std::log(comparison->speedup.median) : 0;
            row.groupsCounted += comparison ? 1 : 0;
        }
        if (row.groupsCounted > 0) {
            row.geometricMean = std::exp(logSum / static_cast<double>(row.groupsCounted));
        }
    }
    std::ranges::stable_sort(overview.rows, std::greater(), &OverviewRow::geometricMean);
    return overview;
}

}  // namespace jsongauge

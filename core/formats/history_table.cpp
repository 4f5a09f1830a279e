#include "core/formats/history_table.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "core/formats/figure_text.h"
#include "core/formats/writers/csv_text.h"
#include "core/model/names.h"
#include "core/report/units.h"

namespace jsongauge {
namespace {

std::string verdictOf(const HistoryPoint& point) {
    return point.result.outcome ? std::string(nameOf(point.result.outcome->verdict)) : dash;
}

std::string changesOf(const HistoryPoint& point) {
    return fmt::format("{}", fmt::join(point.changes, "; "));
}

/// Three columns.
std::string csvEstimate(const Estimate* estimate) {
    if (estimate == nullptr) {
        return ",,";
    }
    const std::optional<Interval>& interval = estimate->interval;
    return fmt::format("{},{}", estimate->median, interval ? fmt::format("{},{}", interval->low, interval->high) : ",");
}

}  // namespace

std::vector<HistoryColumn> historyColumns(const CellHistory& history) {
    return {{"run", true},
            {"started"},
            {"verdict"},
            {history.byP99 ? "p99" : history.unit, true},
            {"95% interval", true},
            {history.baseline.empty() ? "vs baseline" : "vs " + history.baseline, true},
            {"name"},
            {"what changed"}};
}

std::vector<std::string> historyRow(const CellHistory& history, const HistoryPoint& point) {
    const auto format = history.byP99 ? formatDuration : formatNumber;
    return {std::to_string(point.run.id),
            formatTime(point.run.startedUnixMs),
            verdictOf(point),
            medianText(point.figure, format),
            intervalText(point.figure, format),
            point.vsBaseline ? formatComparison(*point.vsBaseline) : dash,
            point.run.shownTitle(),
            changesOf(point)};
}

std::string toCsv(const CellHistory& history) {
    std::string text =
        "run,started,name,label,version,verdict,unit,median,low,high,baseline,speedup,speedup_low,speedup_high,call,"
        "changes\r\n";
    for (const HistoryPoint& point : history.points) {
        const std::optional<Comparison>& ratio = point.vsBaseline;
        text += fmt::format("{},{:%Y-%m-%dT%H:%M:%SZ},{},{},{},{},{},{},{},{},{},{}\r\n", point.run.id,
                            fmt::gmtime(static_cast<std::time_t>(point.run.startedUnixMs / 1000)),
                            csvText(point.run.shownTitle()), csvText(point.result.cell.label),
                            csvText(point.result.engine.version), verdictOf(point), csvText(history.unit),
                            csvEstimate(point.figure ? &*point.figure : nullptr), csvText(history.baseline),
                            csvEstimate(ratio ? &ratio->speedup : nullptr), ratio ? nameOf(ratio->call) : "",
                            csvText(changesOf(point)));
    }
    return text;
}

}  // namespace jsongauge

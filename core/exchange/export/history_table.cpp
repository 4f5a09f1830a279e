#include "core/exchange/export/history_table.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"
#include "core/exchange/export/csv_text.h"
#include "core/exchange/export/figure_text.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

std::string verdictOf(const HistoryPoint& point) {
    return point.result.outcome ? std::string(nameOf(point.result.outcome->verdict)) : dash;
}

}  // namespace

Table tableOf(const CellHistory& history) {
    constexpr auto right = Table::Align::Right;
    Table table{.columns = {{"run", right},
                            {"started"},
                            {"verdict"},
                            {history.byP99 ? "p99" : history.unit, right},
                            {"95% interval", right},
                            {history.baseline.empty() ? "vs baseline" : "vs " + history.baseline, right},
                            {"name"},
                            {"what changed"}}};
    const auto format = history.byP99 ? formatDuration : formatNumber;
    for (const HistoryPoint& point : history.points) {
        table.rows.push_back({std::to_string(point.run.id), formatTime(point.run.startedUnixMs), verdictOf(point),
                              medianText(point.figure, format), intervalText(point.figure, format),
                              point.vsBaseline ? formatComparison(*point.vsBaseline) : dash, point.run.shownTitle(),
                              joined(point.changes, "; ")});
    }
    return table;
}

std::string toCsv(const CellHistory& history) {
    Sheet sheet;
    for (const HistoryPoint& point : history.points) {
        const std::optional<Comparison>& ratio = point.vsBaseline;
        sheet.text("run", std::to_string(point.run.id));
        sheet.text("started", fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(point.run.startedUnixMs / 1000)));
        sheet.text("name", point.run.shownTitle());
        sheet.text("label", point.result.cell.label);
        sheet.text("version", point.result.engine.version);
        sheet.text("verdict", verdictOf(point));
        sheet.text("unit", history.unit);
        sheet.estimate("median", point.figure, "");
        sheet.text("baseline", history.baseline);
        sheet.estimate("speedup", ratio ? std::optional(ratio->speedup) : std::nullopt);
        sheet.text("call", ratio ? nameOf(ratio->call) : "");
        sheet.text("changes", joined(point.changes, "; "));
        sheet.endRow();
    }
    return sheet.finish();
}

}  // namespace jsongauge

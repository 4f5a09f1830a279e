#include "core/exchange/export/route_tables.h"

#include <numeric>

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/units.h"
#include "core/exchange/export/figure_text.h"

namespace jsongauge {
namespace {

constexpr auto atRight = Table::Align::Right;

Table routesUnderLoad(const Group& group) {
    Table table{.title = "Routes of " + group.name,
                .columns = {{"route"},
                            {"server"},
                            {"share", atRight},
                            {"req/s", atRight},
                            {"p50", atRight},
                            {"p99", atRight},
                            {"errors", atRight}}};
    for (const std::size_t index : group.ranking) {
        const Result& result = group.results[index];
        if (!result.load() || !result.throughput) {
            continue;
        }
        const LoadFigures& load = *result.load();
        for (const auto& [route, counts] : load.countsByRoute) {
            const auto timed = load.latencyByRoute.find(route);
            const bool isTimed = timed != load.latencyByRoute.end();
            table.rows.push_back({route, result.cell.series, formatPercent(load.shareOf(counts)),
                                  formatNumber(load.shareOf(counts) * result.throughput->median),
                                  isTimed ? formatDuration(timed->second.p50Ns) : dash,
                                  isTimed ? orDash(timed->second.p99Ns, formatDuration) : dash,
                                  formatCount(counts.errors)});
        }
    }
    std::ranges::stable_sort(table.rows, {}, [](const std::vector<std::string>& row) { return row.front(); });
    return table;
}

Table routesOfDecision(const Report& report, const Decision& decision) {
    Table table{.title = "Routes",
                .columns = {{"route"},
                            {"work"},
                            {"weight", atRight},
                            {"of today's time", atRight},
                            {"today", atRight},
                            {decision.pick, atRight}}};
    const auto timeOf = [&](const auto& work) {
        return work.second * resultOf(report.groups[work.first], decision.current)->nsPerOp->median;
    };
    const double total = std::transform_reduce(decision.work.begin(), decision.work.end(), 0.0, std::plus(), timeOf);
    auto dearestFirst = decision.work;
    std::ranges::stable_sort(dearestFirst, std::greater(), timeOf);
    for (const auto& work : dearestFirst) {
        const Group& group = report.groups[work.first];
        if (group.corpus && group.corpus->route) {
            const auto documents = static_cast<double>(group.corpus->documents);
            const auto each = [&](const std::string& series) {
                return formatDuration(resultOf(group, series)->nsPerOp->median / documents);
            };
            table.rows.push_back({group.corpus->route->name, std::string(nameOf(group.corpus->route->op)),
                                  formatAverage(work.second * documents), formatPercent(timeOf(work) / total),
                                  each(decision.current), each(decision.pick)});
        }
    }
    return table;
}

}  // namespace

std::vector<Table> routeTables(const Report& report) {
    std::vector<Table> tables;
    if (report.decision) {
        tables.push_back(routesOfDecision(report, *report.decision));
    }
    for (std::size_t index = 0; index < report.groups.size(); ++index) {
        // One table says enough of a sweep. Its last step is often an overload, so this is its first.
        const auto isLaterStep = [&](const Sweep& sweep) {
            return index != sweep.groups.front() && std::ranges::count(sweep.groups, index) > 0;
        };
        if (std::ranges::none_of(report.sweeps(), isLaterStep)) {
            tables.push_back(routesUnderLoad(report.groups[index]));
        }
    }
    std::erase_if(tables, [](const Table& each) { return each.rows.empty(); });
    return tables;
}

}  // namespace jsongauge

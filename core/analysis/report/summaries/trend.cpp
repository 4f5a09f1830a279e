#include "core/analysis/report/summaries/trend.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/report/report.h"
#include "core/analysis/report/summaries/by_series.h"
#include "core/analysis/report/units.h"

namespace jsongauge {
namespace {

double threadsOf(const Group& group) {
    return group.results.front().cell.number(parameter::threads).value_or(1);
}

double positionOf(const Group& group, Trend::Axis axis) {
    return axis == Trend::Axis::Threads ? threadsOf(group) : static_cast<double>(group.corpus->bytes);
}

/// Empty for a group that has no place on that axis.
std::string sharedName(const Group& group, Trend::Axis axis) {
    const Cell& cell = group.results.front().cell;
    if (!group.corpus || group.results.front().load() || (axis == Trend::Axis::Bytes && group.corpus->scaledTo == 0)) {
        return {};
    }
    const std::string work =
        fmt::format("{} · {} · {}", cell[parameter::op], cell[parameter::model], cell[parameter::io]);
    if (axis == Trend::Axis::Threads) {
        return fmt::format("{} · {}", group.corpus->name, work);
    }
    const auto threads = static_cast<std::uint64_t>(threadsOf(group));
    return fmt::format("{} · {}{}", group.corpus->scaledFrom, work,
                       threads == 1 ? "" : " · " + formatCount(threads, "thread"));
}

void addCurves(Trend& trend, const std::vector<Group>& groups) {
    std::ranges::sort(trend.groups, {}, [&](std::size_t index) { return positionOf(groups[index], trend.axis); });
    for (const std::size_t index : trend.groups) {
        for (const Result& result : groups[index].results) {
            if (result.throughput) {
                entryFor(trend.curves, result.cell.series)
                    .points.push_back({index, positionOf(groups[index], trend.axis), *result.throughput});
            }
        }
    }
}

}  // namespace

std::vector<Trend> trendsOf(const std::vector<Group>& groups) {
    std::vector<Trend> trends;
    for (const Trend::Axis axis : {Trend::Axis::Threads, Trend::Axis::Bytes}) {
        std::map<std::string, std::vector<std::size_t>> families;
        for (std::size_t index = 0; index < groups.size(); ++index) {
            families[sharedName(groups[index], axis)].push_back(index);
        }
        for (const auto& [name, members] : families) {
            if (!name.empty() && members.size() > 1) {
                addCurves(trends.emplace_back(Trend{.axis = axis, .name = name, .groups = members}), groups);
            }
        }
    }
    return trends;
}

}  // namespace jsongauge

#include "core/analysis/report/summaries/sweep.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/report/report.h"
#include "core/analysis/report/summaries/by_series.h"
#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"

namespace jsongauge {
namespace {

const Cell& anyCell(const Group& group) {
    return group.results.front().cell;
}

/// The groups that are alike but for `swept`, by what they share.
std::map<std::string, std::vector<std::size_t>> families(const std::vector<Group>& groups, std::string_view swept) {
    std::map<std::string, std::vector<std::size_t>> found;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const Cell& cell = anyCell(groups[index]);
        if (!cell.number(swept)) {
            continue;
        }
        const bool ownCorpus = cell[parameter::workload] == nameOf(Workload::Corpus);
        std::vector<std::string> name{ownCorpus ? cell[parameter::corpus] + " · " + cell[parameter::op]
                                                : cell[parameter::workload]};
        if (swept != parameter::connections) {
            name.push_back(
                formatCount(static_cast<std::uint64_t>(cell.number(parameter::connections).value_or(0)), "connection"));
        }
        name.push_back(cell[parameter::stack]);
        found[joined(std::move(name), " · ")].push_back(index);
    }
    std::erase_if(found, [](const auto& family) { return family.second.size() < 2; });
    return found;
}

SweepPoint pointOf(std::size_t group, const Result& result, std::string_view swept) {
    const double setting = *result.cell.number(swept);
    return {.group = group,
            .setting = swept == parameter::rate ? formatNumber(setting) + " req/s"
                                                : formatCount(static_cast<std::uint64_t>(setting), "connection"),
            .offeredRate = result.cell.number(parameter::rate),
            .requestsPerS = result.throughput->median,
            .p99Ns = result.latency ? result.latency->p99Ns : std::nullopt,
            .sustained = result.load()->errors == 0 && !shirks(result) && keepsRate(result)};
}

Sweep makeSweep(const std::vector<Group>& groups, const std::string& name, std::vector<std::size_t> members,
                std::string_view swept) {
    std::ranges::sort(members, {}, [&](std::size_t index) { return anyCell(groups[index]).number(swept); });
    Sweep sweep{.name = name,
                .groups = members,
                .p99LimitNs = anyCell(groups[members.front()]).number(parameter::p99Limit).value_or(0) * 1e6};
    for (const std::size_t index : members) {
        for (const Result& result : groups[index].results) {
            if (result.throughput) {
                entryFor(sweep.curves, result.cell.series).points.push_back(pointOf(index, result, swept));
            }
        }
    }
    return sweep;
}

}  // namespace

const SweepPoint* SweepCurve::bestUnder(double p99LimitNs) const {
    const SweepPoint* best = nullptr;
    for (const SweepPoint& point : points) {
        if (point.sustained && point.p99Ns && *point.p99Ns < p99LimitNs &&
            (best == nullptr || point.requestsPerS > best->requestsPerS)) {
            best = &point;
        }
    }
    return best;
}

std::vector<Sweep> sweepsOf(const std::vector<Group>& groups) {
    std::vector<Sweep> sweeps;
    for (const std::string_view swept : {parameter::rate, parameter::connections}) {
        for (const auto& [name, members] : families(groups, swept)) {
            sweeps.push_back(makeSweep(groups, name, members, swept));
        }
        if (!sweeps.empty()) {
            break;
        }
    }
    return sweeps;
}

std::string describeSweep(const Sweep& sweep, double p99LimitNs) {
    // Servers that stop at the same rate are named together, the highest rate first.
    std::map<double, std::map<std::string, std::vector<std::string>>, std::greater<>> seriesByRate;
    for (const SweepCurve& curve : sweep.curves) {
        const SweepPoint* best = curve.bestUnder(p99LimitNs);
        const bool unknown =
            std::ranges::any_of(curve.points, [](const SweepPoint& each) { return each.sustained && !each.p99Ns; });
        const std::string rate =
            best == nullptr     ? (unknown ? "not known (a p99 needs 500 requests)" : "none of those tried")
            : best->offeredRate ? best->setting
                                : fmt::format("{} req/s ({})", formatNumber(best->requestsPerS), best->setting);
        seriesByRate[best == nullptr ? 0 : best->offeredRate.value_or(best->requestsPerS)][rate].push_back(
            curve.series);
    }
    std::vector<std::string> parts;
    for (const auto& [value, wordings] : seriesByRate) {
        for (const auto& [rate, series] : wordings) {
            parts.push_back(fmt::format("{} for {}", rate, fmt::join(series, ", ")));
        }
    }
    return fmt::format("The highest rate that keeps p99 under {} ({}) is {}.", formatDuration(p99LimitNs), sweep.name,
                       parts.empty() ? "not known" : fmt::format("{}", fmt::join(parts, "; ")));
}

}  // namespace jsongauge

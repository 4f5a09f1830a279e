#include "core/analysis/report/imported/groups.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/analysis/report/figures/describe_cell.h"
#include "core/analysis/report/figures/metrics.h"
#include "core/analysis/report/imported/findings.h"
#include "core/analysis/report/units.h"
#include "core/analysis/stats/median.h"
#include "core/analysis/stats/paired.h"
#include "core/model/imported.h"

namespace jsongauge {
namespace {

constexpr std::size_t mostSeriesInOverview = 40;
constexpr std::size_t mostOtherFigures = 12;

/// Of a time or a rate, which can be divided by.
std::optional<Estimate> estimateOf(std::vector<double> values) {
    std::erase_if(values, [](double value) { return !(value > 1e-12 && value < 1e24); });
    return values.empty() ? std::nullopt : std::optional(estimateMedian(std::move(values)));
}

std::optional<Latency> percentilesOf(const Evidence& evidence) {
    const auto percentile = [&](const char* name) {
        const std::optional<Estimate> estimate = estimateOf(metricValues(evidence, name));
        return estimate ? std::optional(estimate->median) : std::nullopt;
    };
    const std::optional<double> p50 = percentile(imported::p50Ns);
    if (!p50) {
        return std::nullopt;
    }
    return Latency{.p50Ns = *p50, .p95Ns = percentile(imported::p95Ns), .p99Ns = percentile(metric::p99Ns)};
}

/// The tool's figures that have no place of their own.
void noteOtherFigures(Result& result, const Evidence& evidence) {
    std::vector<std::string> figures;
    for (const Sample& sample : evidence.samples) {
        const std::string_view name = sample.metric;
        if (sample.round != 0 || figures.size() == mostOtherFigures) {
            continue;
        }
        if (name.starts_with(imported::otherPrefix)) {
            figures.push_back(fmt::format("{} {}", formatNumber(*medianOver(evidence, name)),
                                          name.substr(imported::otherPrefix.size())));
        } else if (name.starts_with(imported::otherLatencyPrefix)) {
            figures.push_back(fmt::format("{} latency {}", name.substr(imported::otherLatencyPrefix.size()),
                                          formatDuration(*medianOver(evidence, name))));
        } else if (!result.latency && (name == imported::p95Ns || name == metric::p99Ns)) {
            figures.push_back(fmt::format("{} latency {}", name == metric::p99Ns ? "p99" : "p95",
                                          formatDuration(*medianOver(evidence, name))));
        }
    }
    if (!figures.empty()) {
        result.notes.push_back(fmt::format("Also reported: {}.", fmt::join(figures, ", ")));
    }
}

/// Its throughput is in MB/s or requests a second, and absent for a benchmark that gives no size.
Result resultOf(const Run& run, const MeasuredCell& measured, bool load) {
    const Evidence& evidence = measured.evidence;
    Result result = describeCell(run, measured);
    setLatency(result, measured.evidence);
    if (load) {
        result.body = loadFiguresOf(measured);
    }
    if (!evidence.sound()) {
        return result;
    }
    const std::vector<double> values = metricValues(evidence, load ? metric::requestsPerS : metric::nsPerOp);
    if (const std::optional<Estimate> estimate = estimateOf(values)) {
        result.samples = static_cast<int>(values.size());
        result.nsPerOp = load ? divide(1e9, *estimate) : estimate;
        result.throughput = load ? estimate : estimateOf(metricValues(evidence, imported::mbPerS));
        for (const double value : values) {
            result.costByRound.emplace_hint(result.costByRound.end(), result.costByRound.size(),
                                            load ? 1e9 / value : value);
        }
    }
    if (result.throughput && !result.throughput->interval) {
        // A very large import keeps only the median of the rates.
        result.throughput->interval =
            divide(result.throughput->median * result.nsPerOp->median, *result.nsPerOp).interval;
    }
    result.latency = percentilesOf(evidence);
    noteOtherFigures(result, evidence);
    return result;
}

Comparison difference(const Result& result, const Result& other) {
    return {.speedup = {.median = other.nsPerOp->median / result.nsPerOp->median}, .call = Call::Unresolved};
}

void rank(Group& group) {
    std::vector<Result>& results = group.results;
    const bool listed = valueOf(group.parameters, imported::seriesBy) == imported::byName;
    group.ranking.resize(results.size());
    std::iota(group.ranking.begin(), group.ranking.end(), 0);
    std::ranges::stable_sort(group.ranking, std::greater(), [&](std::size_t index) {
        const Result& result = results[index];
        return !result.throughput ? 0 : listed ? result.throughput->median : 1 / result.nsPerOp->median;
    });
    const auto timed = [](const Result& result) { return result.throughput.has_value(); };
    auto baseline =
        std::ranges::find_if(results, [&](const Result& each) { return each.cell.baseline && timed(each); });
    baseline = baseline != results.end() ? baseline : std::ranges::find_if(results, timed);
    if (listed || std::ranges::count_if(results, timed) < 2) {
        return;
    }
    baseline->isBaseline = true;
    for (std::size_t place = 0; place < results.size() && timed(results[group.ranking[place]]); ++place) {
        Result& result = results[group.ranking[place]];
        if (!result.isBaseline) {
            result.vsBaseline = difference(result, *baseline);
        }
        if (place + 1 < results.size() && timed(results[group.ranking[place + 1]])) {
            result.vsNext = difference(result, results[group.ranking[place + 1]]);
        }
    }
}

Group groupOf(const Run& run, const std::vector<std::size_t>& cells) {
    const Cell& first = run.cells[cells.front()].cell;
    const bool load = imported::kindOf(first) == imported::Kind::Load;
    Group group{.name = first.group,
                .throughputUnit = load ? "req/s" : "MB/s",
                .comparedBy = load ? metric::requestsPerS : metric::nsPerOp,
                .paired = false};
    group.results.reserve(cells.size());
    for (const std::size_t index : cells) {
        group.results.push_back(resultOf(run, run.cells[index], load));
    }
    group.parameters = sharedParameters(group.results);
    if (std::ranges::any_of(group.results, [](const Result& each) { return each.nsPerOp && !each.throughput; })) {
        group.throughputUnit = operationsPerSecond;
        for (Result& result : group.results) {
            result.throughput = result.nsPerOp ? std::optional(divide(1e9, *result.nsPerOp)) : std::nullopt;
        }
    }
    rank(group);
    return group;
}

}  // namespace

void addImportedGroups(Report& report, const Run& run) {
    std::map<std::string, int> orderBySeries;
    std::size_t comparisons = 0;
    for (const std::vector<std::size_t>& cells : groupsOf(run)) {
        Group& group = report.groups.emplace_back(groupOf(run, cells));
        for (Result& result : group.results) {
            const int order = orderBySeries.try_emplace(result.cell.series, orderBySeries.size()).first->second;
            // Neighbours in the palette are shades of one hue, so the first ten series take every other colour.
            result.engine.order = 2 * order + order / 10 % 2;
            comparisons += result.isBaseline && result.cell.baseline ? 1 : 0;
        }
    }
    if (comparisons > 1 && orderBySeries.size() <= mostSeriesInOverview) {
        report.body = ImportedRun{overviewOf(report.groups)};
    }
    addImportedFindings(report);
}

std::optional<Estimate> mbPerSOf(const Result& result, const Group& group) {
    if (result.load() || group.throughputUnit != operationsPerSecond) {
        return result.load() ? std::nullopt : result.throughput;
    }
    const std::optional<double> bytes = result.cell.number(imported::inputBytes);
    return bytes && result.nsPerOp ? std::optional(divide(*bytes * 1000, *result.nsPerOp)) : std::nullopt;
}

}  // namespace jsongauge

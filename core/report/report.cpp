#include "core/report/report.h"

#include <algorithm>

#include "core/profile/categories.h"
#include "core/report/findings.h"
#include "core/stats/standings.h"

namespace jsongauge {
namespace {

std::optional<Latency> latencyOf(const Evidence& evidence) {
    const auto found = evidence.histograms.find(metric::latencyNs);
    if (found == evidence.histograms.end() || found->second.count() == 0) {
        return std::nullopt;
    }
    const Histogram& histogram = found->second;
    Latency latency{.histogramNs = histogram, .p50Ns = histogram.quantile(0.5)};
    if (histogram.count() >= operationsForP95) {
        latency.p95Ns = histogram.quantile(0.95);
    }
    if (histogram.count() >= operationsForP99) {
        latency.p99Ns = histogram.quantile(0.99);
    }
    return latency;
}

/// All of a result that does not depend on the other cells.
Result describeCell(const Run& run, const MeasuredCell& measured) {
    const auto& [cell, evidence] = measured;
    Result result{.cell = cell, .outcome = evidence.outcome};
    if (const EngineInfo* engine = engineOf(run, cell)) {
        result.engine = *engine;
        if (const auto* work = engine->capability(cell[parameter::op], cell[parameter::model], cell[parameter::io])) {
            result.code = work->code;
        }
    }
    if (!result.outcome && run.summary.state != RunState::Running) {
        result.outcome = Outcome{Verdict::Skipped, "the run stopped before this cell"};
    }
    if (evidence.sound()) {
        result.latency = latencyOf(evidence);
        result.cpu = evidence.profile ? cpuShareOf(*evidence.profile) : std::nullopt;
    }
    return result;
}

Properties sharedParameters(const std::vector<Result>& results) {
    Properties shared = results.front().cell.parameters;
    for (const Result& result : results) {
        std::erase_if(shared, [&](const auto& entry) { return result.cell[entry.first] != entry.second; });
    }
    return shared;
}

void rankResults(Group& group, const Standings& standings) {
    group.ranking = standings.ranking;
    for (std::size_t index = 0; index < group.results.size(); ++index) {
        Result& result = group.results[index];
        const Standing& standing = standings.cells[index];
        result.isBaseline = standings.baseline == index;
        result.vsBaseline = standing.vsBaseline;
        result.vsNext = standing.vsNext;
        if (!standing.cost) {
            group.ranking.push_back(index);
        }
    }
    const std::optional<Comparison>& lead = group.results[group.ranking.front()].vsNext;
    if (lead && lead->call == Call::Faster) {
        group.winner = group.ranking.front();
    }
}

Group makeGroup(const Run& run, const std::vector<std::size_t>& cells) {
    const Cell& first = run.cells[cells.front()].cell;
    Group group{.name = first.group, .throughputUnit = "MB/s"};
    std::vector<CostByRound> times;
    std::size_t preferredBaseline = 0;
    for (const std::size_t index : cells) {
        const MeasuredCell& measured = run.cells[index];
        if (measured.cell.baseline) {
            preferredBaseline = times.size();
        }
        times.push_back(measured.evidence.sound() ? measured.evidence.byRound(metric::nsPerOp) : CostByRound{});
        group.results.push_back(describeCell(run, measured));
    }
    group.parameters = sharedParameters(group.results);
    if (const CorpusInfo* corpus = corpusOf(run, first)) {
        group.corpus = *corpus;
    }

    const Standings standings = rankCells(times, preferredBaseline);
    rankResults(group, standings);
    for (const std::size_t index : standings.ranking) {
        Result& result = group.results[index];
        result.samples = static_cast<int>(times[index].size());
        result.nsPerOp = standings.cells[index].cost;
        if (group.corpus) {
            // A byte per nanosecond is 1,000 MB/s.
            const auto bytes = static_cast<double>(bytesPerOperation(*group.corpus, result.cell));
            result.throughput = divide(bytes * 1000, *result.nsPerOp);
        }
    }
    group.headline = headlineOf(group, run.summary.state);
    return group;
}

}  // namespace

Report makeReport(const Run& run) {
    Report report{.summary = run.summary,
                  .seed = run.seed,
                  .plan = run.plan,
                  .machine = run.machine,
                  .corpora = run.corpora,
                  .engines = run.engines};
    for (const std::vector<std::size_t>& cells : groupsOf(run)) {
        report.groups.push_back(makeGroup(run, cells));
    }
    report.findings = findingsOf(report);
    return report;
}

bool hasFigure(const Report& report) {
    return std::ranges::any_of(
        report.groups, [](const Group& group) { return group.results[group.ranking.front()].throughput.has_value(); });
}

}  // namespace jsongauge

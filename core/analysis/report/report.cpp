#include "core/analysis/report/report.h"

#include <algorithm>

#include "core/analysis/report/figures/describe_cell.h"
#include "core/analysis/report/findings/findings.h"
#include "core/analysis/report/imported/groups.h"
#include "core/analysis/report/lookup.h"
#include "core/analysis/report/notices.h"
#include "core/analysis/stats/standings.h"
#include "core/model/conditions.h"

namespace jsongauge {
namespace {

Standings standingsOf(const Group& group, const std::vector<CostByRound>& costs, const ErrorShares& shares) {
    const auto preferred = std::ranges::find_if(group.results, [](const Result& each) { return each.cell.baseline; });
    return rankCells(costs, preferred == group.results.end() ? 0 : preferred - group.results.begin(), shares);
}

void setThroughput(Group& group, const std::vector<CostByRound>& times, const Standings& standings) {
    for (const std::size_t index : standings.ranking) {
        Result& result = group.results[index];
        result.samples = static_cast<int>(times[index].size());
        result.nsPerOp = standings.cells[index].cost;
        if (result.load()) {
            result.throughput = divide(1e9, *result.nsPerOp);
        } else if (group.corpus) {
            // A byte per nanosecond is 1,000 MB/s.
            const auto bytes = static_cast<double>(bytesPerOperation(*group.corpus, result.cell));
            result.throughput = divide(bytes * 1000, *result.nsPerOp);
            if (group.corpus->documents > 1) {
                std::get<CodecFigures>(result.body).documentsPerS =
                    divide(1e9 * static_cast<double>(group.corpus->documents), *result.nsPerOp);
            }
        }
    }
}

void setCpuTime(Result& result, std::optional<double> machineCores) {
    const std::optional<double> busy =
        result.load() ? result.figure(metric::serverCpu) : result.cell.number(parameter::threads);
    if (result.nsPerOp && busy) {
        result.cpuNsPerOp = result.nsPerOp->median * std::min(*busy, machineCores.value_or(*busy));
    }
}

void markUnbeaten(std::vector<Result>& results) {
    const auto peakOf = [](const Result& each) {
        return each.throughput ? each.figure(metric::peakRssBytes) : std::nullopt;
    };
    for (Result& result : results) {
        if (auto* codec = std::get_if<CodecFigures>(&result.body); codec != nullptr && peakOf(result)) {
            codec->unbeaten = std::ranges::none_of(results, [&](const Result& other) {
                return peakOf(other) && other.throughput->median > result.throughput->median &&
                       peakOf(other) <= peakOf(result);
            });
        }
    }
}

void rankResults(Group& group, const Standings& standings) {
    std::vector<Result>& results = group.results;
    const std::vector<std::size_t>& ranked = standings.ranking;
    for (std::size_t place = 0; place < ranked.size(); ++place) {
        Result& result = results[ranked[place]];
        const Standing& standing = standings.cells[ranked[place]];
        result.isBaseline = standings.baseline == ranked[place];
        result.vsBaseline = unlessInDoubt(standing.vsBaseline, result, results[*standings.baseline]);
        if (place + 1 < ranked.size()) {
            result.vsNext = unlessInDoubt(standing.vsNext, result, results[ranked[place + 1]]);
        }
        noteLayoutDoubt(result);
        if (group.comparedBy == metric::p99Ns) {
            std::get<LoadFigures>(result.body).roundP99Ns = standing.cost;
        }
    }
    group.ranking = ranked;
    // A cell can have a throughput and yet too few requests for the p99 that ranks it.
    for (const bool withFigure : {true, false}) {
        for (std::size_t index = 0; index < results.size(); ++index) {
            if (!standings.cells[index].cost && results[index].throughput.has_value() == withFigure) {
                group.ranking.push_back(index);
            }
        }
    }
    const auto unbeaten = std::ranges::find_if(standings.rivals, [&](const auto& rival) {
        const auto lead = unlessInDoubt(rival.second, results[ranked.front()], results[rival.first]);
        return !lead || lead->call != Call::Faster;
    });
    if (unbeaten != standings.rivals.end()) {
        group.rival = unbeaten->first;
    } else if (!standings.rivals.empty()) {
        group.winner = ranked.front();
    }
}

Group makeGroup(const Run& run, const std::vector<std::size_t>& cells, const ErrorShares& shares) {
    const Cell& first = run.cells[cells.front()].cell;
    const bool load = run.summary.kind == RunKind::Load;
    const char* throughputMetric = load ? metric::requestsPerS : metric::nsPerOp;
    Group group{.name = first.group,
                .throughputUnit = load ? "req/s" : "MB/s",
                .comparedBy = first.number(parameter::rate) ? metric::p99Ns : throughputMetric};
    for (const std::size_t index : cells) {
        group.results.push_back(describeCell(run, run.cells[index]));
        if (Result& result = group.results.back(); result.engine.id.empty()) {
            // The user's own services have no engine, and still need a colour each.
            result.engine.order = 2 * (static_cast<int>(group.results.size()) - 1);
        }
    }
    group.parameters = sharedParameters(group.results);
    if (const CorpusInfo* corpus = corpusOf(run, first)) {
        group.corpus = *corpus;
    }

    const std::vector<CostByRound> times = costsOf(run, cells, throughputMetric);
    setThroughput(group, times, standingsOf(group, times, shares));
    std::vector<CostByRound> costs = costsOf(run, cells, group.comparedBy);
    for (std::size_t index = 0; index < costs.size(); ++index) {
        if (shirks(group.results[index])) {
            costs[index].clear();
        }
    }
    const Standings standings = standingsOf(group, costs, shares);
    rankResults(group, standings);
    group.rule = shares.ruleFor(standings.ranking.size());
    for (std::size_t index = 0; index < costs.size(); ++index) {
        group.results[index].costByRound = std::move(costs[index]);
        setLatency(group.results[index], run.cells[cells[index]].evidence);
        setCpuTime(group.results[index], numberOf(run.machine, machine::cores));
    }
    markUnbeaten(group.results);
    return group;
}

template <typename Value>
const Value* orNull(const std::optional<Value>& value) {
    return value ? &*value : nullptr;
}

}  // namespace

const Method* Report::method() const {
    return measured() != nullptr     ? &measured()->method
           : comparison() != nullptr ? orNull(comparison()->method)
                                     : nullptr;
}

const Overview* Report::overview() const {
    const auto* foreign = std::get_if<ImportedRun>(&body);
    return measured() != nullptr ? orNull(measured()->overview)
           : foreign != nullptr  ? orNull(foreign->overview)
                                 : nullptr;
}

const StudyComparison* Report::study() const {
    return measured() != nullptr ? orNull(measured()->study) : nullptr;
}

Report makeReport(const Run& run) {
    Report report{.summary = run.summary,
                  .seed = run.seed,
                  .plan = run.plan,
                  .machine = run.machine,
                  .corpora = run.corpora,
                  .engines = run.engines,
                  .notices = noticesOf(run)};
    if (run.summary.kind == RunKind::Import) {
        addImportedGroups(report, run);
        return report;
    }
    if (run.summary.kind == RunKind::Behave) {
        for (std::string& sentence : findingsOf(report.body.emplace<BehaviourMatrix>(behaviourOf(run)))) {
            report.findings.push_back({.text = std::move(sentence)});
        }
        return report;
    }
    const ErrorShares shares(run);
    for (const std::vector<std::size_t>& cells : groupsOf(run)) {
        report.groups.push_back(makeGroup(run, cells, shares));
    }
    report.body = MeasuredRun{.method = run.method,
                              .sweeps = sweepsOf(report.groups),
                              .trends = trendsOf(report.groups),
                              .overview = run.summary.kind == RunKind::Codec ? overviewOf(report.groups) : std::nullopt,
                              .study = compareWithStudy(run)};
    if (run.migration && run.engines.size() > 1 && !report.groups.empty()) {
        report.migration = switchOf(report, *run.migration);
    } else if (run.summary.kind == RunKind::Codec &&
               (isQuestion(run.plan) || run.summary.state == RunState::Complete)) {
        report.decision = decide(report);
    }
    findings::addFindings(report);
    report.answer = report.decision                     ? answerOf(report, *report.decision)
                    : report.migration                  ? answerOf(report, *report.migration)
                    : run.summary.kind == RunKind::Load ? answerUnderLoad(report)
                                                        : std::nullopt;
    return report;
}

bool hasFigure(const Report& report) {
    if (report.behaviour()) {
        return report.behaviour()->hasOutcome();
    }
    return std::ranges::any_of(report.groups, [](const Group& group) {
        const Result& first = group.results[group.ranking.front()];
        return first.throughput || first.cpu;
    });
}

}  // namespace jsongauge

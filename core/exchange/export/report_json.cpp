#include "core/exchange/export/report_json.h"

#include <cmath>
#include <set>

#include "core/analysis/report/imported/groups.h"
#include "core/analysis/report/report.h"
#include "core/analysis/report/run_comparison.h"
#include "core/analysis/stats/paired.h"
#include "core/exchange/export/behaviour_json.h"
#include "core/exchange/export/front_matter.h"
#include "core/model/ascii.h"
#include "core/model/imported.h"
#include "core/model/json/values.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

Json toJson(const Latency& latency) {
    Json json{{"p50", latency.p50Ns}};
    if (latency.p95Ns) {
        json["p95"] = *latency.p95Ns;
    }
    if (latency.p99Ns) {
        json["p99"] = *latency.p99Ns;
    }
    return json;
}

Json toJson(const CpuShare& share) {
    Json json;
    for (const CpuCategory category : cpuCategories) {
        json[std::string(nameOf(category))] = share.fraction(category);
    }
    return json;
}

void addParameters(Json& json, const Cell& cell) {
    static const std::set<std::string> numeric{
        parameter::threads,  parameter::heap,      parameter::connections, parameter::rate,
        parameter::warmUp,   parameter::duration,  parameter::timeout,     parameter::generatorThreads,
        parameter::p99Limit, imported::inputBytes, compared::run};
    for (const auto& [name, text] : cell.parameters) {
        const std::optional<double> number = numeric.contains(name) ? cell.number(name) : std::nullopt;
        if (!number) {
            json[name] = text;
        } else if (*number == std::floor(*number) && std::abs(*number) < 0x1p63) {
            json[name] = static_cast<std::int64_t>(*number);
        } else {
            json[name] = *number;
        }
    }
}

void addMetrics(Json& json, const Result& result) {
    for (const Metric& each : metrics) {
        if (const std::optional<double> value = result.figure(each.key)) {
            json[each.key] = *value;
        }
    }
}

void addCodecFigures(Json& json, const Result& result, const Group& group) {
    if (const std::optional<Estimate> mbPerS = mbPerSOf(result, group)) {
        json["mb_per_s"] = toJson(*mbPerS);
    }
    if (result.documentsPerS()) {
        json["documents_per_s"] = toJson(*result.documentsPerS());
    }
    addMetrics(json, result);
    if (result.figure(metric::peakRssBytes)) {
        json["unbeaten"] = result.unbeaten();
    }
    json["skips"] = result.skips;
}

Json toJson(const Overview& overview) {
    Json rows = Json::array();
    for (const OverviewRow& row : overview.rows) {
        rows.push_back({{"series", row.series}, {"groups", row.groupsCounted}});
        if (row.geometricMean) {
            rows.back()["geometric_mean"] = *row.geometricMean;
        }
    }
    return {{"baseline", overview.baseline}, {"rows", rows}};
}

Json toJson(const StudyComparison& study) {
    Json rows = Json::array();
    for (const StudyRow& row : study.rows) {
        rows.push_back({{"group", row.group}, {"ratio", row.ratio}});
        if (row.published) {
            rows.back()["published"] = {{"low", row.published->low}, {"high", row.published->high}};
        }
        if (row.measured) {
            rows.back()["measured"] = toJson(*row.measured);
        }
    }
    return {{"id", study.id}, {"title", study.title}, {"source", study.source}, {"note", study.note}, {"ratios", rows}};
}

void addLoadFigures(Json& json, const Result& result, const Group& group) {
    const LoadFigures& load = *result.load();
    if (result.throughput) {
        json["requests_per_s"] = toJson(*result.throughput);
    } else if (load.requests == 0 && load.errors > 0) {
        json["requests_per_s"] = toJson(Estimate{.median = 0});
    }
    json["requests"] = load.requests;
    json["errors"] = load.errors;
    json["errors_by_kind"] = load.errorsByKind;
    addMetrics(json, result);
    if (load.sendDelayP99Ns) {
        json[metric::sendDelayP99Ns] = *load.sendDelayP99Ns;
    }
    if (load.bottleneck) {
        json["bottleneck"] = nameOf(*load.bottleneck);
    }
    if (load.roundP99Ns) {
        json[metric::p99Ns] = toJson(*load.roundP99Ns);
    }
    if (!load.aloneNsByRound.empty()) {
        json[metric::aloneNsPerOp] = toJson(estimateCost(load.aloneNsByRound, {.test = group.rule.test}));
    }
    for (const auto& [route, latency] : load.latencyByRoute) {
        json["routes"][route] = {{"latency_ns", toJson(latency)}, {"latency_samples", latency.histogramNs.count()}};
    }
    for (const auto& [route, counts] : load.countsByRoute) {
        Json& each = json["routes"][route];
        each["requests"] = counts.requests;
        each["errors"] = counts.errors;
        each["share"] = load.shareOf(counts);
        if (result.throughput) {
            each["requests_per_s"] = load.shareOf(counts) * result.throughput->median;
        }
    }
    if (!load.cpuNsByRound.empty()) {
        json["cpu_ns_per_request"] = toJson(estimateCost(load.cpuNsByRound, {.test = group.rule.test}));
    }
}

Json toJson(const Sweep& sweep) {
    Json curves = Json::array();
    for (const SweepCurve& curve : sweep.curves) {
        Json json{{"series", curve.series}};
        if (const SweepPoint* best = curve.bestUnder(sweep.p99LimitNs)) {
            json["highest"] = {
                {"setting", best->setting}, {"requests_per_s", best->requestsPerS}, {"p99_ns", *best->p99Ns}};
        }
        curves.push_back(json);
    }
    return {{"name", sweep.name}, {"p99_limit_ms", sweep.p99LimitNs / 1e6}, {"curves", curves}};
}

Json toJson(const Decision& decision, const Report& report) {
    Json json{{"language", ascii::lowered(decision.language)},
              {"current", decision.current},
              {"pick", decision.pick},
              {"speedup", toJson(decision.gain())},
              {"tied", Json::array()},
              {"passed_over", Json::array()},
              {"settled", decision.doubts.empty()},
              {"depends_on_heap", report.answer && report.answer->dependsOnHeap},
              {"summary", summaryOf(report)}};
    for (const Candidate& each : decision.candidates) {
        if (each.tied) {
            json["tied"].push_back(each.series);
        }
        if (decision.isPassedOver(each)) {
            json["passed_over"].push_back({{"engine", each.series},
                                           {"cause", nameOf(*each.cause)},
                                           {"reason", reasonAgainst(report, decision, each)}});
        }
    }
    if (!decision.withoutDependency.empty()) {
        json["without_dependency"] = decision.withoutDependency;
    }
    return json;
}

Json toJson(const Switch& planned, const Report& report) {
    const auto figure = [](const std::optional<Estimate>& gain) { return gain ? toJson(*gain) : Json(); };
    Json json{{"from", planned.from},
              {"to", planned.to},
              {"changes", Json::array()},
              {"remaining", Json::array()},
              {"speedup", figure(planned.speedup)},
              {"remedied_speedup", figure(planned.remediedSpeedup)},
              {"call", planned.call},
              {"patch", planned.patch},
              {"summary", summaryOf(report)}};
    for (const Change& change : planned.changes) {
        Json each = Fields::write(change);
        if (change.remedy.empty()) {
            each["remedy"] = nullptr;
            json["remaining"].push_back(each);
        }
        json["changes"].push_back(std::move(each));
    }
    return json;
}

Json toJson(const Result& result, const Group& group) {
    Json json{{"label", result.cell.label}, {"group", result.cell.group}};
    json.get_ref<Json::object_t&>().reserve(result.cell.parameters.size() + 16);
    addParameters(json, result.cell);
    const Outcome outcome = result.outcome.value_or(Outcome{Verdict::Skipped, "the run has not reached this cell yet"});
    json["verdict"] = nameOf(outcome.verdict);
    json["reason"] = outcome.reason.text();
    if (!result.engine.caveat.empty()) {
        json["caveat"] = result.engine.caveat;
    }
    json["baseline"] = result.isBaseline;
    json["samples"] = result.samples;
    if (result.nsPerOp) {
        json["ns_per_op"] = toJson(*result.nsPerOp);
    }
    if (result.load()) {
        addLoadFigures(json, result, group);
    } else if (result.throughput || !result.figures.empty()) {
        addCodecFigures(json, result, group);
    }
    for (const Difference& difference : result.differences) {
        json["differences"].push_back(toJson(difference));
    }
    if (result.throughput || !result.notes.empty()) {
        json["notes"] = result.notes;
    }
    if (result.latency) {
        json["latency_ns"] = toJson(*result.latency);
        if (const std::uint64_t timed = result.latency->histogramNs.count(); timed > 0) {
            json["latency_samples"] = timed;
        }
    }
    if (result.cpu) {
        json["cpu_share"] = toJson(*result.cpu);
        json["cpu_samples"] = result.cpu->samples;
    }
    if (result.vsBaseline) {
        Json& comparison = json["vs_baseline"] = {{"metric", group.comparedBy}};
        comparison.update(toJson(*result.vsBaseline));
    }
    if (result.vsNext) {
        const auto place = std::ranges::find(group.ranking, &result - group.results.data());
        Json& comparison = json["vs_next"] = {{"label", group.results[*std::next(place)].cell.label}};
        comparison.update(toJson(*result.vsNext));
    }
    return json;
}

}  // namespace

Json toJson(const Estimate& estimate, const char* medianName) {
    Json json{{medianName, estimate.median}};
    if (estimate.interval) {
        json["low"] = estimate.interval->low;
        json["high"] = estimate.interval->high;
    }
    return json;
}

Json toJson(const Comparison& comparison) {
    Json json = toJson(comparison.speedup, "speedup");
    json["call"] = nameOf(comparison.call);
    return json;
}

Json toJson(const Report& report) {
    Json json{{"run", report.summary.id}};
    json.update(toJson(report.summary));
    json.erase("id");
    if (report.comparedWith()) {
        json["compared_with"] = toJson(*report.comparedWith());
    }
    json["seed"] = report.seed;
    if (report.method()) {
        json["method"] = toJson(*report.method());
    }
    if (report.decision) {
        json["decision"] = toJson(*report.decision, report);
    }
    if (report.migration) {
        json["migration"] = toJson(*report.migration, report);
    }
    if (report.answer && report.summary.kind == RunKind::Load) {
        json["summary"] = summaryOf(report);
    }
    json["findings"] = sentencesOf(report.findings);
    json["notices"] = report.notices;
    json["results"] = Json::array();
    // An ordered object copies all its members when it grows, and an import can have very many results.
    json.get_ref<Json::object_t&>().reserve(json.size() + 16);
    for (const Group& group : report.groups) {
        for (const Result& result : group.results) {
            json["results"].push_back(toJson(result, group));
        }
    }
    for (const Sweep& sweep : report.sweeps()) {
        json["sweeps"].push_back(toJson(sweep));
    }
    if (report.overview()) {
        json["overview"] = toJson(*report.overview());
    }
    if (report.study()) {
        json["study"] = toJson(*report.study());
    }
    if (report.behaviour()) {
        json.update(toJson(*report.behaviour()));
    }
    json["machine"] = Json(report.machine);
    std::ranges::transform(report.corpora, std::back_inserter(json["corpora"] = Json::array()), shownJson);
    json["engines"] = Fields::write(report.engines);
    if (const RunComparison* comparison = report.comparison()) {
        Json& differences = json["differences"] = Json::array();
        for (const auto& [what, first, second] : comparison->differences) {
            differences.push_back({{"what", what}, {"first", first}, {"second", second}});
        }
    }
    return json;
}

}  // namespace jsongauge

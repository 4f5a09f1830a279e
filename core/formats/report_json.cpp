#include "core/formats/report_json.h"

#include <charconv>

#include "core/model/names.h"

namespace jsongauge {
namespace {

Json toJson(const Estimate& estimate, const char* medianName = "median") {
    Json json{{medianName, estimate.median}};
    if (estimate.interval) {
        json["low"] = estimate.interval->low;
        json["high"] = estimate.interval->high;
    }
    return json;
}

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
    for (const auto& [name, text] : cell.parameters) {
        json[name] = text;
        if (std::int64_t number = 0;
            name == parameter::threads &&
            std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc()) {
            json[name] = number;
        }
    }
}

Json toJson(const Result& result) {
    Json json{{"label", result.cell.label}, {"group", result.cell.group}};
    addParameters(json, result.cell);
    const Outcome outcome = result.outcome.value_or(Outcome{Verdict::Skipped, "the run has not reached this cell yet"});
    json["verdict"] = nameOf(outcome.verdict);
    json["reason"] = outcome.reason;
    if (!result.engine.caveat.empty()) {
        json["caveat"] = result.engine.caveat;
    }
    json["baseline"] = result.isBaseline;
    json["samples"] = result.samples;
    if (result.nsPerOp) {
        json["ns_per_op"] = toJson(*result.nsPerOp);
    }
    if (result.throughput) {
        json["mb_per_s"] = toJson(*result.throughput);
    }
    if (result.latency) {
        json["latency_ns"] = toJson(*result.latency);
        json["latency_samples"] = result.latency->histogramNs.count();
    }
    if (result.cpu) {
        json["cpu_share"] = toJson(*result.cpu);
        json["cpu_samples"] = result.cpu->samples;
    }
    if (result.vsBaseline) {
        Json& comparison = json["vs_baseline"] = {{"metric", metric::nsPerOp}};
        comparison.update(toJson(result.vsBaseline->speedup, "speedup"));
        comparison["call"] = nameOf(result.vsBaseline->call);
    }
    return json;
}

template <typename Value>
Json listOf(const std::vector<Value>& values) {
    Json list = Json::array();
    for (const Value& value : values) {
        list.push_back(jsongauge::toJson(value));
    }
    return list;
}

}  // namespace

Json toJson(const RunSummary& summary) {
    Json json{{"id", summary.id},
              {"kind", nameOf(summary.kind)},
              {"state", nameOf(summary.state)},
              {"title", summary.title},
              {"started_unix_ms", summary.startedUnixMs}};
    if (summary.finishedUnixMs) {
        json["finished_unix_ms"] = *summary.finishedUnixMs;
    }
    return json;
}

Json toJson(const Report& report) {
    Json json{{"run", report.summary.id}};
    json.update(toJson(report.summary));
    json.erase("id");
    json["seed"] = report.seed;
    json["findings"] = report.findings;
    json["results"] = Json::array();
    for (const Group& group : report.groups) {
        for (const Result& result : group.results) {
            json["results"].push_back(toJson(result));
        }
    }
    json["machine"] = toJson(report.machine);
    json["corpora"] = listOf(report.corpora);
    json["engines"] = listOf(report.engines);
    return json;
}

}  // namespace jsongauge

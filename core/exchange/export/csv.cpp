#include <fmt/format.h>

#include "core/analysis/report/imported/groups.h"
#include "core/analysis/report/notices.h"
#include "core/analysis/report/run_comparison.h"
#include "core/analysis/report/words.h"
#include "core/exchange/export/csv_text.h"
#include "core/exchange/export/writers.h"
#include "core/model/imported.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

void addIdentity(Sheet& sheet, const Result& result, RunId run) {
    const Cell& cell = result.cell;
    sheet.number("run", cell.number(compared::run).value_or(static_cast<double>(run)));
    sheet.text("label", cell.label);
    sheet.text("group", cell.group);
    sheet.text("series", cell.series);
    for (const char* name : {parameter::engine, parameter::corpus, parameter::op, parameter::model, parameter::io,
                             parameter::threads, parameter::workload, parameter::url, parameter::connections,
                             parameter::rate, imported::tool, imported::file, imported::package}) {
        sheet.text(name, cell[name]);
    }
    sheet.text("version", result.engine.version);
    sheet.text("verdict", result.outcome ? nameOf(result.outcome->verdict) : "");
    sheet.text("reason", result.outcome ? result.outcome->reason.text() : "");
    sheet.text("caveat", result.engine.caveat);
}

void addSpeed(Sheet& sheet, const Result& result, const Group& group) {
    sheet.number("samples", result.samples);
    sheet.estimate(metric::nsPerOp, result.nsPerOp);
    sheet.estimate(imported::mbPerS, mbPerSOf(result, group));
    sheet.estimate(metric::requestsPerS, result.load() ? result.throughput : std::nullopt);
    const std::optional<Comparison>& comparison = result.vsBaseline;
    sheet.text("baseline", result.isBaseline ? "true" : "false");
    sheet.text("compared_by", comparison ? group.comparedBy : "");
    sheet.estimate("speedup", comparison ? std::optional(comparison->speedup) : std::nullopt);
    sheet.text("call", comparison ? nameOf(comparison->call) : "");
    const std::optional<Latency>& latency = result.latency;
    sheet.number(imported::p50Ns, latency ? std::optional(latency->p50Ns) : std::nullopt);
    sheet.number(imported::p95Ns, latency ? latency->p95Ns : std::nullopt);
    sheet.number(metric::p99Ns, latency ? latency->p99Ns : std::nullopt);
}

// These columns keep the places that they were released with. Every other metric follows them.
constexpr std::array memoryKeys{metric::allocsPerOp, metric::bytesPerOp, metric::peakRssBytes};
constexpr std::array cpuKeys{metric::serverCpu, metric::generatorCpu};
constexpr std::array writeKeys{metric::writesPerResponse, metric::writeSyscallsPerResponse};

void addResources(Sheet& sheet, const Result& result) {
    const auto add = [&](const auto& keys) {
        for (const char* key : keys) {
            sheet.number(key, result.figure(key));
        }
    };
    add(memoryKeys);
    for (const CpuCategory category : cpuCategories) {
        sheet.number(fmt::format("cpu_{}", nameOf(category)),
                     result.cpu ? std::optional(result.cpu->fraction(category)) : std::nullopt);
    }
    const LoadFigures* load = result.load();
    const bool counted = load != nullptr && load->requests + load->errors > 0;
    sheet.number(metric::requests, counted ? std::optional<double>(load->requests) : std::nullopt);
    sheet.number("errors", counted ? std::optional<double>(load->errors) : std::nullopt);
    add(cpuKeys);
    sheet.text("bottleneck", load != nullptr && load->bottleneck ? nameOf(*load->bottleneck) : "");
    add(writeKeys);
}

void addOtherMetrics(Sheet& sheet, const Result& result) {
    for (const Metric& each : metrics) {
        const auto isIn = [&](const auto& keys) { return std::ranges::count(keys, std::string_view(each.key)) > 0; };
        if (!isIn(memoryKeys) && !isIn(cpuKeys) && !isIn(writeKeys)) {
            sheet.number(each.key, result.figure(each.key));
        }
    }
}

/// All else that qualifies the row's figures.
void addNotes(Sheet& sheet, const Report& report, const Group& group, const Result& result) {
    std::vector<std::string> notes{poorFitOf(group)};
    notes.insert(notes.end(), result.notes.begin(), result.notes.end());
    notes.insert(notes.end(), report.notices.begin(), report.notices.end());
    sheet.text("skips", joined(result.skips, "; "));
    sheet.text("notes", joined(notes, " "));
}

void addProbes(Sheet& sheet, const BehaviourMatrix& matrix) {
    for (const BehaviourRow& row : matrix.rows) {
        for (std::size_t engine = 0; engine < matrix.engines.size(); ++engine) {
            if (const std::optional<ProbeResult>& square = row.squares[engine]) {
                sheet.text("engine", matrix.engines[engine]);
                sheet.text("case", row.probe.id);
                sheet.text("outcome", nameOf(square->outcome));
                sheet.text("title", row.probe.title);
                sheet.text("op", nameOf(row.probe.op));
                sheet.text("input", row.probe.input);
                sheet.text("returned", square->returned);
                sheet.text("reason", square->reason);
                sheet.endRow();
            }
        }
    }
}

}  // namespace

std::string toCsv(const Report& report) {
    Sheet sheet;
    if (report.behaviour()) {
        addProbes(sheet, *report.behaviour());
    }
    for (const Group& group : report.groups) {
        for (const Result& result : group.results) {
            addIdentity(sheet, result, report.summary.id);
            addSpeed(sheet, result, group);
            addResources(sheet, result);
            addOtherMetrics(sheet, result);
            addNotes(sheet, report, group, result);
            sheet.endRow();
        }
    }
    return sheet.finish();
}

}  // namespace jsongauge

#include <fmt/format.h>

#include "core/formats/writers/csv_text.h"
#include "core/formats/writers/writers.h"
#include "core/model/imported.h"
#include "core/model/names.h"
#include "core/report/imported/groups.h"
#include "core/report/notices.h"
#include "core/report/run_comparison.h"
#include "core/report/words.h"

namespace jsongauge {
namespace {

/// Each row names its own columns, so that a heading cannot drift from its values.
class Sheet {
public:
    void text(std::string_view heading, std::string_view value) { add(heading, csvText(value)); }

    void number(std::string_view heading, std::optional<double> value) {
        add(heading, value ? fmt::format("{}", *value) : "");
    }

    void estimate(const std::string& heading, const std::optional<Estimate>& value) {
        const Interval* interval = value && value->interval ? &*value->interval : nullptr;
        number(heading, value ? std::optional(value->median) : std::nullopt);
        number(heading + "_low", interval != nullptr ? std::optional(interval->low) : std::nullopt);
        number(heading + "_high", interval != nullptr ? std::optional(interval->high) : std::nullopt);
    }

    void endRow() {
        rows_.back() = '\r';
        rows_ += '\n';
        headed_ = true;
    }

    std::string finish() const { return fmt::format("{}\r\n{}", fmt::join(headings_, ","), rows_); }

private:
    void add(std::string_view heading, const std::string& field) {
        if (!headed_) {
            headings_.emplace_back(heading);
        }
        rows_.append(field).append(1, ',');
    }

    std::vector<std::string> headings_;
    bool headed_ = false;
    std::string rows_;
};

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
    sheet.text("reason", result.outcome ? result.outcome->reason : "");
    sheet.text("caveat", result.engine.caveat);
}

void addSpeed(Sheet& sheet, const Result& result, const Group& group) {
    sheet.number("samples", result.samples);
    sheet.estimate(metric::nsPerOp, result.nsPerOp);
    sheet.estimate(imported::mbPerS, mbPerSOf(result, group));
    sheet.estimate(metric::requestsPerS, result.load ? result.throughput : std::nullopt);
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

void addResources(Sheet& sheet, const Result& result) {
    sheet.number(metric::allocsPerOp, result.codec.allocations);
    sheet.number(metric::bytesPerOp, result.codec.allocatedBytes);
    sheet.number(metric::peakRssBytes, result.codec.peakRssBytes);
    for (const CpuCategory category : cpuCategories) {
        sheet.number(fmt::format("cpu_{}", nameOf(category)),
                     result.cpu ? std::optional(result.cpu->fraction(category)) : std::nullopt);
    }
    const std::optional<LoadFigures>& load = result.load;
    const bool counted = load && load->requests + load->errors > 0;
    sheet.number(metric::requests, counted ? std::optional<double>(load->requests) : std::nullopt);
    sheet.number("errors", counted ? std::optional<double>(load->errors) : std::nullopt);
    sheet.number(metric::serverCpu, load ? load->serverCpu : std::nullopt);
    sheet.number(metric::generatorCpu, load ? load->generatorCpu : std::nullopt);
    sheet.text("bottleneck", load && load->bottleneck ? nameOf(*load->bottleneck) : "");
    sheet.number(metric::writesPerResponse, load ? load->writesPerResponse : std::nullopt);
    sheet.number(metric::writeSyscallsPerResponse, load ? load->writeSyscallsPerResponse : std::nullopt);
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
                sheet.text("op", row.probe.op);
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
    if (report.behaviour) {
        addProbes(sheet, *report.behaviour);
    }
    for (const Group& group : report.groups) {
        for (const Result& result : group.results) {
            addIdentity(sheet, result, report.summary.id);
            addSpeed(sheet, result, group);
            addResources(sheet, result);
            addNotes(sheet, report, group, result);
            sheet.endRow();
        }
    }
    return sheet.finish();
}

}  // namespace jsongauge

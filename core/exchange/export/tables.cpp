#include "core/exchange/export/tables.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "core/analysis/report/imported/groups.h"
#include "core/analysis/report/lookup.h"
#include "core/analysis/report/units.h"
#include "core/exchange/export/figure_text.h"
#include "core/exchange/export/route_tables.h"
#include "core/model/imported.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

constexpr auto alignRight = Table::Align::Right;
constexpr std::size_t mostSeriesNamed = 12;

struct Column {
    Table::Column heading;
    std::function<std::string(const Result&, const Group&)> text;
    /// Left out of a brief table.
    bool isDetail = false;
};

template <auto Member>
std::string latencyText(const Result& result, const Group& /*group*/) {
    return result.latency ? orDash(*result.latency.*Member, formatDuration) : dash;
}

std::string comparisonText(const Result& result, const Group& /*group*/) {
    if (!result.vsBaseline) {
        return result.isBaseline ? "baseline" : dash;
    }
    return formatComparison(*result.vsBaseline);
}

std::vector<Column> columnsFor(const Group& first) {
    using R = const Result&;
    using G = const Group&;
    std::vector<Column> columns{
        {{"verdict"},
         [](R each, G) { return std::string(each.outcome ? nameOf(each.outcome->verdict) : "not measured"); }},
        {{"time/op", alignRight},
         [](R each, G) -> std::string { return each.load() ? dash : medianText(each.nsPerOp, formatDuration); }},
        {{"MB/s", alignRight}, [](R each, G group) { return medianText(mbPerSOf(each, group), formatNumber); }},
        {{"req/s", alignRight},
         [](R each, G) -> std::string { return each.load() ? medianText(each.throughput, formatNumber) : dash; }},
        {{"95% interval", alignRight},
         [](R each, G group) {
             return group.throughputUnit == operationsPerSecond ? intervalText(each.nsPerOp, formatDuration)
                                                                : intervalText(each.throughput, formatNumber);
         }},
        {{first.comparedBy == metric::p99Ns ? "p99 vs baseline" : "vs baseline", alignRight}, comparisonText},
        {{"samples", alignRight},
         [](R each, G) -> std::string { return each.samples > 0 ? formatCount(each.samples) : dash; },
         true},
        {{"p50", alignRight}, latencyText<&Latency::p50Ns>},
        {{"p95", alignRight}, latencyText<&Latency::p95Ns>, true},
        {{"p99", alignRight}, latencyText<&Latency::p99Ns>},
        {{"errors", alignRight},
         [](R each, G) -> std::string {
             return each.load() && each.load()->requests + each.load()->errors > 0 ? formatCount(each.load()->errors)
                                                                                   : dash;
         }},
        {{"limit"},
         [](R each, G) {
             return std::string(each.load() && each.load()->bottleneck ? nameOf(*each.load()->bottleneck) : dash);
         }},
    };
    for (const Metric& figure : metrics) {
        if (figure.reach >= Metric::Reach::Report) {
            columns.push_back({{figure.heading, alignRight},
                               [&](R each, G) { return formatMetric(figure, each.figure(figure.key)); },
                               figure.reach < Metric::Reach::Summary});
        }
    }
    columns.push_back(
        {{"codec CPU", alignRight},
         [](R each, G) { return each.cpu ? formatPercent(each.cpu->fraction(CpuCategory::Codec)) : dash; },
         true});
    return columns;
}

std::vector<std::string> remarksOn(const Result& result) {
    std::vector<std::string> remarks = result.notes;
    if (result.outcome && result.outcome->verdict != Verdict::Imported && !result.outcome->reason.text().empty()) {
        remarks.push_back(fmt::format("{}: {}", nameOf(result.outcome->verdict), result.outcome->reason.text()));
    }
    if (result.throughput && !result.engine.caveat.empty()) {
        remarks.push_back(result.engine.caveat);
    }
    if (result.throughput && !result.skips.empty()) {
        remarks.push_back(fmt::format("skips work: {}", fmt::join(result.skips, ", ")));
    }
    for (const Difference& each : result.differences) {
        remarks.push_back(differenceText(each));
    }
    return remarks;
}

/// Files are read as old and new, so they keep their order.
std::vector<std::size_t> orderOf(const Group& group) {
    std::vector<std::size_t> order = group.ranking;
    if (valueOf(group.parameters, imported::seriesBy) == imported::byFile) {
        std::iota(order.begin(), order.end(), 0);
    }
    return order;
}

Table tableOf(const std::vector<const Group*>& groups, Breadth breadth) {
    const Group& first = *groups.front();
    const bool isImport = imported::isImported(first.results.front().cell);
    const bool several = groups.size() > 1;
    std::vector<Column> columns = columnsFor(first);
    // An imported load test or profile has few figures, and any of them may be its only one.
    const bool narrow = breadth == Breadth::Brief && (!isImport || isListed(first));
    std::erase_if(columns, [&](const Column& column) { return narrow && column.isDetail; });
    Table table{.title = several ? "Benchmarks" : first.name,
                .columns = {{"benchmark"}, {isImport ? "series" : "engine"}}};
    std::ranges::transform(columns, std::back_inserter(table.columns), &Column::heading);
    std::map<std::string, std::vector<std::string>> seriesByRemark;
    for (const Group* group : groups) {
        for (const std::size_t index : orderOf(*group)) {
            const Result& result = group->results[index];
            std::vector<std::string>& row = table.rows.emplace_back(std::vector{group->name, result.cell.series});
            for (const Column& column : columns) {
                row.push_back(column.text(result, *group));
            }
            // A tool's further figures differ for every result, and would double the length of a long table.
            if (!several || !result.throughput) {
                for (const std::string& remark : remarksOn(result)) {
                    seriesByRemark[remark].push_back(several ? result.cell.label : result.cell.series);
                }
            }
            if (!several) {
                row.erase(row.begin());
            }
        }
    }
    if (!several) {
        table.columns.erase(table.columns.begin());
    }
    dropEmptyColumns(table);
    for (const auto& [remark, series] : seriesByRemark) {
        const auto named = series.begin() + static_cast<std::ptrdiff_t>(std::min(series.size(), mostSeriesNamed));
        table.notes.push_back(
            fmt::format("{}{} – {}", fmt::join(series.begin(), named, ", "),
                        named == series.end() ? "" : fmt::format(" and {} more", series.end() - named), remark));
    }
    std::ranges::sort(table.notes);
    return table;
}

Table overviewTable(const Overview& overview, std::size_t groups, bool isImport) {
    Table table{.title = "Speed-up over " + overview.baseline,
                .columns = {{isImport ? "series" : "engine"}, {"geometric mean", alignRight}, {"over"}}};
    for (const OverviewRow& row : overview.rows) {
        table.rows.push_back({row.series, orDash(row.geometricMean, formatRatio),
                              fmt::format("{} of {} groups", row.groupsCounted, groups)});
    }
    return table;
}

Table studyTable(const StudyComparison& study) {
    Table table{.title = study.source,
                .columns = {{"group"},
                            {"ratio"},
                            {"published", alignRight},
                            {"measured", alignRight},
                            {"95% interval", alignRight}},
                .notes = {study.note}};
    for (const StudyRow& row : study.rows) {
        table.rows.push_back({row.group, row.ratio, formatPublished(row), medianText(row.measured, formatRatio),
                              intervalText(row.measured, formatNumber)});
    }
    return table;
}

Table matrixTable(const BehaviourMatrix& matrix) {
    Table table{.title = "Behaviour", .columns = {{"case"}}};
    for (const std::string& engine : matrix.engines) {
        table.columns.push_back({engine});
    }
    for (const BehaviourRow& row : matrix.rows) {
        std::vector<std::string>& cells = table.rows.emplace_back(std::vector{row.probe.title});
        for (const std::optional<ProbeResult>& square : row.squares) {
            cells.emplace_back(square ? nameOf(square->outcome) : dash);
        }
    }
    return table;
}

}  // namespace

void dropEmptyColumns(Table& table) {
    for (auto column = std::ssize(table.columns) - 1; column > 0; --column) {
        if (std::ranges::all_of(table.rows, [&](const auto& row) { return row[column] == dash; })) {
            table.columns.erase(table.columns.begin() + column);
            for (std::vector<std::string>& row : table.rows) {
                row.erase(row.begin() + column);
            }
        }
    }
}

Table tableOf(const Group& group, Breadth breadth) {
    return tableOf(std::vector{&group}, breadth);
}

bool isListed(const Group& group) {
    return group.parameters.contains(imported::seriesBy);
}

std::vector<Table> runTables(const Report& report, Breadth breadth) {
    if (report.behaviour()) {
        return {matrixTable(*report.behaviour())};
    }
    std::vector<const Group*> listed;
    for (const Group& group : report.groups) {
        if (isListed(group)) {
            listed.push_back(&group);
        }
    }
    std::vector<Table> tables;
    if (!listed.empty()) {
        tables.push_back(tableOf(listed, breadth));
    }
    return tables;
}

std::vector<Table> summaryTables(const Report& report) {
    std::vector<Table> tables = routeTables(report);
    if (report.overview()) {
        tables.push_back(
            overviewTable(*report.overview(), report.groups.size(), report.summary.kind == RunKind::Import));
    }
    if (report.study()) {
        tables.push_back(studyTable(*report.study()));
    }
    return tables;
}

std::string toText(const Table& table) {
    std::string text = (table.title.empty() ? "" : '\n' + printable(table.title)) + '\n' + aligned(table);
    for (const std::string& note : table.notes) {
        text += printable(note) + '\n';
    }
    return text;
}

}  // namespace jsongauge

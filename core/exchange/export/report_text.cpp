#include "core/exchange/export/report_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <sstream>

#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"
#include "core/exchange/export/behaviour_text.h"
#include "core/exchange/export/figure_text.h"
#include "core/exchange/export/front_matter.h"
#include "core/exchange/export/migration_text.h"
#include "core/exchange/export/route_tables.h"
#include "core/exchange/export/tables.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

/// The two largest categories.
std::string cpuText(const std::optional<CpuShare>& share) {
    if (!share) {
        return dash;
    }
    auto categories = cpuCategories;
    std::ranges::stable_sort(categories, std::greater(), [&](CpuCategory each) { return share->fraction(each); });
    std::vector<std::string> parts;
    for (const CpuCategory category : {categories[0], categories[1]}) {
        if (share->fraction(category) >= 0.005) {
            parts.push_back(fmt::format("{} {}", nameOf(category), formatPercent(share->fraction(category))));
        }
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::vector<std::string> rowOf(const Result& result) {
    if (!result.outcome) {
        return {result.cell.series, dash, "not measured yet"};
    }
    const std::string verdict(nameOf(result.outcome->verdict));
    if (!result.throughput) {
        return {result.cell.series, verdict, result.outcome->reason.text()};
    }
    const std::optional<Latency>& latency = result.latency;
    return {result.cell.series + (result.engine.caveat.empty() ? "" : "*"),
            verdict,
            formatNumber(result.throughput->median),
            intervalText(result.throughput, formatNumber),
            result.isBaseline   ? "baseline"
            : result.vsBaseline ? formatComparison(*result.vsBaseline)
                                : dash,
            latency ? orDash(latency->p50Ns, formatDuration) : dash,
            latency ? orDash(latency->p95Ns, formatDuration) : dash,
            latency ? orDash(latency->p99Ns, formatDuration) : dash,
            cpuText(result.cpu)};
}

/// What explains a group's figures, in the columns that hold something.
std::string furtherText(const Group& group) {
    constexpr auto right = Table::Align::Right;
    auto shown = metrics | std::views::filter([](const Metric& each) { return each.reach >= Metric::Reach::Screen; });
    Table table{.columns = {{""}, {"errors", right}, {"limit"}, {"documents/s", right}}};
    for (const Metric& each : shown) {
        table.columns.push_back({each.heading, right});
    }
    table.columns.push_back({"skips"});
    std::map<std::string, std::vector<std::string>> seriesByNote;
    for (const std::size_t index : group.ranking) {
        if (const Result& result = group.results[index]; result.throughput) {
            const LoadFigures* load = result.load();
            std::vector<std::string> row{
                result.cell.series, load != nullptr ? formatCount(load->errors) : dash,
                std::string(load != nullptr && load->bottleneck ? nameOf(*load->bottleneck) : dash),
                medianText(result.documentsPerS(), formatNumber)};
            for (const Metric& each : shown) {
                row.push_back(formatMetric(each, result.figure(each.key)));
            }
            row.push_back(result.skips.empty() ? dash : joined(result.skips, ", "));
            table.rows.push_back(std::move(row));
            for (const std::string& note : result.notes) {
                seriesByNote[note].push_back(result.cell.series);
            }
        }
    }
    dropEmptyColumns(table);
    std::string text = table.columns.size() > 1 ? toText(table) : "";
    for (const auto& [note, series] : seriesByNote) {
        text += printable(fmt::format("{}: {}", fmt::join(series, ", "), note)) + '\n';
    }
    return text;
}

/// Where the codecs disagree on the user's own type.
std::string differencesText(const Group& group) {
    Table table{
        .columns = {{"differs"}, {"at"}, {"places", Table::Align::Right}, {"it has"}, {"baseline has"}, {"cause"}}};
    for (const Result& result : group.results) {
        for (const Difference& each : result.differences) {
            table.rows.push_back({result.cell.series, each.pointer.empty() ? dash : each.pointer,
                                  formatCount(each.count), each.ours, each.theirs,
                                  each.cause.empty() ? dash : each.cause});
        }
    }
    return table.rows.empty() ? "" : toText(table);
}

std::string groupText(const Group& group) {
    constexpr auto right = Table::Align::Right;
    Table table{.columns = {{"engine"},
                            {"verdict"},
                            {group.throughputUnit, right},
                            {"95% interval", right},
                            {group.comparedBy == metric::p99Ns ? "p99 vs baseline" : "vs baseline", right},
                            {"p50", right},
                            {"p95", right},
                            {"p99", right},
                            {"CPU share"}}};
    std::string footnotes;
    for (const std::size_t index : group.ranking) {
        const Result& result = group.results[index];
        table.rows.push_back(rowOf(result));
        if (result.throughput && !result.engine.caveat.empty()) {
            footnotes += printable(fmt::format("* {}: {}", result.cell.series, result.engine.caveat)) + '\n';
        }
    }
    const std::string size = group.corpus ? " (" + formatBytes(static_cast<double>(group.corpus->bytes)) + ")" : "";
    return fmt::format("\n{}{}\n{}{}{}", printable(group.name), size, aligned(table), footnotes,
                       furtherText(group) + differencesText(group));
}

/// `rest` ends the first line. The user's name and note follow it.
std::string runText(const RunSummary& summary, const std::string& rest) {
    std::string text =
        fmt::format("Run {} ({}), {}{}\n", summary.id, nameOf(summary.state), formatTime(summary.startedUnixMs), rest);
    std::istringstream words(summary.name + '\n' + summary.note);
    for (std::string line; std::getline(words, line);) {
        text += line.empty() ? "" : "  " + printable(line) + '\n';
    }
    return text;
}

}  // namespace

static std::string migrationText(const Report& report) {
    std::string text;
    for (const Table& table : changeTables(report)) {
        text += toText(table);
    }
    for (const auto& [title, source] : handOverOf(report.migration.value_or(Switch()))) {
        text += fmt::format("\n{}\n{}", title, byLines(source, printable));
    }
    return text;
}

static std::string candidatesText(const Decision& decision) {
    constexpr auto right = Table::Align::Right;
    Table table{.columns = {{"engine"}, {"speed", right}, {"95% interval", right}, {""}}};
    for (const Candidate& each : decision.candidates) {
        const bool isCurrent = each.series == decision.current;
        table.rows.push_back({each.series, medianText(each.speedup, formatRatio),
                              isCurrent ? dash : intervalText(each.speedup, formatNumber),
                              joined({each.cause ? flawOf(each) : "the pick", isCurrent ? "today" : ""}, ", ")});
    }
    return toText(table);
}

std::string answerText(const Report& report) {
    std::string text = summaryOf(report) + (report.decision ? candidatesText(*report.decision) : migrationText(report));
    for (const Table& table : routeTables(report)) {
        text += toText(table);
    }
    for (const std::string& notice : report.notices) {
        text += "! " + printable(notice) + '\n';
    }
    return text + fmt::format("\n`jsongauge show {}` has each file's figures.\n", report.summary.id);
}

std::string toText(const Report& report) {
    const RunSummary& summary = report.summary;
    const bool isImport = summary.kind == RunKind::Import;
    const std::string origin =
        isImport ? ", imported from " + printable(summary.title) : fmt::format(", seed {}", report.seed);
    std::string text =
        report.comparedWith() ? runText(*report.comparedWith(), "") + runText(summary, "") : runText(summary, origin);
    if (const std::string machine = printable(formatMachine(report.machine)); !machine.empty()) {
        text += machine + '\n';
    }
    if (report.answer) {
        text += '\n' + printable(report.answer->headline) + ".\n";
        for (const std::string& line : answerLines(*report.answer)) {
            text += "  " + printable(line) + '\n';
        }
    }
    text += migrationText(report);
    for (const Table& table : isImport ? runTables(report) : std::vector<Table>()) {
        text += toText(table);
    }
    for (const Group& group : report.groups) {
        text += !isImport ? groupText(group) : isListed(group) ? "" : toText(tableOf(group));
    }
    for (const Table& table : summaryTables(report)) {
        text += toText(table);
    }
    if (report.behaviour()) {
        text += toText(*report.behaviour());
    }
    text += '\n';
    for (const Finding& finding : report.findings) {
        const bool isSaid =
            finding.kind == Finding::Kind::Recommendation && std::ranges::count(report.conclusions, finding) == 0;
        text += isSaid ? "" : "- " + printable(finding.text) + '\n';
    }
    for (const std::string& notice : report.notices) {
        text += "! " + printable(notice) + '\n';
    }
    return text;
}

}  // namespace jsongauge

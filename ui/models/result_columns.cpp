#include "ui/models/result_columns.h"

#include "core/analysis/report/units.h"
#include "core/model/names.h"
#include "ui/charts/imported_charts.h"
#include "ui/style/load_text.h"

namespace jsongauge::ui {
namespace {

using Number = std::optional<double>;

Number throughputOf(const Result& result) {
    return result.throughput ? Number(result.throughput->median) : std::nullopt;
}

Number roundP99Of(const Result& result) {
    return rankedByP99(result) ? Number(result.load()->roundP99Ns->median) : std::nullopt;
}

template <auto Member>
Number latencyFigure(const Result& result) {
    return result.latency ? Number(*result.latency.*Member) : std::nullopt;
}

QColor callColor(const Result& result, const Theme& theme) {
    const Call call = result.vsBaseline ? result.vsBaseline->call : Call::Unresolved;
    return call == Call::Faster || call == Call::Slower ? theme.text : theme.mutedText;
}

std::vector<ResultColumn> speedColumns(const Group& group) {
    const bool byP99 = group.comparedBy == metric::p99Ns;
    std::vector<ResultColumn> columns{
        {.title = valueOf(group.parameters, parameter::workload).empty() ? "Engine" : "Server",
         .meaning = "What was measured",
         .text = [](const Result& result) { return oneLine(result.cell.series); },
         .alignedLeft = true},
        {.title = oneLine(group.throughputUnit),
         .meaning = "Median throughput",
         .figure = throughputOf,
         .format = formatNumber,
         .barScale = 0,
         .ranks = byP99 ? std::nullopt : std::optional(Qt::DescendingOrder)},
        {.title = "95% interval",
         .meaning = "Of the throughput. It needs several rounds.",
         .figure = throughputOf,
         .text = [](const Result& result) { return intervalText(result.throughput->interval); },
         .color = [](const Result&, const Theme& theme) { return theme.mutedText; },
         .dispensable = true}};
    if (byP99) {
        columns.push_back({.title = "Round p99",
                           .meaning = "The p99 of a typical round, by which an open loop is ranked",
                           .figure = roundP99Of,
                           .format = formatDuration,
                           .barScale = 0,
                           .ranks = Qt::AscendingOrder});
    }
    columns.push_back({.title = byP99 ? "p99 compared" : "Compared",
                       .meaning = "Paired by round",
                       .figure = byP99 ? roundP99Of : throughputOf,
                       .text = comparisonText,
                       .color = callColor,
                       .alignedLeft = true});
    return columns;
}

std::vector<ResultColumn> latencyColumns(bool load) {
    return {{.title = "p50",
             .meaning = load ? "Median time of one request" : "Median time of one operation",
             .figure = latencyFigure<&Latency::p50Ns>,
             .format = formatDuration,
             .barScale = 0},
            {.title = "p95",
             .meaning = "Needs 100 timings",
             .figure = latencyFigure<&Latency::p95Ns>,
             .format = formatDuration,
             .dispensable = load},
            {"p99", "Of all rounds together. Needs 500 timings", latencyFigure<&Latency::p99Ns>, formatDuration}};
}

std::vector<ResultColumn> loadColumns() {
    return {{.title = "Errors",
             .meaning = "Requests without a good reply. The details have them by kind.",
             .figure =
                 [](const Result& result) {
                     return result.load()->requests + result.load()->errors > 0 ? Number(result.load()->errors)
                                                                                : std::nullopt;
                 },
             .text = [](const Result& result) { return toQt(formatCount(result.load()->errors)); },
             .color = [](const Result& result,
                         const Theme& theme) { return result.load()->errors > 0 ? theme.danger : theme.mutedText; }},
            {.title = "Limit",
             .meaning = "Which ran out of CPU first: the server, the load generator or neither",
             .text =
                 [](const Result& result) {
                     return toQt(result.load()->bottleneck ? nameOf(*result.load()->bottleneck) : dash);
                 },
             .color = [](const Result& result,
                         const Theme& theme) { return limitedByGenerator(result) ? theme.warning : theme.text; },
             .alignedLeft = true}};
}

QString wordsOrDash(const std::vector<std::string>& words) {
    QStringList parts;
    std::ranges::transform(words, std::back_inserter(parts), oneLine);
    return parts.isEmpty() ? dash : joinParts(parts);
}

/// What stands beside the speed, because it qualifies it.
std::vector<ResultColumn> workColumns() {
    return {{.title = "Docs/s",
             .meaning = "Documents a second",
             .figure =
                 [](const Result& result) {
                     return result.documentsPerS() ? Number(result.documentsPerS()->median) : std::nullopt;
                 },
             .format = formatNumber}};
}

std::vector<ResultColumn> metricColumns(Metric::Of of) {
    std::vector<ResultColumn> columns;
    for (const Metric& each : metrics) {
        if (each.of == of && each.reach >= Metric::Reach::Screen) {
            columns.push_back({each.title, each.meaning, [&](const Result& result) { return result.figure(each.key); },
                               [&](double value) { return formatMetric(each, value); }});
        }
    }
    return columns;
}

std::vector<ResultColumn> remarkColumns() {
    return {{.title = "Notes",
             .meaning = "What qualifies the figures. The details have the whole text.",
             .text = [](const Result& result) { return wordsOrDash(result.notes); },
             .alignedLeft = true},
            {.title = "Skips",
             .meaning = "Work that the engine leaves out, as the behaviour probes found",
             .text = [](const Result& result) { return wordsOrDash(result.skips); },
             .color = [](const Result&, const Theme& theme) { return theme.warning; },
             .alignedLeft = true}};
}

/// Only those for which some result has something to show.
void addFilled(std::vector<ResultColumn>& columns, std::vector<ResultColumn> candidates, const Group& group) {
    for (ResultColumn& column : candidates) {
        if (std::ranges::any_of(group.results, [&](const Result& result) { return column.textOf(result) != dash; })) {
            columns.push_back(std::move(column));
        }
    }
}

std::vector<ResultColumn> closingColumns() {
    return {
        {.title = "CPU in JSON",
         .meaning = "The share of CPU time spent in the codec itself",
         .figure =
             [](const Result& result) {
                 return result.cpu ? Number(result.cpu->fraction(CpuCategory::Codec)) : std::nullopt;
             },
         .format = formatPercent,
         .barScale = 1},
        {.title = "Verdict",
         .meaning = "Whether the values came through unchanged",
         .text =
             [](const Result& result) { return result.outcome ? verdictText(result.outcome->verdict) : QString(dash); },
         .color = [](const Result& result, const Theme& theme) { return theme.verdictColor(result.outcome->verdict); },
         .alignedLeft = true}};
}

/// Another tool gives only some of the figures.
std::vector<ResultColumn> importedColumns(const Group& group) {
    std::vector<ResultColumn> speed = speedColumns(group);
    speed.front().title = "Series";
    speed.back().meaning = "The ratio of the medians. The samples were not interleaved, so it is never called";
    std::vector<ResultColumn> columns{speed.front()};
    speed.front() = {.title = "Time",
                     .meaning = "Median time of one operation",
                     .figure =
                         [](const Result& result) {
                             return result.nsPerOp && !result.load() ? Number(result.nsPerOp->median) : std::nullopt;
                         },
                     .format = formatDuration};
    speed.push_back({"Samples", "How many the file has",
                     [](const Result& result) { return result.samples > 0 ? Number(result.samples) : std::nullopt; },
                     formatAverage});
    for (auto& more :
         {speed, latencyColumns(true), group.results.front().load() ? loadColumns() : std::vector<ResultColumn>(),
          closingColumns(), metricColumns(Metric::Of::Codec), remarkColumns()}) {
        addFilled(columns, more, group);
    }
    return columns;
}

}  // namespace

QString ResultColumn::textOf(const Result& result) const {
    if (figure == nullptr) {
        return text(result);
    }
    const Number value = figure(result);
    return !value ? dash : format != nullptr ? toQt(format(*value)) : text(result);
}

std::vector<ResultColumn> columnsOf(const Group& group) {
    if (isImported(group)) {
        return importedColumns(group);
    }
    const bool load = !group.results.empty() && group.results.front().load();
    std::vector<ResultColumn> columns = speedColumns(group);
    addFilled(columns, workColumns(), group);
    std::ranges::move(latencyColumns(load), std::back_inserter(columns));
    if (load) {
        std::ranges::move(loadColumns(), std::back_inserter(columns));
        std::ranges::move(metricColumns(Metric::Of::Load), std::back_inserter(columns));
    }
    std::ranges::move(closingColumns(), std::back_inserter(columns));
    addFilled(columns, metricColumns(Metric::Of::Codec), group);
    addFilled(columns, remarkColumns(), group);
    return columns;
}

}  // namespace jsongauge::ui

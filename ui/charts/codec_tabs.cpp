#include "ui/charts/codec_tabs.h"

#include "core/analysis/report/units.h"
#include "ui/charts/imported_charts.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

bool hasSpeedAndPeak(const Result& result) {
    return result.throughput && result.figure(metric::peakRssBytes);
}

/// In the order of the ranking.
QStringList seriesWhere(const Group& group, bool (*holds)(const Result&)) {
    QStringList names;
    for (const std::size_t index : group.ranking) {
        if (holds(group.results[index])) {
            names << oneLine(group.results[index].cell.series);
        }
    }
    return names;
}

Caption trendCaption(const Subject& subject, Trend::Axis axis) {
    const Trend& trend = *subject.trend(axis);
    const Group& last = subject.report->groups[trend.groups.back()];
    Caption caption{.title = oneLine(trend.name) + (axis == Trend::Axis::Threads ? ", by threads" : ", by size"),
                    .headline = "At " + placeOnTrend(axis, last) + ": " + oneLine(last.headline)};
    for (const std::size_t index : trend.groups) {
        caption.spanned.push_back(&subject.report->groups[index]);
    }
    return caption;
}

}  // namespace

bool hasMemory(const Subject& subject) {
    return std::ranges::any_of(subject.group->results, [](const Result& each) {
        return !each.load() && (each.figure(metric::peakRssBytes) || each.figure(metric::bytesPerOp) ||
                                each.figure(metric::allocsPerOp));
    });
}

bool hasTradeoff(const Subject& subject) {
    return hasMemory(subject) && std::ranges::count_if(subject.group->results, hasSpeedAndPeak) > 1;
}

bool hasScaling(const Subject& subject) {
    return subject.trend(Trend::Axis::Threads) != nullptr;
}

bool hasSizes(const Subject& subject) {
    return subject.trend(Trend::Axis::Bytes) != nullptr;
}

bool hasOverview(const Subject& subject) {
    // An import can have thousands of groups, which no grid could show.
    return subject.report->overview() && subject.report->groups.size() <= 400 &&
           subject.report->summary.kind != RunKind::Load;
}

Caption memoryCaption(const Subject& subject) {
    const Group& group = *subject.group;
    if (isImported(group)) {
        return {.title = oneLine(group.name),
                .headline = oneLine(group.name) + ": allocations as reported, unverified.",
                .conditions = "Fastest first"};
    }
    const Result* lowest = nullptr;
    for (const std::size_t index : group.ranking) {
        const Result& result = group.results[index];
        if (result.figure(metric::peakRssBytes) &&
            (lowest == nullptr || result.figure(metric::peakRssBytes) < lowest->figure(metric::peakRssBytes))) {
            lowest = &result;
        }
    }
    return {.title = oneLine(group.name),
            .headline = lowest == nullptr
                            ? "Peak RSS was not measured."
                            : oneLine("The lowest peak RSS is " + formatBytes(*lowest->figure(metric::peakRssBytes)) +
                                      ", for " + lowest->cell.series + "."),
            .conditions = "Fastest first · peak RSS is above the loaded file"};
}

Caption tradeoffCaption(const Subject& subject) {
    const Group& group = *subject.group;
    const QStringList unbeaten = seriesWhere(group, [](const Result& each) { return each.unbeaten(); });
    const QStringList absent = seriesWhere(group, [](const Result& each) { return !hasSpeedAndPeak(each); });
    return {.title = oneLine(group.name),
            .headline = "Unbeaten on speed and peak RSS together: " + unbeaten.join(", ") + ".",
            .conditions = absent.isEmpty() ? QString() : "Without both figures: " + absent.join(", ")};
}

Caption scalingCaption(const Subject& subject) {
    return trendCaption(subject, Trend::Axis::Threads);
}

Caption sizesCaption(const Subject& subject) {
    return trendCaption(subject, Trend::Axis::Bytes);
}

Caption overviewCaption(const Subject& subject) {
    const Report& report = *subject.report;
    const Overview& overview = *report.overview();
    Caption caption{.title = oneLine(report.summary.title) + " · overview",
                    .headline = "No engine has a speed-up over the baseline."};
    // Only means over the same groups rank, so the answer is among the rows that cover the most.
    const auto best = std::ranges::max_element(overview.rows, {}, &OverviewRow::groupsCounted);
    if (best != overview.rows.end() && best->geometricMean) {
        const std::string comparisons = formatCount(best->groupsCounted, "group");
        const std::string lead = best->series == overview.baseline ? "."
                                                                   : ": " + formatRatio(*best->geometricMean) +
                                                                         " the speed of " + overview.baseline + ".";
        caption.headline = oneLine(
            (isImported(*subject.group) ? "Of the series with figures in " : "Of the engines with figures in ") +
            comparisons + ", " + best->series + " has the highest geometric mean" + lead);
    }
    // The mean counts a small file as much as a large one, and would contradict the answer.
    caption.headline = report.answer ? oneLine(report.answer->headline) : caption.headline;
    for (const Group& group : report.groups) {
        caption.spanned.push_back(&group);
    }
    return caption;
}

QString placeOnTrend(Trend::Axis axis, const Group& group) {
    if (axis == Trend::Axis::Bytes) {
        return toQt(formatBytes(static_cast<double>(group.corpus->bytes)));
    }
    const double threads = group.results.front().cell.number(parameter::threads).value_or(1);
    return toQt(formatCount(static_cast<std::uint64_t>(threads), "thread"));
}

}  // namespace jsongauge::ui

#include "core/analysis/report/cell_history.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/same_work.h"
#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"
#include "core/analysis/stats/paired.h"
#include "core/model/error.h"

namespace jsongauge {
namespace {

constexpr std::size_t mostCandidates = 12;

/// The cells for which `matches` holds with every word.
template <typename Matches>
std::vector<std::string> labelsWhere(const Report& report, const std::vector<std::string>& words,
                                     const Matches& matches) {
    std::vector<std::string> labels;
    for (const Group& group : report.groups) {
        for (const Result& result : group.results) {
            if (std::ranges::all_of(words, [&](const std::string& word) { return matches(result.cell, word); })) {
                labels.push_back(result.cell.label);
            }
        }
    }
    return labels;
}

bool isWholePart(const Cell& cell, const std::string& word) {
    return word == cell.label || word == cell.series ||
           std::ranges::any_of(cell.parameters, [&](const auto& entry) { return entry.second == word; });
}

bool isPart(const Cell& cell, const std::string& word) {
    return cell.label.find(word) != std::string::npos;
}

std::optional<Comparison> against(const Group& group, const Result& result, const std::string& series) {
    const Result* baseline = series.empty() ? nullptr : resultOf(group, series);
    if (baseline == nullptr || baseline->isBaseline) {
        return baseline == nullptr ? std::nullopt : result.vsBaseline;
    }
    if (!group.paired) {
        return std::nullopt;
    }
    return unlessInDoubt(comparePaired(result.costByRound, baseline->costByRound, group.rule), result, *baseline);
}

std::vector<std::string> changesBetween(const HistoryPoint& before, const HistoryPoint& after) {
    std::vector<std::string> changes;
    for (const auto& differences : {engineDifferences(before.result.engine, after.result.engine),
                                    machineDifferences(before.machine, after.machine)}) {
        std::ranges::transform(differences, std::back_inserter(changes), describe);
    }
    if (before.corpus && after.corpus && before.corpus->digest != after.corpus->digest) {
        changes.emplace_back("the corpus's content");
    }
    if (before.ownType != after.ownType) {
        changes.push_back(describe({"Go type", before.ownType, after.ownType}));
    }
    return changes;
}

std::string headlineOf(const CellHistory& history) {
    std::vector<const HistoryPoint*> measured;
    for (const HistoryPoint& point : history.points) {
        if (point.figure) {
            measured.push_back(&point);
        }
    }
    if (measured.empty()) {
        return "No run has a figure for this cell.";
    }
    const auto figureAt = [&](const HistoryPoint* point) {
        const std::string ratio =
            point->vsBaseline
                ? fmt::format(" ({} against {})", formatRatio(point->vsBaseline->speedup.median), history.baseline)
                : "";
        return fmt::format("{} in run {}{}", formatFigure(history, point->figure->median), point->run.id, ratio);
    };
    if (measured.size() == 1) {
        return fmt::format("Only one run has a figure for this cell: {}.", figureAt(measured.front()));
    }
    return fmt::format("Over {} runs, {} went from {} to {}.", measured.size(), history.byP99 ? "its p99" : "it",
                       figureAt(measured.front()), figureAt(measured.back()));
}

}  // namespace

std::string labelNamed(const Report& report, const std::vector<std::string>& words) {
    // "rapidjson" means that engine, though it is also a part of "rapidjson-strict".
    std::vector<std::string> labels = labelsWhere(report, words, isWholePart);
    if (labels.empty()) {
        labels = labelsWhere(report, words, isPart);
    }
    if (labels.size() == 1) {
        return labels.front();
    }
    const bool none = labels.empty();
    if (none) {
        labels = labelsWhere(report, {}, isPart);
    }
    if (labels.empty()) {
        throw InputError(fmt::format("run {} has no cell with figures to follow", report.summary.id));
    }
    const std::size_t count = labels.size();
    labels.resize(std::min(count, mostCandidates));
    throw InputError(fmt::format("run {} has {}; name one of: {}{}", report.summary.id,
                                 none ? "no such cell" : fmt::format("{} such cells", count), fmt::join(labels, "; "),
                                 count > mostCandidates ? "; …" : ""));
}

CellHistory beginHistory(const Report& report, const std::string& label) {
    for (const Group& group : report.groups) {
        for (const Result& result : group.results) {
            if (result.cell.label == label) {
                const Result* baseline = baselineOf(group);
                const bool byP99 = group.comparedBy == metric::p99Ns;
                return {.cell = result.cell,
                        .unit = byP99 ? "ns" : group.throughputUnit,
                        .byP99 = byP99,
                        .baseline = baseline == nullptr || baseline == &result ? "" : baseline->cell.series};
            }
        }
    }
    throw InputError(fmt::format("run {} has no cell '{}'", report.summary.id, label));
}

void addToHistory(CellHistory& history, const Report& report) {
    for (const Group& group : report.groups) {
        const auto result = std::ranges::find_if(
            group.results, [&](const Result& each) { return isSameCell(history.cell, each.cell); });
        if (result != group.results.end() && (history.byP99 || group.throughputUnit == history.unit)) {
            history.points.push_back(
                {.run = report.summary,
                 .machine = report.machine,
                 .corpus = group.corpus,
                 .ownType = result->cell.is(Model::Typed) ? listed(goTypeOf(report.plan).names()) : "",
                 .result = *result,
                 .figure = history.byP99 && result->load() ? result->load()->roundP99Ns : result->throughput,
                 .vsBaseline = against(group, *result, history.baseline)});
            return;
        }
    }
}

void finishHistory(CellHistory& history) {
    std::vector<HistoryPoint>& points = history.points;
    // A run from another machine arrives later than it was measured.
    std::ranges::sort(points, {},
                      [](const HistoryPoint& point) { return std::pair(point.run.startedUnixMs, point.run.id); });
    for (std::size_t index = 1; index < points.size(); ++index) {
        points[index].changes = changesBetween(points[index - 1], points[index]);
    }
    history.headline = headlineOf(history);
}

std::string formatFigure(const CellHistory& history, double value) {
    return history.byP99 ? formatDuration(value) : formatNumber(value) + " " + history.unit;
}

}  // namespace jsongauge

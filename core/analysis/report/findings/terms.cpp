#include "core/analysis/report/findings/terms.h"

#include <fmt/format.h>

#include "core/analysis/report/units.h"
#include "core/analysis/stats/paired.h"
#include "core/analysis/stats/sample_counts.h"

namespace jsongauge::findings {

std::vector<std::string> skippedValidation(const Result& result) {
    return result.cell.is(Op::Decode) ? result.skips : std::vector<std::string>();
}

std::vector<const Result*> rankedOf(const Group& group) {
    std::vector<const Result*> ranked;
    for (const std::size_t index : group.ranking) {
        if (!group.results[index].costByRound.empty()) {
            ranked.push_back(&group.results[index]);
        }
    }
    return ranked;
}

const Result* measuredIn(const Group& group, const std::string& series) {
    const Result* result = resultOf(group, series);
    return result == nullptr || result->costByRound.empty() ? nullptr : result;
}

std::optional<Comparison> compare(const Group& group, const Result& subject, const Result& reference) {
    if (isInDoubt(subject) || isInDoubt(reference)) {
        return std::nullopt;
    }
    return comparePaired(subject.costByRound, reference.costByRound, group.rule);
}

bool isFaster(const std::optional<Comparison>& comparison) {
    return comparison && comparison->call == Call::Faster;
}

Estimate shareOf(std::int64_t samples, const CpuShare& whole) {
    return {.median = static_cast<double>(samples) / static_cast<double>(whole.samples),
            .interval = shareInterval(samples, whole.samples)};
}

std::string qualifiedName(const Result& result) {
    const std::string marks = joined({isLossy(result) ? "changes values" : "", result.engine.caveat}, ", ");
    return marks.empty() ? result.cell.series : fmt::format("{} ({})", result.cell.series, marks);
}

std::string workOf(const Group& group) {
    if (!group.corpus || group.results.front().load()) {
        return group.name;
    }
    return (group.results.front().cell.is(Op::Decode) ? "decoding " : "encoding ") + group.corpus->name;
}

std::string speedOf(const Group& group, const Result& result) {
    if (result.load() && result.load()->roundP99Ns) {
        return "a p99 of " + formatDuration(result.load()->roundP99Ns->median);
    }
    return fmt::format("{} {}", formatNumber(result.throughput->median), group.throughputUnit);
}

FindingLink chartLink(const Group& group, const std::string& series, const char* chart) {
    return {.view = FindingLink::View::Chart, .group = group.name, .series = series, .chart = chart};
}

FindingLink detailsLink(const Group& group, const Result& result) {
    return {.view = FindingLink::View::Details, .group = group.name, .series = result.cell.series};
}

FindingLink profileLink(const Group& group, const Result& result, CpuCategory category) {
    return {
        .view = FindingLink::View::Profile, .group = group.name, .series = result.cell.series, .category = category};
}

}  // namespace jsongauge::findings

#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/report/findings/rules.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/units.h"

namespace jsongauge::findings {
namespace {

constexpr std::size_t mostPairsNamed = 3;

std::string winnerSentence(const Group& group, const Result& first, const Result& second) {
    if (group.comparedBy == metric::p99Ns) {
        return fmt::format("{} has the lowest p99 at {}: {} in a typical round, against {} for {}.",
                           qualifiedName(first), workOf(group), formatDuration(first.load()->roundP99Ns->median),
                           formatDuration(second.load()->roundP99Ns->median), second.cell.series);
    }
    // The displayed figures give the ratio, so that the sentence agrees with the bars.
    std::string sentence = fmt::format(
        "{} is fastest at {}: {}, {} the speed of {}", qualifiedName(first), workOf(group), speedOf(group, first),
        formatRatio(first.throughput->median / second.throughput->median), second.cell.series);
    const Result* baseline = baselineOf(group);
    if (!second.isBaseline && first.vsBaseline && first.vsBaseline->call == Call::Faster) {
        sentence +=
            fmt::format(" and {} that of {}", formatRatio(first.vsBaseline->speedup.median), baseline->cell.series);
    }
    return sentence + (couldBeLayout(first.vsNext->speedup.median) ? ", though a relink could erase that lead." : ".");
}

}  // namespace

std::string headlineOf(const Group& group, RunState state) {
    const Result& first = group.results[group.ranking.front()];
    const bool running = state == RunState::Running;
    if (!first.throughput) {
        const bool pending = std::ranges::any_of(group.results, [](const Result& each) { return !each.outcome; });
        return fmt::format("Nothing has a figure for {}{}.", workOf(group), pending ? " yet" : "");
    }
    const auto shirker =
        std::ranges::find_if(group.results, [](const Result& each) { return each.throughput && shirks(each); });
    if (shirker != group.results.end() && rankedOf(group).size() < 2) {
        return fmt::format("{} cannot be ranked at {}: {}.", shirker->cell.series, workOf(group),
                           shirker->outcome->reason.text());
    }
    if (group.ranking.size() == 1 || !group.results[group.ranking[1]].throughput) {
        return fmt::format("{} reaches {} at {}.", qualifiedName(first), speedOf(group, first), workOf(group));
    }
    const Result& second = group.results[group.ranking[1]];
    if (group.winner) {
        return winnerSentence(group, first, second);
    }
    if (isFaster(first.vsNext) && group.rival) {
        const Result& rival = group.results[*group.rival];
        return fmt::format("{} leads at {} with {}, but it is not sure to beat {} ({}){}.", qualifiedName(first),
                           workOf(group), speedOf(group, first), qualifiedName(rival), speedOf(group, rival),
                           running ? " yet" : "");
    }
    if (limitedByGenerator(first) || limitedByGenerator(second)) {
        return fmt::format("The load generator was the limit at {}, so {} ({}) and {} ({}) cannot be ranked.",
                           workOf(group), qualifiedName(first), speedOf(group, first), qualifiedName(second),
                           speedOf(group, second));
    }
    if (group.comparedBy == metric::p99Ns && !first.vsNext) {
        return fmt::format("The rounds at {} have too few requests to compare p99s; each needs {}.", workOf(group),
                           operationsForP99);
    }
    if (first.vsNext && first.vsNext->call == Call::Same) {
        return fmt::format("{} and {} are equally fast at {}: {}, within 2%.", qualifiedName(first),
                           qualifiedName(second), workOf(group), speedOf(group, first));
    }
    if (!first.vsNext || !first.vsNext->speedup.interval) {
        return fmt::format("{} leads at {} with {}, but {} too few to name a winner{}.", qualifiedName(first),
                           workOf(group), speedOf(group, first),
                           formatCount(first.samples, "round") + (first.samples == 1 ? " is" : " are"),
                           running ? " yet" : "");
    }
    if (first.vsNext->speedup.median > clearGap) {
        return fmt::format("{} leads {} at {} with {} against {}, but the rounds vary too much to be sure{}.",
                           qualifiedName(first), qualifiedName(second), workOf(group), speedOf(group, first),
                           speedOf(group, second), running ? " yet" : "");
    }
    return fmt::format("{} and {} are too close to call at {}: {} against {}.", qualifiedName(first),
                       qualifiedName(second), workOf(group), speedOf(group, first), speedOf(group, second));
}

void addCloseCalls(const Group& group, Findings& findings) {
    const std::vector<const Result*> ranked = rankedOf(group);
    std::vector<std::string> pairs;
    std::string first;
    // The headline speaks for the first two.
    for (std::size_t place = 1; place + 1 < ranked.size(); ++place) {
        const std::optional<Comparison> lead = compare(group, *ranked[place], *ranked[place + 1]);
        if (lead && lead->speedup.interval && lead->call != Call::Faster && lead->speedup.median <= clearGap) {
            first = pairs.empty() ? ranked[place]->cell.series : first;
            pairs.push_back(fmt::format("{} and {}{}", ranked[place]->cell.series, ranked[place + 1]->cell.series,
                                        lead->call == Call::Same ? " (the same within 2%)" : ""));
        }
    }
    if (pairs.empty()) {
        return;
    }
    if (const std::size_t unnamed = pairs.size() - std::min(pairs.size(), mostPairsNamed); unnamed > 0) {
        pairs.resize(mostPairsNamed);
        pairs.push_back(formatCount(unnamed, "more pair"));
    }
    findings.push_back({.kind = Finding::Kind::Close,
                        .text = fmt::format("Too close to call: {}.", fmt::join(pairs, "; ")),
                        .link = chartLink(group, first, "throughput")});
}

}  // namespace jsongauge::findings

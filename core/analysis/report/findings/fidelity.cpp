#include <fmt/format.h>

#include <algorithm>

#include "core/analysis/report/findings/rules.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/units.h"

namespace jsongauge::findings {
namespace {

/// Each completes "it …".
std::vector<std::string> shortcomingsOf(const Result& result) {
    std::vector<std::string> shortcomings;
    if (isLossy(result)) {
        shortcomings.emplace_back("changes the data");
    }
    if (const std::vector<std::string> skipped = skippedValidation(result); !skipped.empty()) {
        shortcomings.push_back(fmt::format("skips validation ({})", fmt::join(skipped, ", ")));
    }
    if (!result.engine.caveat.empty()) {
        shortcomings.push_back(fmt::format("has a caveat ({})", result.engine.caveat));
    }
    return shortcomings;
}

/// A long list that is all of a language's engines becomes "All 9 Go engines".
std::string namesOf(const std::vector<const Result*>& results, const Group& group) {
    constexpr std::size_t mostNamed = 4;
    const std::string& language = results.front()->engine.language;
    std::vector<const Result*> peers = rankedOf(group);
    std::erase_if(peers, [&](const Result* each) { return each->engine.language != language; });
    if (results.size() > mostNamed && !language.empty() && std::ranges::is_permutation(results, peers)) {
        return fmt::format("All {} {} engines", results.size(), language);
    }
    std::vector<std::string> series;
    std::ranges::transform(results, std::back_inserter(series), [](const Result* each) { return each->cell.series; });
    return fmt::to_string(fmt::join(series, ", "));
}

}  // namespace

void addFaithfulAlternative(const Group& group, Findings& findings) {
    const std::vector<const Result*> ranked = rankedOf(group);
    if (ranked.size() < 2 || shortcomingsOf(*ranked.front()).empty()) {
        return;
    }
    const Result& leader = *ranked.front();
    std::vector<const Result*> faithful;
    std::ranges::copy_if(ranked, std::back_inserter(faithful),
                         [](const Result* each) { return shortcomingsOf(*each).empty(); });
    const std::string opening = fmt::format("{} leads, but {}", leader.cell.series, listed(shortcomingsOf(leader)));
    if (faithful.empty()) {
        if (group.winner) {
            findings.push_back({.kind = Finding::Kind::DataChange,
                                .text = opening + "; none of those measured is exact and does all the work.",
                                .link = detailsLink(group, leader)});
        }
        return;
    }
    const Result& best = *faithful.front();
    const std::optional<Comparison> lead = compare(group, leader, best);
    if (!isFaster(lead)) {
        return;
    }
    const bool tied = faithful.size() > 1 && !isFaster(compare(group, best, *faithful[1]));
    findings.push_back(
        {.kind = Finding::Kind::DataChange,
         .text = fmt::format("{}. The fastest that is exact and does all the work is {}: {}, {} slower.", opening,
                             tied ? best.cell.series + " or " + faithful[1]->cell.series : best.cell.series,
                             speedOf(group, best), formatRatio(lead->speedup.median)),
         .link = detailsLink(group, leader)});
}

void addDataChanges(const Group& group, Findings& findings) {
    // One sentence serves all the engines that change the data in the same way.
    std::map<std::string, std::vector<const Result*>> resultsByReason;
    for (const Result& result : group.results) {
        if (result.differences.empty() &&
            (isLossy(result) || (result.outcome && result.outcome->verdict == Verdict::Wrong))) {
            resultsByReason[result.outcome->reason.text()].push_back(&result);
        }
    }
    for (const auto& [reason, results] : resultsByReason) {
        findings.push_back({.kind = Finding::Kind::DataChange,
                            .text = fmt::format("{} {} the data: {}.", namesOf(results, group),
                                                results.size() == 1 ? "changes" : "change", reason),
                            .link = detailsLink(group, *results.front())});
    }
}

}  // namespace jsongauge::findings

#include <fmt/core.h>

#include "core/analysis/report/decision/answer.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/limits.h"
#include "core/analysis/report/lookup.h"
#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"

namespace jsongauge {
namespace {

constexpr std::size_t mostGroupsQuoted = 3;

/// A server beside today's, in one group.
struct Showing {
    const Group* group = nullptr;
    const Result* result = nullptr;

    double speedup() const { return result->vsBaseline->speedup.median; }
    bool isCalled() const {
        return result->vsBaseline->call == Call::Faster || result->vsBaseline->call == Call::Slower;
    }
    const char* whyUncalled() const {
        return !result->vsBaseline->speedup.interval                                    ? "too early to call"
               : limitedByGenerator(*result) || limitedByGenerator(*baselineOf(*group)) ? "not known"
                                                                                        : "too close to call";
    }
    /// Of the requests, or in an open loop of the p99.
    double ratio() const { return group->comparedBy == metric::p99Ns ? 1 / speedup() : speedup(); }
};

std::string figuresOf(const Showing& showing) {
    return fmt::format("{}: {} against {}{}.", showing.group->name, findings::speedOf(*showing.group, *showing.result),
                       findings::speedOf(*showing.group, *baselineOf(*showing.group)),
                       showing.isCalled() ? "" : std::string(", ") + showing.whyUncalled());
}

std::string loadHeadlineOf(const std::vector<Showing>& showings, const Result& today) {
    const std::string candidate = titleOf(*showings.front().result);
    if (const Showing& only = showings.front();
        isOfMix(today.cell) && showings.size() == 1 && only.isCalled() && only.group->comparedBy != metric::p99Ns) {
        const Result& pick = *only.result;
        const bool sameWay = pick.cell[parameter::io] == today.cell[parameter::io] && pick.engine.id != today.engine.id;
        const Interval& span = *pick.vsBaseline->speedup.interval;
        return fmt::format("{} serves this mix {} as fast ({:.2f} to {:.2f})",
                           sameWay ? pick.engine.shownTitle() : candidate, formatRatio(only.speedup()), span.low,
                           span.high);
    }
    if (std::ranges::none_of(showings, &Showing::isCalled)) {
        return fmt::format("Under load, {} against {} is {}", candidate, titleOf(today),
                           showings.front().whyUncalled());
    }
    const auto [least, most] = std::ranges::minmax(showings, {}, &Showing::ratio);
    const std::string low = formatGain(least.ratio());
    const std::string high = formatGain(most.ratio());
    return fmt::format("Under load, {} has {} the {} of {}", candidate, low == high ? low : low + " to " + high,
                       least.group->comparedBy == metric::p99Ns ? "p99" : "throughput", titleOf(today));
}

Answer::Part repliesPart(const Result& pick, const Result& today) {
    const Outcome outcome = pick.outcome.value_or(Outcome());
    Answer::Part part{"Your data",
                      {outcome.verdict == Verdict::Exact ? "Every value that was checked came through unchanged."
                       : isLossy(pick)                   ? fmt::format("{} changes values: {}.",
                                                     isLossy(today) ? "Like today's, it" : "It", outcome.reason.text())
                                                         : "It is unverified: " + outcome.reason.text() + "."}};
    std::vector<std::string> skips = pick.skips;
    std::erase_if(skips, [&](const std::string& work) { return std::ranges::count(today.skips, work) > 0; });
    if (!skips.empty()) {
        part.sentences.push_back("Unlike today's: " + joined(skips, ", ") + ".");
    }
    return part;
}

std::string mixCaveat(const Report& report, const Result& pick) {
    return fmt::format("{}{}.", formatCount(pick.load()->countsByRoute.size(), "route"),
                       pick.engine.id.empty()                ? ""
                       : !goTypeOf(report.plan).name.empty() ? ", with your own types"
                       : pick.cell.is(Model::Typed)          ? ", each with structs inferred from its payloads"
                                                             : ", with generic values");
}

/// Another engine comes before another way of calling today's.
std::pair<bool, double> meritOf(const std::vector<Showing>& showings, const Result& today) {
    double logSum = 0;
    for (const Showing& each : showings) {
        logSum += std::log(each.speedup());
    }
    return {showings.front().result->engine.id != today.engine.id, logSum / static_cast<double>(showings.size())};
}

}  // namespace

std::optional<Answer> answerUnderLoad(const Report& report) {
    const Result* today = report.groups.empty() ? nullptr : baselineOf(report.groups.front());
    std::map<std::string, std::vector<Showing>> bySeries;
    std::vector<Showing> all;
    for (const Group& group : report.groups) {
        // Another HTTP stack has a baseline of its own.
        if (today == nullptr || baselineOf(group) == nullptr || baselineOf(group)->cell.series != today->cell.series) {
            continue;
        }
        for (const Result& result : group.results) {
            if (result.vsBaseline && result.throughput) {
                bySeries[result.cell.series].push_back(all.emplace_back(Showing{&group, &result}));
            }
        }
    }
    if (all.empty()) {
        return std::nullopt;
    }
    const auto& [series, showings] =
        *std::ranges::max_element(bySeries, {}, [&](const auto& entry) { return meritOf(entry.second, *today); });
    Answer answer{.headline = loadHeadlineOf(showings, *today),
                  .parts = {{"Against today"}},
                  .gist = series + ", " + formatGain(showings.front().ratio()),
                  .current = today->cell.series,
                  .pick = series};
    std::ranges::transform(std::span(showings).first(std::min(showings.size(), mostGroupsQuoted)),
                           std::back_inserter(answer.parts.front().sentences), figuresOf);
    if (const Result& pick = *showings.front().result; isOfMix(pick.cell)) {
        answer.parts.front().title = "Against " + titleOf(*today);
        answer.parts.push_back(repliesPart(pick, *today));
        answer.caveats.push_back(mixCaveat(report, pick));
    }
    if (today->cell.heapBytes() > 0) {
        answer.caveats.push_back(heapCaveat(report));
    }
    if (searchedForRates(report) && report.sweeps().size() == 1) {
        answer.headline = describeSweep(report.sweeps().front(), report.sweeps().front().p99LimitNs);
        // The steps of a search overload the servers on purpose, so their ratios say nothing.
        answer.parts.erase(answer.parts.begin());
        return answer;
    }
    const Showing worst = std::ranges::min(all, {}, &Showing::speedup);
    if (worst.result->cell.series != series || showings.size() > mostGroupsQuoted) {
        answer.parts.push_back(
            {"Worst case",
             {fmt::format("{}: {}.", titleOf(*worst.result), formatGain(worst.ratio())), figuresOf(worst)}});
    }
    for (const Finding& finding : worst.group->findings) {
        if (finding.kind == Finding::Kind::Writes || finding.kind == Finding::Kind::Cause) {
            answer.parts.push_back({"Why", {finding.gist.empty() ? finding.text : finding.gist}});
            break;
        }
    }
    if (limitedByGenerator(*today) ||
        std::ranges::any_of(showings, [](const Showing& each) { return limitedByGenerator(*each.result); })) {
        answer.doubt = "The load generator was the limit; a larger payload or fewer server cores would settle it.";
    } else if (std::ranges::none_of(showings, &Showing::isCalled) &&
               showings.front().result->vsBaseline->call != Call::Same) {
        answer.doubt = "More rounds would settle it.";
    }
    return answer;
}

}  // namespace jsongauge

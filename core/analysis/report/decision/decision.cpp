#include "core/analysis/report/decision/decision.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/analysis/report/decision/totals.h"
#include "core/analysis/report/lookup.h"
#include "core/analysis/report/words.h"
#include "core/analysis/stats/standings.h"

namespace jsongauge {
namespace {

/// A rival is in doubt while it may be this much faster than the pick. It lies past a tie, so that rounds can end.
constexpr double worthAnotherLook = tieWithin * tieWithin;

using Results = std::vector<const Result*>;

/// The groups of one model, kind of I/O and number of threads in which the language has, or may yet get, a figure.
Work workIn(const Report& report, const std::string& language) {
    const auto* plan = std::get_if<CodecPlan>(&report.plan);
    const auto settingOf = [&](std::size_t group) {
        const Cell& cell = report.groups[group].results.front().cell;
        return std::tie(cell[parameter::model], cell[parameter::io], cell[parameter::threads]);
    };
    Work work;
    for (std::size_t index = 0; index < report.groups.size(); ++index) {
        const std::vector<Result>& results = report.groups[index].results;
        const std::optional<CorpusInfo>& corpus = report.groups[index].corpus;
        const double weight = plan != nullptr && corpus
                                  ? plan->weightOf(*corpus, results.front().cell.get<Op>().value_or(Op::Decode))
                                  : 1;
        const bool counts = std::ranges::any_of(results, [&](const Result& each) {
            return each.engine.language == language &&
                   (!each.outcome || !each.costByRound.empty() || each.outcome == notReached());
        });
        if (counts && weight > 0 && (work.empty() || settingOf(index) == settingOf(work.front().first))) {
            work.emplace_back(index, weight);
        }
    }
    return work;
}

class Decider {
public:
    Decider(const Report& report, const std::string& language)
        : report_(report), decision_{.language = language, .work = workIn(report, language)} {
        for (const auto& [group, weight] : decision_.work) {
            for (const Result& result : report.groups[group].results) {
                // An engine that is named again is no second choice.
                if (result.engine.language == language && result.cell.series == result.engine.id) {
                    results_[result.cell.series].push_back(&result);
                }
            }
        }
        Method method = *report.method();
        method.claims = method.claims == Claims::None ? Claims::BaselineAndWinner : method.claims;
        rule_ = ErrorShares(method).ruleFor(results_.size());
    }

    std::optional<Decision> decide() && {
        if (!chooseCurrent()) {
            return std::nullopt;
        }
        std::ranges::transform(results_, std::back_inserter(decision_.candidates),
                               [&](const auto& entry) { return candidateOf(entry.first); });
        std::ranges::stable_sort(decision_.candidates, std::greater(),
                                 [](const Candidate& each) { return each.speedup ? each.speedup->median : 0; });
        // Only a question is answered with its one engine.
        if (!isQuestion(report_.plan) && (decision_.candidates.size() < 2 || !decision_.candidates[1].speedup)) {
            return std::nullopt;
        }
        choosePick();
        findDoubts();
        return std::move(decision_);
    }

private:
    const EngineInfo& engineOf(const std::string& series) const { return results_.at(series).front()->engine; }
    bool isStandard(const std::string& series) const { return engineOf(series).standardLibrary.value_or(false); }
    /// Among codecs that are tied: no change comes first, and then no dependency.
    int preferenceFor(const Candidate& each) const {
        return each.series == decision_.current ? 2 : isStandard(each.series) ? 1 : 0;
    }

    std::optional<Comparison> compare(const std::string& subject, const std::string& reference) const {
        return compareTotals(report_, decision_.work, subject, reference, rule_);
    }

    /// The baseline, or else what its language's programs most likely use.
    bool chooseCurrent() {
        std::optional<std::tuple<bool, bool, bool, int>> best;
        for (const auto& [series, results] : results_) {
            const EngineInfo& engine = engineOf(series);
            const std::tuple claim(results.front()->cell.baseline, engine.usual, isStandard(series), -engine.order);
            if (claim > best && compare(series, series)) {
                best = claim;
                decision_.current = series;
            }
        }
        return best.has_value();
    }

    std::set<std::string> skipsOf(const std::string& series, Op op) const {
        const Results& results = results_.at(series);
        const auto found = std::ranges::find_if(results, [&](const Result* each) { return each->cell.is(op); });
        return found == results.end() ? std::set<std::string>()
                                      : std::set((*found)->skips.begin(), (*found)->skips.end());
    }

    /// Where a language has no standard library, its users cannot count on what most other encoders leave out.
    bool isCommonlySkipped(const std::string& work) const {
        const auto skips = [&](const auto& entry) { return skipsOf(entry.first, Op::Encode).contains(work); };
        return std::ranges::none_of(results_, [&](const auto& entry) { return isStandard(entry.first); }) &&
               2 * std::ranges::count_if(results_, skips) >= std::ssize(results_);
    }

    std::string newSkipsOf(const std::string& series, Op op) const {
        std::vector<std::string> skips;
        std::ranges::set_difference(skipsOf(series, op), skipsOf(decision_.current, op), std::back_inserter(skips));
        std::erase_if(skips, [&](const std::string& work) { return op == Op::Encode && isCommonlySkipped(work); });
        return joined(std::move(skips), ", ");
    }

    /// With the gravest thing that it does worse than the current codec.
    Candidate candidateOf(const std::string& series) const {
        Candidate candidate{.series = series};
        const auto object = [&](Cause cause, const std::string& detail) {
            if (!detail.empty() && cause < candidate.cause.value_or(Cause::Slower)) {
                candidate.cause = cause;
                candidate.detail = detail;
            }
        };
        for (const Result* result : results_.at(series)) {
            const Result& today = **std::ranges::find(results_.at(decision_.current), result->cell.group,
                                                      [](const Result* each) { return each->cell.group; });
            const Outcome outcome = result->outcome.value_or(Outcome());
            if (!allowsFigure(outcome.verdict)) {
                const bool tried = outcome.verdict != Verdict::Unsupported && outcome.verdict != Verdict::Skipped;
                object(tried ? Cause::Failed : Cause::Unsupported,
                       joined({tried ? result->cell[parameter::corpus] : "", outcome.reason.text()}, ": "));
            }
            object(Cause::Caveat, result->engine.caveat == today.engine.caveat ? "" : result->engine.caveat);
            object(Cause::ChangesData,
                   isLossy(*result) && result->outcome != today.outcome ? outcome.reason.text() : "");
            object(Cause::ChangesData, result->differences.empty() ? "" : differenceText(result->differences.front()));
        }
        object(Cause::SkipsChecks, newSkipsOf(series, Op::Decode));
        object(Cause::ChangesOutput, newSkipsOf(series, Op::Encode));
        if (const std::optional<Comparison> total = compare(series, decision_.current)) {
            candidate.speedup = total->speedup;
        } else {
            object(Cause::Unsupported, "it has no figure yet");
        }
        if (series == decision_.current) {
            candidate = {.series = series, .speedup = Estimate{1, Interval{1, 1}}};
        }
        return candidate;
    }

    void choosePick() {
        std::vector<Candidate>& all = decision_.candidates;
        const Candidate* pick = &*std::ranges::find_if_not(all, &Candidate::isRuledOut);
        const double fastest = pick->speedup->median;
        for (const Candidate& each : all) {
            const bool isWorthIt =
                each.series == decision_.current || (each.speedup && each.speedup->median > tieWithin);
            if (!each.isRuledOut() && isWorthIt && each.speedup->median * tieWithin >= fastest &&
                preferenceFor(each) > preferenceFor(*pick)) {
                pick = &each;
            }
        }
        decision_.pick = pick->series;
        for (Candidate& each : all) {
            if (&each == pick || !each.speedup) {
                continue;
            }
            const double ratio = each.speedup->median / pick->speedup->median;
            each.tied = std::max(ratio, 1 / ratio) <= tieWithin;
            each.cause = each.cause.value_or(ratio < 1                           ? Cause::Slower
                                             : pick->series == decision_.current ? Cause::SmallGain
                                                                                 : Cause::Dependency);
            if (decision_.withoutDependency.empty() && !isStandard(pick->series) && isStandard(each.series) &&
                each.cause >= Cause::ChangesOutput) {
                decision_.withoutDependency = each.series;
            }
        }
    }

    void findDoubts() {
        const Candidate& pick = decision_.candidate(decision_.pick);
        for (const Candidate& each : decision_.candidates) {
            if (&each == &pick || each.isRuledOut()) {
                continue;
            }
            // The two may not share a round yet, though each shares one with the current codec.
            const Comparison lead = compare(each.series, pick.series).value_or(Comparison{.speedup = {1}});
            // To beat one that is preferred, the pick has to be faster for certain.
            const double limit = preferenceFor(each) > preferenceFor(pick) ? 1 : worthAnotherLook;
            if (!lead.speedup.interval) {
                decision_.doubts.push_back({each.series, lead.speedup, roundsForInterval(rule_)});
            } else if (lead.speedup.interval->high > limit) {
                // An interval narrows with the root of the rounds.
                const double excess = std::log(lead.speedup.interval->high / lead.speedup.median) /
                                      std::max(std::log(limit / lead.speedup.median), std::log(tieWithin) / 2);
                const double rounds = std::clamp(lead.rounds * (excess * excess - 1), 2.0, 10.0 * lead.rounds);
                decision_.doubts.push_back({each.series, lead.speedup, static_cast<int>(std::ceil(rounds))});
            }
        }
        std::ranges::stable_sort(decision_.doubts, std::greater(), &Doubt::rounds);
    }

    const Report& report_;
    Decision decision_;
    std::map<std::string, Results> results_;
    Rule rule_;
};

}  // namespace

const Candidate& Decision::candidate(const std::string& series) const {
    return *std::ranges::find(candidates, series, &Candidate::series);
}

std::optional<Decision> decide(const Report& report, const std::string& language) {
    return language.empty() ? std::nullopt : Decider(report, language).decide();
}

std::optional<Decision> decide(const Report& report) {
    if (report.groups.empty()) {
        return std::nullopt;
    }
    const std::vector<Result>& results = report.groups.front().results;
    const auto baseline = std::ranges::find_if(results, [](const Result& each) { return each.cell.baseline; });
    return baseline == results.end() ? std::nullopt : decide(report, baseline->engine.language);
}

}  // namespace jsongauge

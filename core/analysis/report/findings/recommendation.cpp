#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/analysis/report/findings/rules.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/units.h"
#include "core/analysis/stats/paired.h"

namespace jsongauge::findings {
namespace {

/// One series over all the groups of its language.
struct Candidate {
    std::string series;
    const EngineInfo* engine = nullptr;
    bool lossy = false;
    bool skipsValidation = false;
    bool hasCaveat = false;
    /// What its encoder leaves out, and that of its language's standard library does not.
    std::set<std::string> skippedEncoding;
    /// The sum of the logarithms of its costs.
    double logCost = 0;

    /// Speed decides only among those that treat the data equally well.
    auto flaws() const { return std::tuple(hasCaveat, lossy, skipsValidation, !skippedEncoding.empty()); }
    bool isStandard() const { return engine->standardLibrary.value_or(false); }
};

bool wentWrong(const Result& result) {
    return shirks(result) ||
           (result.outcome && !allowsFigure(result.outcome->verdict) &&
            result.outcome->verdict != Verdict::Unsupported && result.outcome->verdict != Verdict::Skipped);
}

/// The engines of one language that have a figure in every group in which any of them has one, and went wrong in
/// none.
class Field {
public:
    Field(const Report& report, const std::string& language) {
        std::map<std::string, std::vector<const Result*>> resultsBySeries;
        std::set<std::string> faulty;
        for (const Group& group : report.groups) {
            for (const Result& result : group.results) {
                if (wentWrong(result)) {
                    faulty.insert(result.cell.series);
                }
            }
            for (const Result* result : group.paired ? rankedOf(group) : std::vector<const Result*>()) {
                // An engine that is named again is no second choice.
                if (result->engine.language == language && result->cell.series.find('#') == std::string::npos) {
                    resultsBySeries[result->cell.series].push_back(result);
                    if (groups_.empty() || groups_.back() != &group) {
                        groups_.push_back(&group);
                    }
                }
            }
        }
        for (const auto& [series, results] : resultsBySeries) {
            if (results.size() == groups_.size() && !faulty.contains(series)) {
                candidates_.push_back(candidateOf(results));
            }
        }
        // What not even the standard library does, its users do not expect.
        const auto standard = std::ranges::min_element(candidates_, {}, [](const Candidate& each) {
            return std::tuple(!each.isStandard(), each.skippedEncoding.size());
        });
        if (standard != candidates_.end()) {
            std::set<std::string> usual = standard->skippedEncoding;
            // Without one, nor do they expect what most codecs leave out.
            std::map<std::string, std::size_t> skippers;
            for (const Candidate& candidate : candidates_) {
                for (const std::string& work : candidate.skippedEncoding) {
                    if (!standard->isStandard() && ++skippers[work] * 2 > candidates_.size()) {
                        usual.insert(work);
                    }
                }
            }
            for (Candidate& candidate : candidates_) {
                std::erase_if(candidate.skippedEncoding, [&](const std::string& work) { return usual.contains(work); });
            }
        }
        std::ranges::sort(candidates_, {}, &Candidate::logCost);
    }

    /// The fastest first.
    const std::vector<Candidate>& candidates() const { return candidates_; }
    const std::vector<const Group*>& groups() const { return groups_; }

    /// The geometric mean of the speed-ups. All of a run's intervals hold together, so their ends combine likewise.
    std::optional<Estimate> speedup(const Candidate& subject, const Candidate& reference) const {
        Estimate mean{.median = 1, .interval = Interval{1, 1}};
        const double weight = 1.0 / static_cast<double>(groups_.size());
        for (const Group* group : groups_) {
            const auto comparison =
                compare(*group, *measuredIn(*group, subject.series), *measuredIn(*group, reference.series));
            if (!comparison || !comparison->speedup.interval) {
                return std::nullopt;
            }
            mean.median *= std::pow(comparison->speedup.median, weight);
            mean.interval->low *= std::pow(comparison->speedup.interval->low, weight);
            mean.interval->high *= std::pow(comparison->speedup.interval->high, weight);
        }
        return mean;
    }

    /// By how much, where that is resolved and more than would count as the same.
    std::optional<double> lead(const Candidate& subject, const Candidate& reference) const {
        const std::optional<Estimate> mean = speedup(subject, reference);
        return mean && callFor(*mean->interval, groups_.front()->rule) == Call::Faster ? std::optional(mean->median)
                                                                                       : std::nullopt;
    }

private:
    static Candidate candidateOf(const std::vector<const Result*>& results) {
        Candidate candidate{.series = results.front()->cell.series, .engine = &results.front()->engine};
        for (const Result* result : results) {
            candidate.lossy |= isLossy(*result);
            candidate.skipsValidation |= !skippedValidation(*result).empty();
            if (result->cell.is(Op::Encode)) {
                candidate.skippedEncoding.insert(result->skips.begin(), result->skips.end());
            }
            candidate.hasCaveat |= !result->engine.caveat.empty();
            const bool byP99 = result->load() && result->load()->roundP99Ns;
            candidate.logCost += std::log((byP99 ? result->load()->roundP99Ns : result->nsPerOp)->median);
        }
        return candidate;
    }

    std::vector<const Group*> groups_;
    std::vector<Candidate> candidates_;
};

/// The flaws that `other` does not share. Each completes "it …".
std::string flawsOf(const Candidate& candidate, const Candidate& other = {}) {
    return listed({candidate.hasCaveat && !other.hasCaveat ? "has a caveat" : "",
                   candidate.lossy && !other.lossy ? "changes the data" : "",
                   candidate.skipsValidation && !other.skipsValidation ? "skips validation" : "",
                   candidate.skippedEncoding.empty() || !other.skippedEncoding.empty()
                       ? ""
                       : fmt::format("does less when it encodes ({})", fmt::join(candidate.skippedEncoding, ", "))});
}

std::string dependencySentence(const Field& field, const Candidate& choice) {
    if (!choice.engine->standardLibrary) {
        return "";
    }
    if (choice.isStandard()) {
        return " It needs no outside dependency.";
    }
    const auto standard = std::ranges::find_if(field.candidates(), &Candidate::isStandard);
    const auto lead = standard == field.candidates().end() ? std::nullopt : field.lead(choice, *standard);
    return fmt::format(" It needs an outside dependency{}.",
                       lead ? fmt::format("; without one, {} is {} slower", standard->series, formatRatio(*lead)) : "");
}

/// Completes "use X: …". `peers` are those with the same flaws as the choice, and `tied` those of them that none
/// beats.
std::string reasonFor(const Field& field, const Candidate& choice, const std::vector<Candidate>& peers,
                      std::vector<std::string> tied) {
    const std::string overall = field.groups().size() > 1 ? " overall" : "";
    std::erase(tied, choice.series);
    if (!tied.empty()) {
        return fmt::format("it shares the lead{} with {}", overall, listed(tied));
    }
    for (const Candidate& peer : peers) {
        if (const std::optional<double> lead = field.lead(choice, peer)) {
            return fmt::format("it is {} faster{} than {}{}", formatRatio(*lead), overall, peer.series,
                               couldBeLayout(*lead) ? ", though a relink could erase that" : "");
        }
    }
    if (peers.size() > 1) {
        return "it leads, though the rounds vary too much to be sure";
    }
    return field.candidates().size() > 1 ? "no other treats the data as well" : "no other was measured throughout";
}

void recommend(const Field& field, const std::string& language, Findings& findings) {
    if (field.candidates().empty()) {
        return;
    }
    const auto leastFlaws = std::ranges::min(field.candidates(), {}, &Candidate::flaws).flaws();
    std::vector<Candidate> peers = field.candidates();
    std::erase_if(peers, [&](const Candidate& each) { return each.flaws() != leastFlaws; });

    const Candidate* choice = &peers.front();
    std::vector<std::string> tied;
    for (const Candidate& peer : peers) {
        if (!field.speedup(peers.front(), peer)) {
            return;
        }
        if (std::ranges::none_of(peers, [&](const Candidate& other) { return field.lead(other, peer).has_value(); })) {
            tied.push_back(peer.series);
            // A dependency has to earn its place.
            choice = peer.isStandard() && !choice->isStandard() ? &peer : choice;
        }
    }
    // No advice is better than one that noise alone keeps from being overturned.
    if (const double gap = field.speedup(peers.front(), *choice)->median; gap > clearGap) {
        findings.push_back({.kind = Finding::Kind::Doubt,
                            .text = fmt::format("For {}, no advice yet: {} looks {} faster than {}, but the rounds "
                                                "vary too much to be sure. More rounds would tell.",
                                                language, peers.front().series, formatRatio(gap), choice->series),
                            .link = chartLink(*field.groups().front(), peers.front().series)});
        return;
    }
    std::erase_if(tied, [&](const std::string& series) {
        return field.speedup(peers.front(), *std::ranges::find(peers, series, &Candidate::series))->median > clearGap;
    });
    std::string text =
        fmt::format("For {}, use {}: {}.", language, choice->series, reasonFor(field, *choice, peers, tied));
    if (const std::string flaws = flawsOf(*choice); !flaws.empty()) {
        text += fmt::format(" It {}, and no {} engine that was measured throughout does better.", flaws, language);
    }
    text += dependencySentence(field, *choice);
    const Candidate& fastest = field.candidates().front();
    if (const std::optional<double> lead = field.lead(fastest, *choice); lead && fastest.flaws() != leastFlaws) {
        text += fmt::format(" {} is {} faster, but {}.", fastest.series, formatRatio(*lead), flawsOf(fastest, *choice));
    }
    findings.push_back(
        {.kind = Finding::Kind::Recommendation,
         .text = text,
         .link = detailsLink(*field.groups().front(), *measuredIn(*field.groups().front(), choice->series))});
}

}  // namespace

void addRecommendations(const Report& report, Findings& findings) {
    if (report.summary.state != RunState::Complete) {
        return;
    }
    std::set<std::string> done{""};
    for (const EngineInfo& engine : report.engines) {
        if (done.insert(engine.language).second) {
            recommend(Field(report, engine.language), engine.language, findings);
        }
    }
}

}  // namespace jsongauge::findings

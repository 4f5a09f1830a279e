#include "core/analysis/report/decision/answer.h"

#include <fmt/core.h>

#include <set>

#include "core/analysis/report/decision/totals.h"
#include "core/analysis/report/languages.h"
#include "core/analysis/report/lookup.h"
#include "core/analysis/report/notices.h"
#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"

namespace jsongauge {
namespace {

/// Of the bytes that the current codec allocates.
constexpr double memoryWorthSaying = 1.5;

/// Of the time of today's codec or the pick.
constexpr double collectorWorthSaying = 0.15;

const char* gerundOf(Op op) {
    return op == Op::Decode ? "decoding" : "encoding";
}

class Wording {
public:
    Wording(const Report& report, const Decision& decision) : report_(report), decision_(decision) {
        for (const auto& [group, weight] : decision.work) {
            const std::optional<CorpusInfo>& corpus = report.groups[group].corpus;
            const bool isRoute = corpus && corpus->route;
            files_.insert(isRoute ? corpus->route->name : report.groups[group].results.front().cell[parameter::corpus]);
            onlyRoutes_ = onlyRoutes_ && isRoute;
        }
    }

    Answer answer() const {
        const double collecting = collectorShare();
        Answer answer{.headline = headline(),
                      .parts = {gainPart(), dataPart()},
                      .doubt = doubt(),
                      .caveats = caveats(collecting),
                      .dependsOnHeap = collecting >= collectorWorthSaying,
                      .language = decision_.language,
                      .gist = !stays()       ? decision_.pick + ", " + formatGain(decision_.gain().median)
                              : hasStandIn() ? decision_.pick
                                             : "keep " + decision_.pick,
                      .current = decision_.current,
                      .pick = decision_.pick};
        std::erase_if(answer.parts, [](const Answer::Part& part) { return part.sentences.empty(); });
        // Engines that lose for one reason share a part, which the fastest of them leads.
        std::vector<const Candidate*> losers;
        for (const Candidate& each : decision_.candidates) {
            if (decision_.isPassedOver(each) && (each.cause != Cause::Unsupported || leadsSomewhere(each.series))) {
                losers.push_back(&each);
            }
        }
        while (!losers.empty()) {
            const Candidate& first = *losers.front();
            std::vector<std::string> alike;
            std::erase_if(losers, [&](const Candidate* each) {
                const bool same = each->cause == first.cause && each->detail == first.detail;
                alike.push_back(same && each != &first ? title(each->series) : "");
                return same;
            });
            answer.parts.push_back({"Why not " + title(first.series), {reasonAgainst(report_, decision_, first)}});
            if (const std::string others = listed(alike); !others.empty()) {
                answer.parts.back().sentences.push_back("Likewise " + others + ".");
            }
        }
        return answer;
    }

private:
    bool stays() const { return decision_.pick == decision_.current; }
    const Result& resultIn(std::size_t group, const std::string& series) const {
        return *resultOf(report_.groups[group], series);
    }
    const Result& firstOf(const std::string& series) const { return resultIn(decision_.work.front().first, series); }
    std::string title(const std::string& series) const { return titleOf(firstOf(series)); }
    bool isUsedToday() const { return isQuestion(report_.plan) && firstOf(decision_.current).cell.baseline; }
    bool hasStandIn() const { return isQuestion(report_.plan) && !isUsedToday(); }
    std::string today() const { return isUsedToday() ? "what you use today" : title(decision_.current); }

    /// Whether it has a figure that beats the pick's, though it cannot do all the work.
    bool leadsSomewhere(const std::string& series) const {
        return std::ranges::any_of(decision_.work, [&](const auto& entry) {
            const std::optional<Estimate>& theirs = resultIn(entry.first, series).throughput;
            const std::optional<Estimate>& ours = resultIn(entry.first, decision_.pick).throughput;
            return theirs && ours && theirs->median > ours->median && report_.summary.state != RunState::Running;
        });
    }

    /// Such as " at decoding", where that is all that counts.
    std::string scope() const {
        const Op first = opOf(decision_.work.front().first);
        const auto differs = [&](const auto& entry) { return opOf(entry.first) != first; };
        return std::ranges::any_of(decision_.work, differs) ? "" : std::string(" at ") + gerundOf(first);
    }

    std::string headline() const {
        const std::string pick = title(decision_.pick);
        const std::string gain =
            fmt::format("{} as fast as {}{}", formatGain(decision_.gain().median), today(), scope());
        const std::vector<Doubt>& doubts = decision_.doubts;
        if (!doubts.empty() && report_.summary.state == RunState::Running) {
            return stays() ? "So far, nothing beats " + today() : fmt::format("So far, {} leads: about {}", pick, gain);
        }
        if (std::ranges::any_of(doubts, [](const Doubt& each) { return !each.speedup.interval; })) {
            return fmt::format("No answer yet: {} leads, but the rounds are too few", pick);
        }
        if (std::ranges::count(doubts, decision_.current, &Doubt::series) > 0) {
            return fmt::format("No answer yet: {} may be no faster than {}", pick, today());
        }
        if (!stays()) {
            return fmt::format("Use {}: {}", pick, gain);
        }
        const Candidate& fastest = decision_.candidates.front();
        const bool mayGain = !doubts.empty() || std::ranges::any_of(decision_.candidates, [](const Candidate& each) {
            return !each.isRuledOut() && each.speedup->interval && each.speedup->interval->high > tieWithin;
        });
        return fmt::format("{} {}: {}{}", hasStandIn() ? "Use" : "Stay with", pick,
                           decision_.candidates.size() == 1        ? "it is the only codec here"
                           : rival() == nullptr                    ? "no other codec could be measured"
                           : fastest.isRuledOut() && !fastest.tied ? "what is faster treats your data differently"
                           : mayGain                               ? "nothing is clearly faster"
                                                                   : "nothing is over 5% faster",
                           rival() == nullptr || fastest.isRuledOut() ? "" : scope());
    }

    /// The fastest beside the pick, or null.
    const Candidate* rival() const {
        const auto found = std::ranges::find_if(decision_.candidates,
                                                [](const Candidate& each) { return each.cause && each.speedup; });
        return found == decision_.candidates.end() ? nullptr : &*found;
    }

    double gainIn(const Work& work) const {
        return compareTotals(report_, work, decision_.pick, decision_.current, {.test = report_.method()->test})
            ->speedup.median;
    }

    Op opOf(std::size_t group) const { return resultIn(group, decision_.pick).cell.get<Op>().value_or(Op::Decode); }

    Answer::Part gainPart() const {
        const std::string files = files_.size() == 1
                                      ? "on " + *files_.begin()
                                      : fmt::format("over your {} {}", files_.size(), onlyRoutes_ ? "routes" : "files");
        const auto span = [](const Estimate& gain) {
            return gain.interval ? formatGain(gain.interval->low) + " to " + formatGain(gain.interval->high)
                                 : "About " + formatGain(gain.median);
        };
        if (stays()) {
            // One that is passed over has a part of its own.
            return rival() == nullptr || decision_.isPassedOver(*rival())
                       ? Answer::Part()
                       : Answer::Part{"The fastest other",
                                      {fmt::format("{}: {} as fast {}.", title(rival()->series),
                                                   span(*rival()->speedup), files)}};
        }
        Answer::Part part{"Gain", {fmt::format("{} {}.", span(decision_.gain()), files)}};
        std::map<Op, Work> byOp;
        for (const auto& entry : decision_.work) {
            byOp[opOf(entry.first)].push_back(entry);
        }
        if (byOp.size() > 1) {
            part.sentences.push_back(fmt::format("Decoding {}, encoding {}.", formatGain(gainIn(byOp[Op::Decode])),
                                                 formatGain(gainIn(byOp[Op::Encode]))));
        }
        if (files_.size() > 1) {
            const auto worst = std::ranges::min(decision_.work, {}, [&](const auto& each) { return gainIn({each}); });
            part.sentences.push_back(fmt::format("At worst {} ({} {}).", formatGain(gainIn({worst})),
                                                 gerundOf(opOf(worst.first)),
                                                 resultIn(worst.first, decision_.pick).cell[parameter::corpus]));
        }
        return part;
    }

    Answer::Part dataPart() const {
        std::string changes;
        std::vector<std::string> skips;
        bool mends = false;
        bool unchecked = false;
        double ourBytes = 0;
        double theirBytes = 0;
        for (const auto& [group, weight] : decision_.work) {
            const Result& ours = resultIn(group, decision_.pick);
            const Result& theirs = resultIn(group, decision_.current);
            changes = changes.empty() && isLossy(ours) ? ours.outcome->reason.text() : changes;
            unchecked = unchecked || (ours.outcome && ours.outcome->verdict == Verdict::Unverified);
            mends = mends || (isLossy(theirs) && !isLossy(ours));
            std::ranges::copy_if(ours.skips, std::back_inserter(skips), [&](const std::string& work) {
                return std::ranges::count(theirs.skips, work) + std::ranges::count(skips, work) == 0;
            });
            if (ours.figure(metric::bytesPerOp) && theirs.figure(metric::bytesPerOp)) {
                ourBytes += weight * *ours.figure(metric::bytesPerOp);
                theirBytes += weight * *theirs.figure(metric::bytesPerOp);
            }
        }
        Answer::Part part{
            stays() ? "Your data" : "Your data, and the cost",
            {!changes.empty() ? fmt::format("{} changes values: {}.", stays() ? "It" : "As today, it", changes)
             : unchecked      ? "Its values could not be checked."
             : mends          ? "It keeps values that change today."
                              : "Every value comes through unchanged."}};
        if (!skips.empty()) {
            part.sentences.push_back(fmt::format("Its output can differ: {}.", joined(skips, ", ")));
        }
        if (!stays()) {
            std::ranges::move(costs(), std::back_inserter(part.sentences));
        }
        if (theirBytes > 0 && ourBytes > memoryWorthSaying * theirBytes) {
            part.sentences.push_back(fmt::format("It allocates {} the bytes.", formatGain(ourBytes / theirBytes)));
        }
        return part;
    }

    std::vector<std::string> costs() const {
        const EngineInfo& engine = firstOf(decision_.pick).engine;
        std::vector<std::string> sentences;
        if (engine.standardLibrary.value_or(false)) {
            sentences.emplace_back("It is no outside dependency.");
        } else if (const std::string& standard = decision_.withoutDependency; !standard.empty()) {
            const Candidate& best = decision_.candidate(standard);
            const bool hadRivals = std::ranges::any_of(decision_.candidates, [&](const Candidate& each) {
                return each.series != decision_.current && firstOf(each.series).engine.standardLibrary.value_or(false);
            });
            sentences.push_back(!hadRivals ? "It is a dependency."
                                : best.speedup->median <= tieWithin
                                    ? "It is a dependency; without one, nothing gains."
                                    : fmt::format("It is a dependency. Without one: {}, {}{}.", title(standard),
                                                  formatGain(best.speedup->median),
                                                  best.isRuledOut() ? ", with other output" : ""));
        }
        if (!engine.needs.empty()) {
            sentences.push_back("It needs " + engine.needs + ".");
        }
        return sentences;
    }

    std::string doubt() const {
        if (decision_.doubts.empty()) {
            return {};
        }
        const Doubt& first = decision_.doubts.front();
        if (!first.speedup.interval) {
            return fmt::format("An answer takes at least {}.", formatCount(first.rounds, "round"));
        }
        return fmt::format("{} could still be {} faster than {}; about {} would settle that.", title(first.series),
                           formatPercent(std::max(first.speedup.interval->high - 1, 0.01)), title(decision_.pick),
                           formatCount(first.rounds, "more round"));
    }

    /// Zero where a heap was held, or there is no gain for one to change.
    double collectorShare() const {
        double most = 0;
        for (const std::string& series : {decision_.current, decision_.pick}) {
            double time = 0;
            double collecting = 0;
            for (const auto& [group, weight] : decision_.work) {
                if (const Result& result = resultIn(group, series);
                    result.cpu && result.nsPerOp && result.engine.holdsHeap) {
                    time += weight * result.nsPerOp->median;
                    collecting += weight * result.nsPerOp->median * static_cast<double>(result.cpu->collectorSamples) /
                                  static_cast<double>(result.cpu->samples);
                }
            }
            most = std::max(most, time > 0 ? collecting / time : 0);
        }
        return heapOf(report_.plan) > 0 || rival() == nullptr ? 0 : most;
    }

    std::vector<std::string> caveats(double collecting) const {
        std::vector<std::string> sentences;
        for (const Result& result : report_.groups[decision_.work.front().first].results) {
            if (result.cell.baseline && result.engine.language == decision_.language &&
                result.cell.series != decision_.current) {
                sentences.push_back(fmt::format("{} cannot be compared ({}), so {} stands in.", titleOf(result),
                                                decision_.candidate(result.cell.series).detail,
                                                title(decision_.current)));
            }
        }
        for (const auto& [group, weight] : decision_.work) {
            if (const std::string fit = poorFitOf(report_.groups[group]);
                !fit.empty() && std::ranges::count(sentences, fit) == 0) {
                sentences.push_back(fit);
            }
            if (const std::optional<CorpusInfo>& corpus = report_.groups[group].corpus;
                corpus && corpus->compiledLevels && std::ranges::count(sentences, describeCut(*corpus)) == 0) {
                sentences.push_back(describeCut(*corpus));
            }
        }
        std::vector<std::string> weights;
        weights.reserve(decision_.work.size());
        for (const auto& [group, weight] : decision_.work) {
            weights.push_back(weight == 1 || (report_.groups[group].corpus && report_.groups[group].corpus->route)
                                  ? ""
                                  : fmt::format("{} counts {:g} times", report_.groups[group].name, weight));
        }
        if (const std::string all = joined(weights, ", "); !all.empty()) {
            sentences.push_back("Weights: " + all + ".");
        }
        if (onlyRoutes_ && files_.size() > 1) {
            sentences.emplace_back(weightsOf(report_.plan).empty() ? "Each route counts as often as it was requested."
                                                                   : "The routes count by your weights.");
        }
        if (heapOf(report_.plan) > 0 && firstOf(decision_.pick).cell.heapBytes() > 0) {
            sentences.push_back(heapCaveat(report_));
        } else if (collecting >= collectorWorthSaying) {
            sentences.push_back(
                fmt::format("Garbage collection is up to {} of the time, so the gain depends on your service's heap.",
                            formatPercent(collecting)));
        }
        if (const Cell& cell = firstOf(decision_.pick).cell; cell.is(Io::Stream) || cell[parameter::threads] != "1") {
            sentences.push_back(fmt::format("Measured with {}s, on {}.", cell[parameter::io],
                                            formatCount(std::stoul(cell[parameter::threads]), "thread")));
        }
        const bool isInferred = std::ranges::any_of(decision_.work, [&](const auto& entry) {
            const std::optional<CorpusInfo>& corpus = report_.groups[entry.first].corpus;
            return corpus && corpus->sampleName().empty();
        });
        const std::vector<std::string> ownTypes = goTypeOf(report_.plan).names();
        if (!firstOf(decision_.pick).cell.is(Model::Typed)) {
            const bool anyStructs = std::ranges::any_of(report_.engines, [&](const EngineInfo& each) {
                return each.language == decision_.language &&
                       std::ranges::count(each.capabilities, Model::Typed, &Capability::model) > 0;
            });
            sentences.push_back(anyStructs
                                    ? "Measured with generic values; structs can rank differently."
                                    : title(decision_.current) + " has no structs, so generic values were measured.");
        } else if (!ownTypes.front().empty()) {
            sentences.push_back(
                fmt::format("Measured with your type{} {}.", ownTypes.size() > 1 ? "s" : "", listed(ownTypes)));
        } else if (isInferred) {
            sentences.emplace_back("The structs were inferred from your files; your own types can rank differently.");
        }
        return sentences;
    }

    const Report& report_;
    const Decision& decision_;
    std::set<std::string> files_;
    bool onlyRoutes_ = true;
};

}  // namespace

Answer answerOf(const Report& report, const Decision& decision) {
    return Wording(report, decision).answer();
}

std::string heapCaveat(const Report& report) {
    return fmt::format("Measured with a live heap of {}.", formatBytes(static_cast<double>(heapOf(report.plan))));
}

std::string flawOf(const Candidate& candidate) {
    // In the order of Cause.
    constexpr std::array flaws{"failed",         "lacks some work", "does less",
                               "changes values", "skips checks",    "changes the output"};
    return candidate.isRuledOut() ? flaws.at(static_cast<std::size_t>(*candidate.cause)) : "";
}

std::string reasonAgainst(const Report& report, const Decision& decision, const Candidate& candidate) {
    if (!candidate.speedup) {
        return (candidate.cause == Cause::Failed ? "It failed on " : "It has no total: ") + candidate.detail + ".";
    }
    const std::string pick = titleOf(*resultOf(report.groups[decision.work.front().first], decision.pick));
    const std::string speed =
        candidate.tied
            ? "As fast, within 5%"
            : fmt::format("{} as fast as {}", formatGain(candidate.speedup->median / decision.gain().median), pick);
    if (candidate.isRuledOut()) {
        return fmt::format("{}, but it {}: {}.", speed, flawOf(candidate), candidate.detail);
    }
    return speed + (candidate.cause == Cause::SmallGain    ? ", which is not worth a switch."
                    : candidate.cause == Cause::Dependency ? ", but it is a dependency."
                                                           : ", and a little behind here.");
}

}  // namespace jsongauge

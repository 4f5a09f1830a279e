#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/report/findings/rules.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/units.h"
#include "core/analysis/stats/paired.h"

namespace jsongauge::findings {
namespace {

/// Two results of a group that change places somewhere else.
struct Flip {
    const Result* ahead = nullptr;
    const Result* behind = nullptr;
    /// By how much `ahead` is faster here, and slower there.
    double lead = 0;
    double lag = 0;
    /// The sum of their places, where the baseline counts as a leader: the user has it now.
    std::size_t places = 0;

    bool mattersMoreThan(const Flip& other) const {
        return places != other.places ? places < other.places : std::min(lead, lag) > std::min(other.lead, other.lag);
    }
};

/// `elsewhere` compares the one that is behind in this group with the one that is ahead.
template <typename Compare>
std::optional<Flip> bestFlip(const Group& group, const Compare& elsewhere) {
    const std::vector<const Result*> ranked = rankedOf(group);
    const auto placeOf = [&](std::size_t place) { return ranked[place]->isBaseline ? 0 : place; };
    std::optional<Flip> best;
    for (std::size_t ahead = 0; ahead < ranked.size(); ++ahead) {
        for (std::size_t behind = ahead + 1; behind < ranked.size(); ++behind) {
            const std::optional<Comparison> there = elsewhere(*ranked[ahead], *ranked[behind]);
            const auto here = isFaster(there) ? compare(group, *ranked[ahead], *ranked[behind]) : std::nullopt;
            if (!isFaster(here)) {
                continue;
            }
            const Flip flip{ranked[ahead], ranked[behind], here->speedup.median, there->speedup.median,
                            placeOf(ahead) + placeOf(behind)};
            if (!best || flip.mattersMoreThan(*best)) {
                best = flip;
            }
        }
    }
    return best;
}

auto placeIn(const Group& group, const Result& result) {
    return std::ranges::find(group.ranking, static_cast<std::size_t>(&result - group.results.data()));
}

std::optional<Flip> flipBetween(const Group& first, const Group& second) {
    return bestFlip(first, [&](const Result& ahead, const Result& behind) {
        const Result* subject = measuredIn(second, behind.cell.series);
        const Result* reference = measuredIn(second, ahead.cell.series);
        // Most pairs keep their order, and a comparison is dear.
        const bool reversed =
            subject != nullptr && reference != nullptr && placeIn(second, *subject) < placeIn(second, *reference);
        return reversed ? compare(second, *subject, *reference) : std::nullopt;
    });
}

/// The one thing in which two groups differ. Empty when there are several, since then none could be blamed.
std::string axisBetween(const Group& first, const Group& second) {
    const bool oneSource = first.corpus && second.corpus && !first.corpus->scaledFrom.empty() &&
                           first.corpus->scaledFrom == second.corpus->scaledFrom;
    const std::array<std::pair<const char*, const char*>, 7> axes{{
        {parameter::op, "operation"},
        {parameter::model, "data model"},
        {parameter::io, "kind of I/O"},
        {parameter::threads, "number of threads"},
        {parameter::corpus, oneSource ? "size" : "corpus"},
        {parameter::connections, "number of connections"},
        {parameter::rate, "rate"},
    }};
    std::vector<std::string> differing;
    for (const auto& [name, axis] : axes) {
        if (valueOf(first.parameters, name) != valueOf(second.parameters, name)) {
            differing.emplace_back(axis);
        }
    }
    const bool oneStack = valueOf(first.parameters, parameter::stack) == valueOf(second.parameters, parameter::stack);
    return differing.size() == 1 && oneStack && first.paired && second.paired ? differing.front() : "";
}

}  // namespace

void addFlips(const Report& report, Findings& findings) {
    struct Best {
        Flip flip;
        const Group* first = nullptr;
        const Group* second = nullptr;
    };
    std::map<std::string, Best> bestByAxis;
    for (auto first = report.groups.begin(); first != report.groups.end(); ++first) {
        for (auto second = first + 1; second != report.groups.end(); ++second) {
            const std::string axis = axisBetween(*first, *second);
            const std::optional<Flip> flip = axis.empty() ? std::nullopt : flipBetween(*first, *second);
            if (flip && (!bestByAxis.contains(axis) || flip->mattersMoreThan(bestByAxis[axis].flip))) {
                bestByAxis[axis] = {*flip, &*first, &*second};
            }
        }
    }
    for (const auto& [axis, best] : bestByAxis) {
        const Flip& flip = best.flip;
        findings.push_back(
            {.kind = Finding::Kind::Flip,
             .text = fmt::format("The ranking flips with the {}: {} is {} faster than {} at {}, but {} slower at {}.",
                                 axis, flip.ahead->cell.series, formatRatio(flip.lead), flip.behind->cell.series,
                                 best.first->name, formatRatio(flip.lag), best.second->name),
             .link = chartLink(*best.second, flip.ahead->cell.series, report.overview() ? "overview" : "throughput")});
    }
}

void addFlipUnderLoad(const Group& group, Findings& findings) {
    const std::optional<Flip> flip = bestFlip(group, [&](const Result& ahead, const Result& behind) {
        return comparePaired(behind.load()->aloneNsByRound, ahead.load()->aloneNsByRound, group.rule);
    });
    if (flip) {
        findings.push_back({.kind = Finding::Kind::Flip,
                            .text = fmt::format("The ranking flips under load: on its own, {} is {} faster than {}, "
                                                "but its server is {} slower.",
                                                flip->behind->cell.series, formatRatio(flip->lag),
                                                flip->ahead->cell.series, formatRatio(flip->lead)),
                            .link = detailsLink(group, *flip->behind)});
    }
}

}  // namespace jsongauge::findings

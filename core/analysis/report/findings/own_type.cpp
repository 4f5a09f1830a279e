#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/report/findings/rules.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/units.h"

namespace jsongauge::findings {
namespace {

/// The details and the tables have them all.
constexpr std::size_t mostSentences = 8;

/// The engines that depart from a baseline in one way.
struct Departure {
    const Group* group = nullptr;
    const Result* first = nullptr;
    const Difference* difference = nullptr;
    std::vector<std::string> engines;
};

/// What was decoded differently is also written differently, and needs no second sentence.
bool isSame(const Departure& known, const Group& group, const Difference& difference) {
    const Difference& other = *known.difference;
    return valueOf(known.group->parameters, parameter::corpus) == valueOf(group.parameters, parameter::corpus) &&
           std::tie(other.pointer, other.cause, other.ours, other.theirs) ==
               std::tie(difference.pointer, difference.cause, difference.ours, difference.theirs);
}

std::vector<Departure> departuresIn(const Report& report) {
    std::vector<Departure> all;
    for (const Group& group : report.groups) {
        for (const Result& result : group.results) {
            for (const Difference& difference : result.differences) {
                auto known =
                    std::ranges::find_if(all, [&](const Departure& each) { return isSame(each, group, difference); });
                if (known == all.end()) {
                    known = all.insert(known, {&group, &result, &difference});
                }
                if (std::ranges::count(known->engines, result.cell[parameter::engine]) == 0) {
                    known->engines.push_back(result.cell[parameter::engine]);
                }
            }
        }
    }
    return all;
}

std::string sentenceOf(const Departure& departure) {
    const Difference& difference = *departure.difference;
    const char* verb = difference.stage == Difference::Stage::Output ? "write" : "decode";
    const std::string& corpus = departure.first->cell[parameter::corpus];
    if (difference.stage == Difference::Stage::Error) {
        return fmt::format("On {}, {} fail{} where {} does not: {}.", corpus, listed(departure.engines),
                           departure.engines.size() == 1 ? "s" : "", difference.against, difference.cause);
    }
    return fmt::format(
        "{}, {} {}{} {} where {} {}s {}{}{}.",
        difference.pointer.empty() ? "On " + corpus : fmt::format("At {} of {}", difference.pointer, corpus),
        listed(departure.engines), verb, departure.engines.size() == 1 ? "s" : "", difference.ours, difference.against,
        verb, difference.theirs, difference.cause.empty() ? "" : " (" + difference.cause + ")",
        difference.count > 1 ? ", and likewise in " + formatCount(difference.count - 1, "more place") : "");
}

}  // namespace

void addTypeDifferences(const Report& report, Findings& findings) {
    const std::vector<Departure> all = departuresIn(report);
    for (std::size_t index = 0; index < std::min(all.size(), mostSentences + 1); ++index) {
        const bool sumsUp = index == mostSentences && all.size() > mostSentences + 1;
        findings.push_back({.kind = Finding::Kind::DataChange,
                            .text = sumsUp ? fmt::format("There are {} more differences on your type; each result's "
                                                         "details list its own.",
                                                         all.size() - mostSentences)
                                           : sentenceOf(all[index]),
                            .link = detailsLink(*all[index].group, *all[index].first)});
    }
}

}  // namespace jsongauge::findings

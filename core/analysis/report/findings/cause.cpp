#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/analysis/profile/owners.h"
#include "core/analysis/report/findings/rules.h"
#include "core/analysis/report/findings/terms.h"
#include "core/analysis/report/lookup.h"
#include "core/analysis/report/units.h"
#include "core/model/names.h"

namespace jsongauge::findings {
namespace {

constexpr std::size_t mostForLastPlace = 6;
/// In standard errors: 95% over the six categories, and a stricter bar for the many functions.
constexpr double clearForCategory = 2.64;
constexpr double clearForFunction = 3;
/// A category is named only when it makes up this much of the gap, and a function this much of its category's part.
constexpr double leastPartOfGap = 0.3;
constexpr double leastPartOfCategory = 0.12;
constexpr std::size_t mostFunctions = 2;

/// One cell's profile, scaled to its measured cost.
struct Costs {
    double totalNs = 0;
    double samples = 0;

    double of(std::int64_t part) const { return totalNs * static_cast<double>(part) / samples; }

    double varianceOf(std::int64_t part) const {
        // Two samples more on each side keep a share of zero from being certain.
        const double share = (static_cast<double>(part) + 2) / (samples + 4);
        return totalNs * totalNs * share * (1 - share) / (samples + 4);
    }
};

std::optional<Costs> costsOf(const Result& result) {
    if (!result.cpu || !result.profile || !result.cpuNsPerOp) {
        return std::nullopt;
    }
    return Costs{.totalNs = *result.cpuNsPerOp, .samples = static_cast<double>(result.cpu->samples)};
}

struct Gap {
    Costs slower;
    Costs faster;

    double totalNs() const { return slower.totalNs - faster.totalNs; }

    /// What the slower spends more on some part, or 0 where sampling could account for it.
    double excessNs(std::int64_t inSlower, std::int64_t inFaster, double standardErrors) const {
        const double excess = slower.of(inSlower) - faster.of(inFaster);
        const double error = std::sqrt(slower.varianceOf(inSlower) + faster.varianceOf(inFaster));
        return excess > standardErrors * error ? excess : 0;
    }
};

/// The dearest first.
std::vector<std::string> functionsBehind(const Gap& gap, const Result& slower, const Result& faster,
                                         CpuCategory category, double categoryExcessNs) {
    std::map<std::string, std::int64_t> inFaster = samplesByOwner(*faster.profile, category);
    std::multimap<double, std::string, std::greater<>> byExcess;
    for (const auto& [function, samples] : samplesByOwner(*slower.profile, category)) {
        byExcess.emplace(gap.excessNs(samples, inFaster[function], clearForFunction), function);
    }
    std::vector<std::string> functions;
    for (const auto& [excessNs, function] : byExcess) {
        if (excessNs >= leastPartOfCategory * categoryExcessNs && functions.size() < mostFunctions) {
            functions.push_back(function);
        }
    }
    return functions;
}

/// `portion` is the category's excess as a part of the whole gap.
std::string causeWords(CpuCategory category, double portion) {
    if (portion > 1.1) {
        return fmt::format("its extra {} time alone is more than that", nameOf(category));
    }
    const char* part = portion > 0.5 ? "most" : "the largest clear part";
    return fmt::format("{} of that is {} time", portion > 0.9 ? "nearly all" : part, nameOf(category));
}

/// Go's names begin with their whole import path.
std::string withoutImportPath(const std::string& function) {
    const std::size_t slash = function.rfind('/', function.find_first_of("[(:"));
    const std::size_t dot = function.find('.');
    // Only a path that starts with a host is long; "encoding/json/v2" needs all its parts.
    return slash != std::string::npos && dot < slash ? function.substr(slash + 1) : function;
}

void explain(const Group& group, const Result& slower, const Result& faster, Findings& findings) {
    const std::optional<Costs> slowerCosts = costsOf(slower);
    const std::optional<Costs> fasterCosts = costsOf(faster);
    if (!slowerCosts || !fasterCosts || !isFaster(compare(group, faster, slower))) {
        return;
    }
    const Gap gap{*slowerCosts, *fasterCosts};
    const auto excessOf = [&](CpuCategory category) {
        const auto index = static_cast<std::size_t>(category);
        return gap.excessNs(slower.cpu->samplesByCategory[index], faster.cpu->samplesByCategory[index],
                            clearForCategory);
    };
    const CpuCategory category = std::ranges::max(cpuCategories, {}, excessOf);
    if (gap.totalNs() <= 0 || excessOf(category) < leastPartOfGap * gap.totalNs()) {
        return;
    }
    const std::vector<std::string> functions = functionsBehind(gap, slower, faster, category, excessOf(category));
    std::vector<std::string> shown;
    std::ranges::transform(functions, std::back_inserter(shown), withoutImportPath);
    FindingLink link = profileLink(group, slower, category);
    link.view = FindingLink::View::ProfileDifference;
    link.against = faster.cell.series;
    link.function = functions.empty() ? "" : functions.front();
    const std::string cost = fmt::format("takes {} more CPU {}", formatDuration(gap.totalNs()),
                                         slower.load() ? "a request" : "an operation");
    const std::string cause = causeWords(category, excessOf(category) / gap.totalNs());
    findings.push_back(
        {.kind = Finding::Kind::Cause,
         .text = fmt::format("{} {} than {}; {} ({} against {}){}.", slower.cell.series, cost, faster.cell.series,
                             cause, formatDuration(gap.slower.totalNs * slower.cpu->fraction(category)),
                             formatDuration(gap.faster.totalNs * faster.cpu->fraction(category)),
                             shown.empty() ? "" : ", led by " + listed(shown)),
         .link = link,
         .gist = fmt::format("{} {}; {}.", titleOf(slower), cost, cause)});
}

}  // namespace

void addCauses(const Group& group, Findings& findings) {
    std::vector<const Result*> ranked = rankedOf(group);
    const Result* baseline = baselineOf(group);
    if (ranked.size() < 2 || baseline == nullptr) {
        return;
    }
    // A switch is seldom to another language, so the gaps to explain are those within the baseline's, if it has any.
    const auto isForeign = [&](const Result* each) { return each->engine.language != baseline->engine.language; };
    if (std::ranges::count_if(ranked, isForeign) + 1 < std::ssize(ranked)) {
        std::erase_if(ranked, isForeign);
    }
    // What a switch gains, and what the worst one loses. Among many engines, nobody asks about the last.
    if (ranked.front() != baseline) {
        explain(group, *baseline, *ranked.front(), findings);
    }
    const bool few = ranked.size() <= mostForLastPlace;
    if (ranked.back() != baseline && (few || ranked.front() == baseline)) {
        explain(group, few ? *ranked.back() : *ranked[1], *baseline, findings);
    }
}

}  // namespace jsongauge::findings

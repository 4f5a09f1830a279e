#include "core/analysis/report/limits.h"

#include <fmt/core.h>

#include <set>

#include "core/analysis/report/units.h"

namespace jsongauge {
namespace {

/// Nothing for a cell within the limits. One that cannot be shown to be has the cause "undecided".
std::optional<Gate::Entry> breachOf(const Result& result, const LoadLimits& limits) {
    const std::string& label = result.cell.label;
    const LoadFigures& load = *result.load();
    const Outcome outcome = result.outcome.value_or(notReached());
    const double errorPercent =
        100.0 * static_cast<double>(load.errors) / std::max(static_cast<double>(load.errors + load.requests), 1.0);
    if (limits.errorPercent && errorPercent > *limits.errorPercent) {
        return {{label, "errors",
                 fmt::format("failed {}% of its requests ({}), over the limit of {}%", formatNumber(errorPercent),
                             formatErrors(load), *limits.errorPercent)}};
    }
    if (!result.latency || outcome == hollowReplies() || (losesRequests(result) && !limits.errorPercent)) {
        const std::string verdict(nameOf(outcome.verdict));
        return {{label, verdict, fmt::format("has the verdict {}: {}", verdict, outcome.reason.text())}};
    }
    if (!limits.p99Ms) {
        return std::nullopt;
    }
    if (const double p99 = result.latency->histogramNs.quantile(0.99); p99 > *limits.p99Ms * 1e6) {
        return {{label, "p99",
                 fmt::format("has a p99 of {}, over the limit of {} ms", formatDuration(p99), *limits.p99Ms)}};
    }
    if (!result.latency->p99Ns) {
        return {{label, "undecided", fmt::format("has fewer than the {} requests that a p99 needs", operationsForP99)}};
    }
    return std::nullopt;
}

}  // namespace

bool searchedForRates(const Report& report) {
    const auto* plan = std::get_if<LoadPlan>(&report.plan);
    return plan != nullptr && plan->findsRate;
}

Gate judgeLimits(const Report& report, const LoadLimits& limits) {
    const bool searches = searchedForRates(report);
    Gate gate;
    // The rates of a search rise, so its entry is that of the lowest.
    std::vector<std::pair<std::string, Gate::Entry>> breaches;
    std::set<std::string> cleared;
    for (const Group& group : report.groups) {
        for (const Result& result : group.results) {
            if (!result.load() || (result.outcome && result.outcome->verdict == Verdict::Unsupported)) {
                continue;
            }
            const std::string subject = searches ? result.cell.series + result.cell[parameter::op] : result.cell.label;
            if (const std::optional<Gate::Entry> breach = breachOf(result, limits); !breach) {
                cleared.insert(subject);
            } else if (std::ranges::count(breaches, subject, &decltype(breaches)::value_type::first) == 0) {
                breaches.emplace_back(subject, *breach);
            }
        }
    }
    for (const auto& [subject, breach] : breaches) {
        if (!cleared.contains(subject)) {
            (breach.cause == "undecided" ? gate.undecided : gate.failures).push_back(breach);
        }
    }
    gate.cleared = cleared.size();
    return gate;
}

}  // namespace jsongauge

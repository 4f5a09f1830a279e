#include "core/analysis/report/gate.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/run_comparison.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

/// Ratios pass through logarithms, so one that is exactly at the limit can come out a hair beyond it.
constexpr double roundingPercent = 1e-9;

double percentSlower(double speedup) {
    return (1 / speedup - 1) * 100;
}

std::string referenceOf(const Report& report, const Group& group) {
    const Result* baseline = baselineOf(group);
    return report.comparedWith() ? fmt::format("in run {}", report.comparedWith()->id)
           : baseline != nullptr ? baseline->cell.series
                                 : "the baseline";
}

bool isUnsupported(const Result& result) {
    return result.outcome && result.outcome->verdict == Verdict::Unsupported;
}

bool isInSecondRun(const Group& group, const Result& result) {
    return std::ranges::any_of(group.results, [&](const Result& each) {
        return each.cell[compared::side] == compared::second &&
               each.cell[compared::series] == result.cell[compared::series] && !isUnsupported(each);
    });
}

/// Whether other cells are judged by it, which leaves nothing to ask of it.
bool isReference(const Report& report, const Group& group, const Result& result) {
    if (report.comparedWith()) {
        return !result.cell[compared::anchor].empty();
    }
    return result.isBaseline && std::ranges::any_of(group.results, [](const Result& each) {
               return !each.isBaseline && !isUnsupported(each);
           });
}

bool failsOutright(const Report& report, const Group& group, const Result& result, Verdict verdict) {
    switch (verdict) {
        case Verdict::Unsupported:
            // Then the others were compared with one that merely stood in.
            return result.cell.baseline && baselineOf(group) != nullptr;
        case Verdict::Skipped:
            return report.summary.state == RunState::Complete;
        default:
            return !allowsFigure(verdict) || shirks(result);
    }
}

void leaveUndecided(Gate& gate, const Result& result, std::string reason) {
    gate.undecided.push_back({result.cell.label, "undecided", std::move(reason)});
}

void judgeSpeed(Gate& gate, const Group& group, const Result& result, const std::string& reference) {
    const Comparison& comparison = *result.vsBaseline;
    const std::optional<Interval>& interval = comparison.speedup.interval;
    if (!interval) {
        leaveUndecided(gate, result, "has no interval");
        return;
    }
    // A call is withheld in spite of its interval where a load generator was the limit.
    if (comparison.call == Call::Unresolved && (interval->high < 1 || interval->low > 1 || isInDoubt(result))) {
        leaveUndecided(gate, result, "rests on a figure that is in doubt");
        return;
    }
    const double least = percentSlower(interval->high);
    const double most = percentSlower(interval->low);
    if (least > *gate.percent + roundingPercent) {
        gate.failures.push_back(
            {result.cell.label, "slower",
             fmt::format("is {:.1f}% slower than {}; its whole interval, {:.1f}% to {:.1f}%, is over the limit of {}%",
                         percentSlower(comparison.speedup.median), reference, least, most, *gate.percent)});
    } else if (most > *gate.percent + roundingPercent) {
        leaveUndecided(gate, result,
                       fmt::format("takes from {:+.1f}% to {:+.1f}% more time than {}", least, most, reference));
    } else if (group.baselineMayHaveMoved) {
        leaveUndecided(gate, result, "was held against a baseline that may have changed");
    } else if (result.load() && !keepsRate(result)) {
        leaveUndecided(gate, result, "fell behind its rate");
    } else if (result.outcome->verdict == Verdict::Unverified && result.outcome != varyingReplies()) {
        leaveUndecided(gate, result, "is unverified: " + result.outcome->reason.text());
    } else {
        ++gate.cleared;
    }
}

void judgeCell(Gate& gate, const Report& report, const Group& group, const Result& result) {
    const Outcome outcome = result.outcome.value_or(Outcome{Verdict::Skipped, "not measured yet"});
    const std::string verdict(nameOf(outcome.verdict));
    if (failsOutright(report, group, result, outcome.verdict)) {
        gate.failures.push_back(
            {result.cell.label, verdict, fmt::format("has the verdict {}: {}", verdict, outcome.reason.text())});
    } else if (result.throughput && isReference(report, group, result)) {
        if (group.baselineMayHaveMoved) {
            leaveUndecided(gate, result, "is the baseline, and may itself have changed");
        }
    } else if (result.vsBaseline) {
        judgeSpeed(gate, group, result, referenceOf(report, group));
    } else if (outcome.verdict == Verdict::Skipped) {
        leaveUndecided(gate, result, "has no figure: " + outcome.reason.text());
    } else if (result.throughput) {
        leaveUndecided(gate, result, "has nothing to be compared with");
    }
}

}  // namespace

Gate judge(const Report& report, double percent) {
    Gate gate{.percent = percent};
    for (const Group& group : report.groups) {
        for (const Result& result : group.results) {
            if (!report.comparedWith() || result.cell[compared::side] != compared::first) {
                judgeCell(gate, report, group, result);
            } else if (result.throughput && !isInSecondRun(group, result)) {
                leaveUndecided(gate, result, "is missing from the second run");
            }
        }
    }
    return gate;
}

}  // namespace jsongauge

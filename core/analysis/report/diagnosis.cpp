#include "core/analysis/report/diagnosis.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/report/units.h"
#include "core/analysis/stats/median.h"
#include "core/analysis/stats/standings.h"

namespace jsongauge {
namespace {

std::string answerOf(const Diagnosis& diagnosis) {
    const std::string time = formatSeconds(std::max(diagnosis.seconds, 1.0));
    if (!diagnosis.resolution) {
        return fmt::format("{} in {} gave no interval, so what this machine can resolve is not known.",
                           formatCount(diagnosis.againstItself.rounds, "round"), time);
    }
    return fmt::format("In {}, this machine resolves a difference of {:.1f}% between two engines.{}", time,
                       *diagnosis.resolution * 100,
                       *diagnosis.resolution < Method().sameWithin ? " Differences within 2% are called the same."
                                                                   : " Halving that takes about five times as long.");
}

}  // namespace

Diagnosis diagnose(const Run& run) {
    const std::vector<CostByRound> costs = costsOf(run, {0, 1}, metric::nsPerOp);
    const CostByRound& first = costs.at(0);
    const CostByRound& second = costs.at(1);
    Diagnosis diagnosis{
        .engine = run.cells[0].cell.series,
        .seconds = static_cast<double>(run.summary.finishedUnixMs.value_or(0) - run.summary.startedUnixMs) / 1000,
        .againstItself = comparePaired(second, first, ErrorShares(run).ruleFor(2)).value(),
        .spread = spreadOf(first),
        .machine = run.machine,
        .conditions = conditionsOf(run.machine)};
    if (const std::optional<Interval>& interval = diagnosis.againstItself.speedup.interval) {
        diagnosis.resolution = interval->high / interval->low - 1;
    }
    diagnosis.method = fmt::format("{} against itself: {}, with a speed-up of {:.3f}. Its own rounds vary by {}.",
                                   diagnosis.engine, formatCount(diagnosis.againstItself.rounds, "round"),
                                   diagnosis.againstItself.speedup.median, formatRatio(diagnosis.spread));
    diagnosis.findings = {answerOf(diagnosis)};
    if (const Call call = diagnosis.againstItself.call; call == Call::Faster || call == Call::Slower) {
        diagnosis.findings.push_back(
            fmt::format("{} was called {} than itself. Chance allows that once in twenty; if it happens again, trust "
                        "no small difference here.",
                        diagnosis.engine, formatComparison(diagnosis.againstItself)));
    }
    for (const Condition& each : diagnosis.conditions) {
        if (each.level >= Condition::Level::Noteworthy) {
            diagnosis.findings.push_back(fmt::format("{}: {}. {}",
                                                     each.level == Condition::Level::Disturbing ? "Disturbed" : "Note",
                                                     each.effect, each.advice));
        }
    }
    return diagnosis;
}

}  // namespace jsongauge

#pragma once

#include <optional>

#include "core/analysis/report/report.h"

namespace jsongauge {

/// A result's cost for one round of Group::comparedBy, as it is displayed. Absent without a figure.
std::optional<double> typicalCost(const Group& group, const Result& result);

/// A cell and the baseline engine, as one run measured them.
struct Anchored {
    const Result& cell;
    const Result& baseline;
    /// That of its run.
    IntervalTest test;
};

/// How much a cell's speed-up over the baseline grew from the first run to the second. Whatever slowed both alike,
/// such as a busier machine, cancels. The interval misses with a chance of at most `errorRate`.
/// Nothing where a run lacks the samples of either.
std::optional<Comparison> compareAnchored(const Anchored& first, const Anchored& second, double errorRate);

}  // namespace jsongauge

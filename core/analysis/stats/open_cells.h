#pragma once

#include <vector>

#include "core/analysis/stats/standings.h"
#include "core/model/run.h"

namespace jsongauge {

/// The rounds that every cell of a group gets, time allowing.
int leastRounds(std::size_t cells, const ErrorShares& shares);

enum class Goal {
    /// Each ratio to the baseline is within the method's precision. Without one, this is the same as `Calls`.
    /// With a limit, each lies on one side of that instead.
    Precision,
    /// Each also has a call, as have the fastest against its rivals and neighbours in the ranking.
    Calls,
};

/// The cells that the next round should visit, as indices into `costs`: those that fall short of `goal`, and then the
/// baseline too. Empty when it is reached.
Cells openCells(const std::vector<CostByRound>& costs, std::size_t preferredBaseline, const ErrorShares& shares,
                Goal goal = Goal::Calls);

/// The same for one group of a run, which is ranked by the metric `name`.
Cells openCells(const Run& run, const Cells& group, std::string_view name, const ErrorShares& shares,
                Goal goal = Goal::Calls);

}  // namespace jsongauge

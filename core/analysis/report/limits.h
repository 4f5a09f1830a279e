#pragma once

#include "core/analysis/report/gate.h"

namespace jsongauge {

/// What each server of a load run has to keep to.
struct LoadLimits {
    std::optional<double> p99Ms;
    std::optional<double> errorPercent;
};

/// A cell fails past a limit, or when it does not do its work. Without a limit on errors, that is so from 1% of them.
/// A search for the highest rate passes the limits on purpose, so there a server fails only when no rate keeps them.
Gate judgeLimits(const Report& report, const LoadLimits& limits);

/// Whether the run found its own rates, some of which overload a server on purpose.
bool searchedForRates(const Report& report);

}  // namespace jsongauge

#pragma once

#include <memory>
#include <string>

#include "core/report/report.h"

namespace jsongauge::test {

/// Text that would be changed if it were read as HTML, as a mnemonic or as a format.
inline constexpr const char* awkwardName = "<b>a&b %1.json";

/// A finished run of one group, in the order: "slow" (the baseline), "broken" (failed), "quick" (lossy, with a caveat),
/// "slow#2" (too few operations for p95, and no profile) and "late" (never reached).
Report inventedReport();

std::shared_ptr<const Group> inventedGroup();

}  // namespace jsongauge::test

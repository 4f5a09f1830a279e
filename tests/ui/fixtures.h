#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/analysis/report/report.h"

namespace jsongauge::test {

/// Text that would be changed if it were read as HTML, as a mnemonic or as a format.
inline constexpr const char* awkwardName = "<b>a&b %1.json";

/// A finished run of one group, in the order: "slow" (the baseline), "broken" (failed), "quick" (lossy, with a caveat),
/// "slow#2" (too few operations for p95, and no profile) and "late" (never reached).
Report inventedReport();

std::shared_ptr<const Group> inventedGroup();

inline constexpr int engineCount = 15;
std::string engineName(int engine);

/// That many engines in 20 groups: five sizes, two operations, and one or two threads.
Report matrixReport();

/// A question in Go on three files, of which "today" is the baseline and each further engine is faster.
Run questionRun(int engines);

/// A closed loop: "a/stream" (the baseline, 1,000 req/s, in many writes), "a/buffer" (2,000, with errors) and
/// "b/buffer" (3,000, limited by the generator).
Report inventedLoadReport();

/// An open loop at 1,000, 2,000 and 4,000 req/s, with a limit of 10 ms. The p99 of "a/stream" (the baseline) is 4, 8
/// and 16 ms, and that of "a/buffer" half of it.
Report inventedSweepReport();

/// The content of each text element.
std::vector<std::string> textsOfSvg(const std::filesystem::path& file);

}  // namespace jsongauge::test

#pragma once

#include <string>

#include "core/analysis/report/history/group_pairs.h"
#include "core/analysis/report/run_comparison.h"

namespace jsongauge {

/// Such as "run 3".
struct RunNames {
    std::string first;
    std::string second;
};

/// Sets the headline and findings of a group whose results are complete.
void describeComparedGroup(Group& group, const GroupPair& pair, const RunNames& names);

/// Sets the report's conclusions and gathers its findings.
void concludeComparison(Report& report, const Report& first, const Report& second, const RunNames& names);

}  // namespace jsongauge

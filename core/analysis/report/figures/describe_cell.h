#pragma once

#include "core/analysis/report/report.h"

namespace jsongauge {

/// All of a result that does not depend on the other cells.
Result describeCell(const Run& run, const MeasuredCell& measured);

/// Call it once the result has its time per operation, which relative latencies are scaled to.
void setLatency(Result& result, const Evidence& evidence);

/// `results` must not be empty.
Properties sharedParameters(const std::vector<Result>& results);

}  // namespace jsongauge

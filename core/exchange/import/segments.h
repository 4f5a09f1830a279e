#pragma once

#include <vector>

#include "core/exchange/import/result_file.h"

namespace jsongauge {

/// Joins the summaries of k6 instances that shared one load: those that started one after another and whose execution
/// segments do not overlap, or with `asOne` all of them. Counts and rates add. Percentiles come from the instances'
/// counts of latencies, and without those only their range is known.
void joinSegments(std::vector<ResultFile>& files, bool asOne);

}  // namespace jsongauge

#pragma once

#include <string>
#include <vector>

#include "core/report/report.h"

namespace jsongauge {

/// What explains a load group's result, or puts it in doubt.
void addLoadFindings(const Group& group, std::vector<std::string>& findings);

}  // namespace jsongauge

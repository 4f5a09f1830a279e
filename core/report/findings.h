#pragma once

#include <string>
#include <vector>

#include "core/report/report.h"

namespace jsongauge {

/// One sentence on a ranked group. It names a winner only where Group::winner does.
std::string headlineOf(const Group& group, RunState state);

/// Group::findings.
std::vector<std::string> findingsOf(const Group& group);

/// Each group's headline, then what a reader must know beside it.
std::vector<std::string> findingsOf(const Report& report);

}  // namespace jsongauge

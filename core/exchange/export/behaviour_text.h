#pragma once

#include <string>

#include "core/analysis/report/behaviour.h"

namespace jsongauge {

/// For a terminal: a mark for each probe and engine, and the scores.
std::string toText(const BehaviourMatrix& matrix);

/// Each row's input, and what came back, with the engines that agree on one line.
std::string detailsText(const BehaviourMatrix& matrix);

}  // namespace jsongauge

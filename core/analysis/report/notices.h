#pragma once

#include <string>
#include <vector>

#include "core/analysis/report/report.h"

namespace jsongauge {

/// What qualifies all of a run's figures: its own notices, then those of its corpora.
std::vector<std::string> noticesOf(const Run& run);

/// A sentence where `cell` decodes into a type of the user's that covers little of `corpus`, and otherwise empty.
std::string poorFitOf(const CorpusInfo* corpus, const Cell& cell);
std::string poorFitOf(const Group& group);

}  // namespace jsongauge

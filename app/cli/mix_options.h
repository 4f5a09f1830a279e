#pragma once

#include "app/cli/command.h"

namespace jsongauge::cli {

// The options that make a run more like production.

inline constexpr Option weightOption{"weight", "FILE[:OP]=N",
                                     "how often a file or a route is handled; repeatable (default: 1, or as recorded)"};
inline constexpr Option heapOption{"heap", "SIZE", "a live heap for engines with a garbage collector, such as 100MB"};

/// Adds those of `weightOption`. The corpora must have different names.
void acceptWeights(const Arguments& arguments, const std::vector<Corpus>& corpora, std::vector<Weight>& weights);

/// That of `heapOption`, or else `planned`.
std::uint64_t heapOf(const Arguments& arguments, std::uint64_t planned = 0);

}  // namespace jsongauge::cli

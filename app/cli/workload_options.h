#pragma once

#include "app/cli/command.h"
#include "core/exchange/plan/plan_file.h"

namespace jsongauge::cli {

// What `load` and `serve` share.

inline constexpr Option mixOption{"mix", nullptr,
                                  "the files, or the routes of a HAR file, at once and by their weights"};
inline constexpr Option mixModelOption{
    "model", "NAME", "for a mix: typed or generic (default: typed, where the engines have it)", suggestNames<Model>};

Suggestions suggestWorkloads(const Typed& typed);

/// Applies the operands, the two options above, --io, the weights, the heap and the Go type to a load test's plan, and
/// returns its payloads.
std::vector<Corpus> acceptWorkload(const Invocation& invocation, SavedPlan& saved);

}  // namespace jsongauge::cli

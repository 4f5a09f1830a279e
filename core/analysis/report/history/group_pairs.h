#pragma once

#include <vector>

#include "core/analysis/report/report.h"

namespace jsongauge {

/// Groups of two runs that did the same work. One is null where the other has no counterpart.
struct GroupPair {
    const Group* first = nullptr;
    const Group* second = nullptr;
    /// The series that the calls rest on: a baseline with a figure in both. Empty where no call can be made.
    std::string baseline;
    /// False for typed groups of which only one has the user's Go type, or that have two.
    bool sameType = true;

    bool matched() const { return first != nullptr && second != nullptr; }
    /// Whether both measured the same bytes, or neither has a corpus.
    bool sameContent() const;
};

/// Every group of both, once: the matched ones first, in the order of the second run.
std::vector<GroupPair> pairGroups(const Report& first, const Report& second);

}  // namespace jsongauge

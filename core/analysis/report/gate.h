#pragma once

#include <string>
#include <vector>

#include "core/analysis/report/report.h"

namespace jsongauge {

/// What `--fail-slower`, or the limits of a load test, make of a report.
struct Gate {
    struct Entry {
        /// As in Cell::label.
        std::string label;
        /// "slower", "p99", "errors" or the cell's verdict for a failure; "undecided" otherwise.
        std::string cause;
        /// Completes a sentence that begins with the label.
        std::string reason;
    };

    /// That of `--fail-slower`.
    std::optional<double> percent;
    std::vector<Entry> failures;
    /// Cells that do not fail, and yet were not shown to be within the limit.
    std::vector<Entry> undecided;
    /// Those whose whole interval is within it.
    std::size_t cleared = 0;
    bool failsUndecided = false;

    bool passed() const { return failures.empty() && !(failsUndecided && !undecided.empty()); }
};

/// A cell fails when it does not do its work, or when its whole interval takes over `percent` more time than its
/// baseline. Of a comparison of two runs, only the second's cells are judged.
Gate judge(const Report& report, double percent);

}  // namespace jsongauge

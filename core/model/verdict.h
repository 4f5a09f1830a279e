#pragma once

#include "core/model/names.h"
#include "core/model/remark.h"

namespace jsongauge {

enum class Verdict {
    Exact,
    Lossy,
    Wrong,
    Failed,
    Crashed,
    TimedOut,
    Implausible,
    Unsupported,
    Skipped,
    Imported,
    /// The user's own service gives replies that vary, so only their status and form could be checked.
    Unverified,
};
constexpr auto namesOf(Verdict) {
    return std::array{"exact",       "lossy",       "wrong",   "failed",   "crashed",   "timed-out",
                      "implausible", "unsupported", "skipped", "imported", "unverified"};
}

/// Whether a cell with this verdict may show a figure.
constexpr bool allowsFigure(Verdict verdict) {
    return verdict == Verdict::Exact || verdict == Verdict::Lossy || verdict == Verdict::Imported ||
           verdict == Verdict::Unverified;
}

struct Outcome {
    Verdict verdict = Verdict::Exact;
    /// Empty when exact. When lossy, it holds the count of changed values and the first JSON Pointer.
    Remark reason;

    bool operator==(const Outcome&) const = default;
};

inline Outcome notReached() {
    return {Verdict::Skipped, "the run stopped before this cell"};
}

// Of the user's service. They are stored, so their words must stay.
inline Outcome varyingReplies() {
    return {Verdict::Unverified, "its replies vary, so only their status and form were checked"};
}
inline Outcome hollowReplies() {
    return {Verdict::Unverified,
            "a reply lacks most of what the baseline's first holds, so it does not do the same work"};
}

/// The outcome that stands when a cell gets both: no figure, then a marked one, then exact. Ties keep the first.
inline const Outcome& worse(const Outcome& first, const Outcome& second) {
    const auto gravity = [](const Outcome& outcome) {
        return !allowsFigure(outcome.verdict)      ? 3
               : outcome.verdict == Verdict::Exact ? 0
               : outcome == hollowReplies()        ? 2
                                                   : 1;
    };
    return gravity(second) > gravity(first) ? second : first;
}

}  // namespace jsongauge

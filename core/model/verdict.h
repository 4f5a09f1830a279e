#pragma once

#include <string>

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

/// Whether a cell with this verdict may show a figure.
constexpr bool allowsFigure(Verdict verdict) {
    return verdict == Verdict::Exact || verdict == Verdict::Lossy || verdict == Verdict::Imported ||
           verdict == Verdict::Unverified;
}

struct Outcome {
    Verdict verdict = Verdict::Exact;
    /// Empty when exact. When lossy, it holds the count of changed values and the first JSON Pointer.
    std::string reason;

    bool operator==(const Outcome&) const = default;
};

/// The outcome that stands when a cell gets both: no figure, then a marked one, then exact. Ties keep the first.
inline const Outcome& worse(const Outcome& first, const Outcome& second) {
    const auto gravity = [](Verdict verdict) { return !allowsFigure(verdict) ? 2 : verdict != Verdict::Exact ? 1 : 0; };
    return gravity(second.verdict) > gravity(first.verdict) ? second : first;
}

}  // namespace jsongauge

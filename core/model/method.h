#pragma once

#include <cstdint>
#include <optional>

#include "core/model/cell.h"
#include "core/model/clock.h"

namespace jsongauge {

enum class Sampling {
    /// One process after another, by the wall clock.
    InTurn,
    /// A round's processes alternate in short slices, so that all meet the same speeds of the machine.
    Together,
};
constexpr auto namesOf(Sampling) {
    return std::array{"in-turn", "together"};
}

enum class IntervalTest {
    /// For the median, from the signs alone.
    Sign,
    /// For the trimmed mean of the logarithms.
    T,
};
constexpr auto namesOf(IntervalTest) {
    return std::array{"sign", "t"};
}

/// The comparisons among which an error rate is divided.
enum class Claims {
    /// A winner then only has to beat the runner-up.
    EveryPair,
    /// Each cell against the baseline and against the fastest. A winner has to beat every other.
    BaselineAndWinner,
    /// Each interval has all of it. That is for the charts of a question, whose claims are those of its decision.
    None,
};
constexpr auto namesOf(Claims) {
    return std::array{"every-pair", "baseline-and-winner", "none"};
}

/// How a run is measured and judged. It is stored with the run, so a later release gives the same figures and calls.
struct Method {
    Sampling sampling = Sampling::Together;
    IntervalTest test = IntervalTest::T;
    Claims claims = Claims::BaselineAndWinner;
    double errorRate = 0.05;
    /// Otherwise the error rate is that of the whole run.
    bool errorRateIsPerGroup = false;
    double sameWithin = 0.02;
    /// Rounds go on until each ratio to the baseline is known to this fraction, and not only until it has a call.
    std::optional<double> precision = 0.05;
    /// That of a gate: how much more time a cell may take. Rounds go first to the intervals that straddle it.
    std::optional<double> limit;
    /// Beyond the rounds that an interval needs, so that one odd process does not set its ends.
    int extraRounds = 2;

    Seconds warmUp{0.012};
    /// A fresh heap takes page faults, and Go's pacer remembers, for four collections. Until then encoders are 10% off.
    double warmUpCollections = 5;
    /// Machines drift, so samples that are taken in turn pair better when they are short.
    Seconds leastSample{0.010};
    double sampleCollections = 2;
    /// Of a shared CPU. Shorter ones cancel more noise, but at 4 ms refilling the caches cost fast engines up to 7%.
    Seconds slice{0.012};
    /// While the machine keeps its speed there is little to cancel, and even 12 ms cost some encoders 5 to 8%.
    Seconds calmSlice{0.048};

    bool operator==(const Method&) const = default;
};

inline constexpr Seconds longestWarmUp{60};
inline constexpr std::uint64_t largestHeapBytes = 64'000'000'000;
inline constexpr double finestPrecisionPercent = 0.1;
inline constexpr double highestLimitPercent = 1e6;
inline constexpr double coarsestPrecisionPercent = 100;

/// Today's method, with a plan's precision and limit where it has them.
Method methodFor(std::optional<double> precisionPercent, std::optional<double> limitPercent);

/// How many times the usual time a run without a budget gets, for a precision that is finer than usual.
double timeFactorFor(const Method& method);

/// That of a run which was stored without one, on that `machine`.
Method firstMethod(const Properties& machine = {});

/// How one interval and its call are made.
struct Rule {
    IntervalTest test = IntervalTest::Sign;
    /// The chance that the interval ever misses.
    double errorRate = Method().errorRate;
    double sameWithin = Method().sameWithin;
};

}  // namespace jsongauge

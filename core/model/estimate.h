#pragma once

#include <optional>

#include "core/model/names.h"

namespace jsongauge {

struct Interval {
    double low = 0;
    double high = 0;
};

struct Estimate {
    double median = 0;
    /// Absent while there are too few rounds.
    std::optional<Interval> interval;
};

enum class Call { Unresolved, Same, Faster, Slower };
constexpr auto namesOf(Call) {
    return std::array{"unresolved", "same", "faster", "slower"};
}

/// What limited a load test.
enum class Bottleneck { Server, Generator, Neither };
constexpr auto namesOf(Bottleneck) {
    return std::array{"server", "generator", "neither"};
}

/// One cell against another, paired by round.
struct Comparison {
    /// The other cell's time divided by this one's.
    Estimate speedup;
    Call call = Call::Unresolved;
    int rounds = 0;
};

}  // namespace jsongauge

#pragma once

#include <cstddef>
#include <optional>

#include "core/measure/verify/compare.h"
#include "core/measure/verify/numbers.h"
#include "core/measure/verify/tape.h"

namespace jsongauge {

/// A difference that makes a result wrong.
struct Mismatch {
    enum class Kind { Value, Length, MissingKey, ExtraKey, RepeatedKey };

    Kind kind = Kind::Value;
    /// The value that differs, is missing or is repeated; for an extra key, the object that lacks it.
    Tape::Node expected = 0;
    /// The value that differs, or the extra key.
    Tape::Node actual = 0;
};

struct Differences {
    /// The first in the expected text. When there is one, the counts are incomplete.
    std::optional<Mismatch> mismatch;
    std::size_t roundedIntegers = 0;
    std::size_t inexactFloats = 0;
    /// The first expected number that is counted above.
    Tape::Node firstLossy = SIZE_MAX;

    std::size_t lossy() const { return roundedIntegers + inexactFloats; }
};

using NumberComparison = NumberMatch (*)(std::string_view expected, std::string_view actual);

Differences findDifferences(const Tape& expected, const Tape& actual, Nulls nulls, NumberComparison numbers,
                            const std::stop_token& stop);

}  // namespace jsongauge

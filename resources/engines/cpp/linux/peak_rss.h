#pragma once

#include <cstdint>
#include <optional>

namespace jsongauge {

/// How far the process's resident memory has risen above its level at construction.
class PeakRss {
public:
    /// Returns free memory to the system first, so that reusing it shows as a rise.
    PeakRss();

    /// Empty where the kernel does not say, or cannot reset its high-water mark.
    std::optional<std::int64_t> bytes() const;

private:
    std::optional<std::int64_t> start_;
};

}  // namespace jsongauge

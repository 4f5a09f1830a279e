#pragma once

#include <cstdint>
#include <vector>

namespace jsongauge {

/// The fewest operations from which each percentile is reported.
inline constexpr std::uint64_t operationsForP95 = 100;
inline constexpr std::uint64_t operationsForP99 = 500;

/// Counts of durations in nanoseconds, mergeable and of bounded size. Values under 256 are exact; above that each
/// doubling has 128 buckets, so a reported value is within 0.4% of a recorded one.
class Histogram {
public:
    /// The values from `lowest` to `highest`, both included.
    struct Bucket {
        std::uint64_t lowest = 0;
        std::uint64_t highest = 0;
        std::uint64_t count = 0;

        double middle() const { return (static_cast<double>(lowest) + static_cast<double>(highest)) / 2; }
    };

    void record(std::uint64_t value, std::uint64_t times = 1);
    void merge(const Histogram& other);

    /// With every value multiplied by `factor`.
    Histogram scaled(double factor) const;

    std::uint64_t count() const { return count_; }
    /// The nearest-rank quantile, for `fraction` in [0, 1]. The histogram must not be empty.
    double quantile(double fraction) const;
    /// The buckets that hold something, in rising order.
    std::vector<Bucket> buckets() const;

    bool operator==(const Histogram&) const = default;

private:
    std::vector<std::uint64_t> counts_;
    std::uint64_t count_ = 0;
};

}  // namespace jsongauge

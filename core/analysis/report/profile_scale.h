#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/analysis/report/report.h"

namespace jsongauge {

/// Those of a group's results that have a profile, in the order of its ranking.
std::vector<const Result*> profiledResults(const Group& group);

/// Whether that was measured, or an imported profile knows both its period and how many operations it covers.
bool knowsCpuPerOperation(const Result& result);

/// "request" or "operation".
std::string operationNoun(const Result& result);

/// Turns counts of one profile's samples into figures: shares of it, or CPU nanoseconds per operation.
class ProfileScale {
public:
    /// The result must have a profile, and for `perOperation` know its CPU time per operation.
    ProfileScale(const Result& result, bool perOperation);

    std::int64_t samples() const { return samples_; }
    /// What one sample counts for.
    double unit() const { return unit_; }
    double valueOf(std::int64_t count) const { return static_cast<double>(count) * unit_; }
    /// At 95%, for the sampling alone.
    Interval intervalOf(std::int64_t count) const;
    /// Whether the figures differ by more than sampling noise. Both scales must be of one kind.
    bool differs(std::int64_t count, const ProfileScale& other, std::int64_t otherCount) const;

    /// "20.6%" or "41.2 µs".
    std::string text(std::int64_t count) const { return format(valueOf(count)); }
    /// "20.6% (17.2% to 24.3%)".
    std::string textWithInterval(std::int64_t count) const;
    /// This figure less the other's: "+3.5 points" or "−1.20 µs".
    std::string changeText(std::int64_t count, const ProfileScale& other, std::int64_t otherCount) const;
    /// "496 samples (±4.4 points)": how far a share can be off at most.
    std::string precisionText() const;

private:
    std::string format(double value) const;

    std::int64_t samples_ = 0;
    bool perOperation_ = false;
    double unit_ = 0;
};

}  // namespace jsongauge

#include "core/analysis/report/profile_scale.h"

#include <fmt/core.h>

#include <cmath>

#include "core/analysis/report/units.h"
#include "core/analysis/stats/sample_counts.h"

namespace jsongauge {

std::vector<const Result*> profiledResults(const Group& group) {
    std::vector<const Result*> results;
    for (const std::size_t index : group.ranking) {
        if (group.results[index].profile) {
            results.push_back(&group.results[index]);
        }
    }
    return results;
}

bool knowsCpuPerOperation(const Result& result) {
    return result.profile && (result.cpuNsPerOp || (result.profile->operations > 0 && result.profile->periodNs > 0));
}

std::string operationNoun(const Result& result) {
    return result.load() ? "request" : "operation";
}

ProfileScale::ProfileScale(const Result& result, bool perOperation)
    : samples_(result.cpu->samples), perOperation_(perOperation), unit_(1 / static_cast<double>(samples_)) {
    if (perOperation) {
        unit_ = result.cpuNsPerOp ? unit_ * *result.cpuNsPerOp
                                  : result.profile->periodNs / static_cast<double>(result.profile->operations);
    }
}

Interval ProfileScale::intervalOf(std::int64_t count) const {
    const Interval share = shareInterval(count, samples_);
    return {share.low * valueOf(samples_), share.high * valueOf(samples_)};
}

bool ProfileScale::differs(std::int64_t count, const ProfileScale& other, std::int64_t otherCount) const {
    return perOperation_ ? amountsDiffer(count, unit_, otherCount, other.unit_)
                         : sharesDiffer(count, samples_, otherCount, other.samples_);
}

std::string ProfileScale::format(double value) const {
    if (perOperation_) {
        return formatDuration(value);
    }
    return value == 0 ? "0%" : value < 0.0005 ? "<0.1%" : fmt::format("{:.1f}%", 100 * value);
}

std::string ProfileScale::textWithInterval(std::int64_t count) const {
    const Interval interval = intervalOf(count);
    return fmt::format("{} ({} to {})", text(count), format(interval.low), format(interval.high));
}

std::string ProfileScale::changeText(std::int64_t count, const ProfileScale& other, std::int64_t otherCount) const {
    const double change = valueOf(count) - other.valueOf(otherCount);
    const char* sign = change > 0 ? "+" : change < 0 ? "−" : "";
    return sign + (perOperation_ ? format(std::abs(change)) : fmt::format("{:.1f} points", 100 * std::abs(change)));
}

std::string ProfileScale::precisionText() const {
    const Interval widest = shareInterval(samples_ / 2, samples_);
    return fmt::format("{} (±{:.1f} points)", formatCount(static_cast<std::uint64_t>(samples_), "sample"),
                       50 * (widest.high - widest.low));
}

}  // namespace jsongauge

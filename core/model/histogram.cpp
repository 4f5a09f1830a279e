#include "core/model/histogram.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace jsongauge {
namespace {

constexpr int precisionBits = 7;
constexpr std::size_t bucketsPerDoubling = std::size_t{1} << precisionBits;

std::size_t indexOf(std::uint64_t value) {
    const int shift = std::max(0, static_cast<int>(std::bit_width(value)) - precisionBits - 1);
    return shift * bucketsPerDoubling + (value >> shift);
}

Histogram::Bucket bucketAt(std::size_t index, std::uint64_t count) {
    const std::size_t shift = std::max<std::size_t>(index / bucketsPerDoubling, 1) - 1;
    const std::uint64_t lowest = (index - shift * bucketsPerDoubling) << shift;
    return {.lowest = lowest, .highest = lowest + ((std::uint64_t{1} << shift) - 1), .count = count};
}

}  // namespace

void Histogram::record(std::uint64_t value, std::uint64_t times) {
    if (times == 0) {
        return;
    }
    const std::size_t index = indexOf(value);
    if (index >= counts_.size()) {
        counts_.resize(index + 1);
    }
    counts_[index] += times;
    count_ += times;
}

void Histogram::merge(const Histogram& other) {
    counts_.resize(std::max(counts_.size(), other.counts_.size()));
    for (std::size_t index = 0; index < other.counts_.size(); ++index) {
        counts_[index] += other.counts_[index];
    }
    count_ += other.count_;
}

Histogram Histogram::scaled(double factor) const {
    Histogram result;
    for (const Bucket& bucket : buckets()) {
        result.record(static_cast<std::uint64_t>(std::min(std::round(bucket.middle() * factor), 0x1p62)), bucket.count);
    }
    return result;
}

double Histogram::quantile(double fraction) const {
    // The epsilon keeps a product such as 0.07 * 100 = 7.000000000000001 at its true rank.
    const double rank = std::max(1.0, std::ceil(fraction * static_cast<double>(count_) - 1e-9));
    std::uint64_t seen = 0;
    std::size_t index = 0;
    for (; index + 1 < counts_.size(); ++index) {
        seen += counts_[index];
        if (static_cast<double>(seen) >= rank) {
            break;
        }
    }
    return bucketAt(index, 0).middle();
}

std::vector<Histogram::Bucket> Histogram::buckets() const {
    std::vector<Bucket> filled;
    for (std::size_t index = 0; index < counts_.size(); ++index) {
        if (counts_[index] > 0) {
            filled.push_back(bucketAt(index, counts_[index]));
        }
    }
    return filled;
}

}  // namespace jsongauge

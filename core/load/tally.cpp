#include "core/load/tally.h"

#include <algorithm>

namespace jsongauge {

void Tally::merge(const Tally& other) {
    goodReplies += other.goodReplies;
    goodBodyBytes += other.goodBodyBytes;
    for (const auto& [kind, count] : other.errors) {
        errors[kind] += count;
    }
    latencyNs.resize(std::max(latencyNs.size(), other.latencyNs.size()));
    for (std::size_t route = 0; route < other.latencyNs.size(); ++route) {
        latencyNs[route].merge(other.latencyNs[route]);
    }
    sendDelayNs.merge(other.sendDelayNs);
}

std::uint64_t Tally::errorCount() const {
    std::uint64_t total = 0;
    for (const auto& [kind, count] : errors) {
        total += count;
    }
    return total;
}

Histogram Tally::allLatenciesNs() const {
    Histogram all;
    for (const Histogram& route : latencyNs) {
        all.merge(route);
    }
    return all;
}

}  // namespace jsongauge

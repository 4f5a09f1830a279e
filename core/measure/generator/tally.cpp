#include "core/measure/generator/tally.h"

#include <algorithm>

#include "core/model/clock.h"

namespace jsongauge {

void Tally::countError(std::size_t route, const std::string& kind) {
    ++errors[kind];
    ++errorsByRoute[{route, kind}];
}

void Tally::merge(const Tally& other) {
    goodReplies += other.goodReplies;
    goodBodyBytes += other.goodBodyBytes;
    repliesInWindow += other.repliesInWindow;
    firstSent = std::min(firstSent, other.firstSent);
    lastSent = std::max(lastSent, other.lastSent);
    for (const auto& [kind, count] : other.errors) {
        errors[kind] += count;
    }
    for (const auto& [where, count] : other.errorsByRoute) {
        errorsByRoute[where] += count;
    }
    latencyNs.resize(std::max(latencyNs.size(), other.latencyNs.size()));
    for (std::size_t route = 0; route < other.latencyNs.size(); ++route) {
        latencyNs[route].merge(other.latencyNs[route]);
    }
    sendDelayNs.merge(other.sendDelayNs);
}

double Tally::requestsPerS(const Traffic& traffic) const {
    if (!traffic.rate || goodReplies == 0) {
        return repliesInWindow / Seconds(traffic.duration).count();
    }
    // A server that falls behind holds the sends back, so they take longer than they were due over.
    return static_cast<double>(goodReplies) / std::max<Seconds>(traffic.duration, lastSent - firstSent).count();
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

#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/measure/generator/traffic.h"
#include "core/model/histogram.h"

namespace jsongauge {

/// Beside those of errorKindOf.
namespace error_kind {
inline constexpr const char* timeout = "timeout";
/// The reply lacks the id that the next request needs.
inline constexpr const char* body = "body";

inline std::string status(unsigned code) {
    return "status-" + std::to_string(code);
}
}  // namespace error_kind

/// What came of some requests. Its size does not depend on how many they were.
struct Tally {
    std::uint64_t goodReplies = 0;
    std::uint64_t goodBodyBytes = 0;
    /// The good replies, each weighted by the part of its time that lay within the measured time.
    double repliesInWindow = 0;
    /// When the first and the last good request were sent.
    std::chrono::steady_clock::time_point firstSent = std::chrono::steady_clock::time_point::max();
    std::chrono::steady_clock::time_point lastSent = std::chrono::steady_clock::time_point::min();
    std::map<std::string, std::uint64_t> errors;
    /// The same, by the route's index and the kind.
    std::map<std::pair<std::size_t, std::string>, std::uint64_t> errorsByRoute;
    /// For each route: the good replies, and the timeouts at their deadline.
    std::vector<Histogram> latencyNs;
    /// In an open loop: how long after it was due, and had a free connection, each request was sent.
    Histogram sendDelayNs;

    void countError(std::size_t route, const std::string& kind);
    void merge(const Tally& other);
    /// Of a whole burst. Counting only the replies within its duration would be far off for a slow server.
    double requestsPerS(const Traffic& traffic) const;
    std::uint64_t errorCount() const;
    Histogram allLatenciesNs() const;
};

}  // namespace jsongauge

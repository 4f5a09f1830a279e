#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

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
    std::map<std::string, std::uint64_t> errors;
    /// For each route: the good replies, and the timeouts at their deadline.
    std::vector<Histogram> latencyNs;
    /// In an open loop: how long after it was due, and had a free connection, each request was sent.
    Histogram sendDelayNs;

    void merge(const Tally& other);
    std::uint64_t errorCount() const;
    Histogram allLatenciesNs() const;
};

}  // namespace jsongauge

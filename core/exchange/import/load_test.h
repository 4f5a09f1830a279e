#pragma once

#include <string>
#include <string_view>

#include "core/exchange/import/result_file.h"

namespace jsongauge {

/// Only the requests that succeeded count as throughput. `rate` is that of all `requests`, a second.
inline void addRequests(ForeignResult& result, double requests, double failed, double rate) {
    const double good = requests > failed ? requests - failed : 0;
    result.add(metric::requests, good);
    if (good > 0) {
        result.add(metric::requestsPerS, rate * good / requests);
    }
}

inline void addErrors(ForeignResult& result, std::string_view kind, double count) {
    if (count > 0) {
        result.add(std::string(metric::errorsPrefix).append(kind), count);
    }
}

/// `name` is such as "p50", "p99.9", "mean" or "max".
inline void addLatency(ForeignResult& result, std::string_view name, double nanoseconds) {
    result.add(name == "p50"   ? imported::p50Ns
               : name == "p95" ? imported::p95Ns
               : name == "p99" ? metric::p99Ns
                               : std::string(imported::otherLatencyPrefix).append(name),
               nanoseconds);
}

}  // namespace jsongauge

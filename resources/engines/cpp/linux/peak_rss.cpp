#include "resources/engines/cpp/linux/peak_rss.h"

#include <malloc.h>

#include <algorithm>
#include <fstream>
#include <string>

namespace jsongauge {
namespace {

std::optional<std::int64_t> statusBytes(std::string_view label) {
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(label)) {
            return std::stoll(line.substr(label.size())) * 1024;
        }
    }
    return std::nullopt;
}

bool resetHighWaterMark() {
    std::ofstream control("/proc/self/clear_refs");
    return static_cast<bool>(control << '5' << std::flush);
}

}  // namespace

PeakRss::PeakRss() {
    // A first reading pages in the code that reads, which would otherwise count as a rise.
    statusBytes("VmHWM:");
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    if (resetHighWaterMark()) {
        start_ = statusBytes("VmRSS:");
    }
}

std::optional<std::int64_t> PeakRss::bytes() const {
    const std::optional<std::int64_t> peak = statusBytes("VmHWM:");
    if (!start_ || !peak) {
        return std::nullopt;
    }
    return std::max<std::int64_t>(*peak - *start_, 0);
}

}  // namespace jsongauge

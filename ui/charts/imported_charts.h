#pragma once

#include <algorithm>
#include <string_view>

#include "core/analysis/report/report.h"
#include "core/model/imported.h"

namespace jsongauge::ui {

inline bool isImported(const Group& group) {
    return !group.results.empty() && imported::isImported(group.results.front().cell);
}

/// Whether a chart belongs on its tab. Other tools give only some of the figures, so an import leaves out the charts
/// that would be empty, and has one of its own.
inline bool suits(std::string_view chart, const Group& group) {
    const auto any = [&](auto has) { return std::ranges::any_of(group.results, has); };
    const bool timed = any([](const Result& each) { return each.nsPerOp && !each.load(); });
    const bool profiled = any([](const Result& each) { return each.cpu.has_value(); });
    if (!isImported(group)) {
        return chart != "time";
    }
    return chart == "throughput" ? !profiled
           : chart == "time"     ? timed
           : chart == "latency"  ? any([](const Result& each) { return each.latency.has_value(); })
           : chart == "cpu"      ? profiled
                                 : chart != "peak-rss";
}

}  // namespace jsongauge::ui

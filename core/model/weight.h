#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/corpus_info.h"

namespace jsongauge {

inline constexpr double largestWeight = 1e9;

/// How often a payload is handled.
struct Weight {
    /// As in CorpusInfo::name, or a route's name.
    std::string file;
    /// Without it, the weight is for each operation that has none of its own.
    std::optional<Op> op;
    double times = 1;

    /// Each size of a scaled file has its weight.
    bool isOf(const CorpusInfo& corpus) const {
        return file == corpus.name || (corpus.scaledTo != 0 && file == corpus.scaledFrom) ||
               (corpus.route && file == corpus.route->name);
    }

    bool operator==(const Weight&) const = default;
};

/// Without a weight, a file counts once, and a route as often as it was requested.
inline double weightOf(const std::vector<Weight>& weights, const CorpusInfo& file, Op op) {
    if (file.route && file.route->op != op) {
        return 0;
    }
    double times = file.route ? static_cast<double>(file.route->requests) : 1;
    for (const std::optional<Op> scope : {std::optional<Op>(), std::optional(op)}) {
        for (const Weight& each : weights) {
            times = each.isOf(file) && each.op == scope ? each.times : times;
        }
    }
    return times;
}

}  // namespace jsongauge

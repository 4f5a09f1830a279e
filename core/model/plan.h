#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/model/cell.h"
#include "core/model/corpus_info.h"
#include "core/model/go_type.h"
#include "core/model/migration.h"
#include "core/model/weight.h"

namespace jsongauge {

inline constexpr int mostThreads = 1024;
inline constexpr double longestBudgetSeconds = 7 * 86'400;

/// What to measure on a set of corpora: every engine, at every combination of the lists.
struct CodecPlan {
    /// Engine ids; one named twice is measured against itself. Empty means every available engine.
    std::vector<std::string> engines;
    /// Empty means the first of `engines`, or the catalogue's default when those are empty too.
    std::string baseline;
    std::vector<Op> ops{Op::Decode, Op::Encode};
    std::vector<Model> models{Model::Generic};
    std::vector<Io> ios{Io::Buffer};
    std::vector<int> threads{1};
    /// If not empty, only the combinations that match one of these are measured.
    std::vector<Properties> only;
    /// Wall time for the whole run. Without it, a pilot sizes each group.
    std::optional<double> budgetSeconds;
    /// In place of the method's own.
    std::optional<double> precisionPercent;
    /// That of the gate which will judge this one run. It is no part of a stored plan.
    std::optional<double> limitPercent;
    /// Time at least this many single operations in each cell, even past the budget.
    std::optional<std::int64_t> latencyOperations;
    /// Chosen at random when absent.
    std::optional<std::uint64_t> seed;
    /// The id of the study that it repeats, or empty.
    std::string study;
    /// Leaves out the passes for latency, memory and CPU share.
    bool throughputOnly = false;
    GoType goType;
    /// Whether it asks which codec should replace the baseline. Its time then goes to that decision.
    bool isQuestion = false;
    std::vector<Weight> weights;
    /// Whether it asks what a switch from its first engine to its second changes. The run finds the `remedies`, and
    /// adds the engine that has them.
    bool isMigration = false;
    Remedies remedies;
    /// The live heap that engines with a collector hold beside their work.
    std::uint64_t heapBytes = 0;

    /// How often all of the file is handled. A route's weight counts requests, each of which is one document.
    double weightOf(const CorpusInfo& file, Op op) const {
        return jsongauge::weightOf(weights, file, op) / (file.route ? static_cast<double>(file.documents) : 1);
    }

    bool operator==(const CodecPlan&) const = default;
};

}  // namespace jsongauge

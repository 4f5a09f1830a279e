#pragma once

#include <array>
#include <vector>

#include "core/analysis/profile/call_tree.h"

namespace jsongauge {

/// What one sample of each profile counts for. A frame is as wide as both together, so one that only either has shows.
using SampleWeights = std::array<double, 2>;

inline double weightOf(const SampleCounts& samples, const SampleWeights& weights) {
    return static_cast<double>(samples[0]) * weights[0] + static_cast<double>(samples[1]) * weights[1];
}

struct FlameBox {
    /// For a box of thin frames, their parent.
    NodeIndex node = CallTree::root;
    int row = 0;
    /// As fractions of the graph's width.
    double left = 0;
    double width = 1;
    SampleCounts samples{};
    /// The siblings that share this box because each is too thin to draw. Empty for the box of one frame.
    std::vector<NodeIndex> thin;
};

/// Row by row from the root, and in each from the left, with the widest sibling first. The frames that lead to `zoom`
/// take the whole width.
std::vector<FlameBox> layOutFlame(const CallTree& tree, NodeIndex zoom, const SampleWeights& weights,
                                  double leastWidth);

}  // namespace jsongauge

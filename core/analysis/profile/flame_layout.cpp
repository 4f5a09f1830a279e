#include "core/analysis/profile/flame_layout.h"

#include <algorithm>

namespace jsongauge {

std::vector<FlameBox> layOutFlame(const CallTree& tree, NodeIndex zoom, const SampleWeights& weights,
                                  double leastWidth) {
    std::vector<FlameBox> boxes;
    for (const NodeIndex node : tree.pathTo(zoom)) {
        boxes.push_back({.node = node, .row = static_cast<int>(boxes.size()), .samples = tree.nodes[node].samples});
    }
    const double whole = weightOf(tree.nodes[zoom].samples, weights);
    const auto widthOf = [&](NodeIndex node) { return weightOf(tree.nodes[node].samples, weights) / whole; };
    // The list is its own queue.
    for (std::size_t next = boxes.size() - 1; next < boxes.size() && whole > 0; ++next) {
        if (!boxes[next].thin.empty()) {
            continue;
        }
        FlameBox rest{.node = boxes[next].node, .row = boxes[next].row + 1, .left = boxes[next].left, .width = 0};
        std::vector<NodeIndex> wide;
        for (const NodeIndex child : tree.childrenOf(rest.node)) {
            (widthOf(child) >= leastWidth ? wide : rest.thin).push_back(child);
        }
        std::ranges::stable_sort(wide, std::greater(), widthOf);
        for (const NodeIndex child : wide) {
            boxes.push_back({child, rest.row, rest.left, widthOf(child), tree.nodes[child].samples, {}});
            rest.left += widthOf(child);
        }
        for (const NodeIndex child : rest.thin) {
            rest.width += widthOf(child);
            rest.samples[0] += tree.nodes[child].samples[0];
            rest.samples[1] += tree.nodes[child].samples[1];
        }
        if (!rest.thin.empty()) {
            boxes.push_back(std::move(rest));
        }
    }
    return boxes;
}

}  // namespace jsongauge

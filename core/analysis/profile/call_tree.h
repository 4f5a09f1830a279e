#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/profile.h"

namespace jsongauge {

/// In a profile, and in the one that it is compared with.
using SampleCounts = std::array<std::int64_t, 2>;
using NodeIndex = std::uint32_t;

struct TreeOptions {
    /// Starts from the innermost frames, so that a node's children are its callers.
    bool bottomUp = false;
    /// Keeps only the samples of this category.
    std::optional<CpuCategory> category;
    /// Leaves out the callers of the codec, which in a codec run are only its harness.
    bool fromCodec = false;

    bool operator==(const TreeOptions&) const = default;
};

/// The stacks of one or two profiles, merged where they start alike. Functions are matched by name.
struct CallTree {
    static constexpr NodeIndex root = 0;

    struct Node {
        std::uint32_t function = 0;
        NodeIndex parent = root;
        /// Its descendants are the nodes after it, up to this one.
        NodeIndex end = 0;
        /// That of most of its samples at this frame: the function's own, or else its caller's.
        CpuCategory category = CpuCategory::Other;
        SampleCounts samples{};
    };

    /// The first is the root's.
    std::vector<std::string> functions;
    std::vector<Node> nodes;

    const std::string& nameOf(NodeIndex node) const { return functions[nodes[node].function]; }
    std::vector<NodeIndex> childrenOf(NodeIndex node) const;
    /// The samples of the stacks that end there.
    SampleCounts selfOf(NodeIndex node) const;
    /// From the root to the node, both included.
    std::vector<NodeIndex> pathTo(NodeIndex node) const;
    /// The node at the end of the same calls as a node of another tree, or the last one on the way to it.
    NodeIndex counterpartOf(const CallTree& other, NodeIndex node) const;
};

CallTree buildCallTree(const Profile& profile, const Profile* against = nullptr, const TreeOptions& options = {});

struct TreeMatches {
    /// One for each of CallTree::functions.
    std::vector<bool> functions;
    /// Ascending.
    std::vector<NodeIndex> nodes;
    /// Those with a match anywhere in their stack, each counted once.
    SampleCounts samples{};

    /// Whether the node or a descendant matches.
    bool within(const CallTree& tree, NodeIndex node) const;
};

TreeMatches findFunctions(const CallTree& tree, const std::function<bool(std::string_view)>& wanted);

}  // namespace jsongauge

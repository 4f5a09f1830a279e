#include "core/analysis/profile/call_tree.h"

#include <algorithm>
#include <span>

#include "core/analysis/profile/categories.h"
#include "core/analysis/profile/function_table.h"

namespace jsongauge {
namespace {

struct Frame {
    std::uint32_t function : 29;
    std::uint32_t category : 3;
};

/// A stack in the order of the tree.
struct Path {
    std::span<const Frame> frames;
    std::size_t side = 0;
    std::int64_t samples = 0;
    /// How many frames it has in common with the path before it.
    std::size_t shared = 0;
};

std::size_t sharedLength(const Path& one, const Path& other) {
    const auto same = [](Frame left, Frame right) { return left.function == right.function; };
    return std::ranges::mismatch(one.frames, other.frames, same).in1 - one.frames.begin();
}

bool precedes(const Path& one, const Path& other) {
    const std::size_t shared = sharedLength(one, other);
    return shared < other.frames.size() &&
           (shared == one.frames.size() || one.frames[shared].function < other.frames[shared].function);
}

/// Sorts the stacks, after which each node is finished before the next begins and none need be looked up.
class TreeBuilder {
public:
    explicit TreeBuilder(const TreeOptions& options) : options_(options) { tree_.functions.emplace_back("all"); }

    void add(const Profile& profile, std::size_t side) {
        std::vector<std::uint32_t> renumbered;
        renumbered.reserve(profile.functions.size());
        for (const std::string& name : profile.functions) {
            renumbered.push_back(names_.indexOf(name));
        }
        const std::vector<std::optional<CpuCategory>> roles = categoriesOfFunctions(profile);
        const std::vector<CpuCategory> categories =
            options_.category ? categoriesOfStacks(profile) : std::vector<CpuCategory>();
        std::size_t frameCount = 0;
        for (const Stack& stack : profile.stacks) {
            frameCount += stack.frames.size();
        }
        frames_[side].resize(frameCount);
        std::span<Frame> room = frames_[side];
        for (std::size_t index = 0; index < profile.stacks.size(); ++index) {
            const Stack& stack = profile.stacks[index];
            if (stack.samples <= 0 || (options_.category && categories[index] != options_.category)) {
                continue;
            }
            std::size_t depth = stack.frames.size();
            while (options_.fromCodec && depth > 0 && roles[stack.frames[depth - 1]] != CpuCategory::Codec) {
                --depth;
            }
            // Work beside the codec, such as a collector's, keeps its whole stack.
            depth = depth == 0 ? stack.frames.size() : depth;
            CpuCategory category = CpuCategory::Other;
            for (std::size_t inner = depth; inner-- > 0;) {
                category = roles[stack.frames[inner]].value_or(category);
                room[options_.bottomUp ? inner : depth - 1 - inner] = {renumbered[stack.frames[inner]],
                                                                       static_cast<std::uint32_t>(category)};
            }
            paths_.push_back({room.first(depth), side, stack.samples});
            room = room.subspan(depth);
        }
    }

    CallTree build() && {
        std::ranges::sort(paths_, precedes);
        std::size_t nodeCount = 1;
        for (std::size_t index = 0; index < paths_.size(); ++index) {
            paths_[index].shared = index == 0 ? 0 : sharedLength(paths_[index - 1], paths_[index]);
            nodeCount += paths_[index].frames.size() - paths_[index].shared;
        }
        tree_.nodes.reserve(nodeCount);
        tree_.nodes.emplace_back();
        for (const Path& path : paths_) {
            closeDownTo(path.shared);
            follow(path);
        }
        closeDownTo(0);
        tree_.nodes.front().end = static_cast<NodeIndex>(tree_.nodes.size());
        return std::move(tree_);
    }

private:
    struct OpenNode {
        NodeIndex node = 0;
        std::array<std::int64_t, cpuCategories.size()> samplesByCategory{};
    };

    void follow(const Path& path) {
        tree_.nodes.front().samples[path.side] += path.samples;
        for (std::size_t depth = 0; depth < path.frames.size(); ++depth) {
            if (depth == open_.size()) {
                const NodeIndex parent = open_.empty() ? CallTree::root : open_.back().node;
                open_.push_back({.node = static_cast<NodeIndex>(tree_.nodes.size())});
                tree_.nodes.push_back({.function = path.frames[depth].function, .parent = parent});
            }
            tree_.nodes[open_[depth].node].samples[path.side] += path.samples;
            open_[depth].samplesByCategory[path.frames[depth].category] += path.samples;
        }
    }

    void closeDownTo(std::size_t depth) {
        for (; open_.size() > depth; open_.pop_back()) {
            const auto& votes = open_.back().samplesByCategory;
            CallTree::Node& node = tree_.nodes[open_.back().node];
            node.end = static_cast<NodeIndex>(tree_.nodes.size());
            node.category = cpuCategories[std::ranges::max_element(votes) - votes.begin()];
        }
    }

    TreeOptions options_;
    CallTree tree_;
    FunctionTable names_{tree_.functions};
    std::array<std::vector<Frame>, 2> frames_;
    std::vector<Path> paths_;
    std::vector<OpenNode> open_;
};

}  // namespace

std::vector<NodeIndex> CallTree::childrenOf(NodeIndex node) const {
    std::vector<NodeIndex> children;
    for (NodeIndex child = node + 1; child < nodes[node].end; child = nodes[child].end) {
        children.push_back(child);
    }
    return children;
}

SampleCounts CallTree::selfOf(NodeIndex node) const {
    SampleCounts self = nodes[node].samples;
    for (const NodeIndex child : childrenOf(node)) {
        self = {self[0] - nodes[child].samples[0], self[1] - nodes[child].samples[1]};
    }
    return self;
}

std::vector<NodeIndex> CallTree::pathTo(NodeIndex node) const {
    std::vector<NodeIndex> path{node};
    while (path.back() != root) {
        path.push_back(nodes[path.back()].parent);
    }
    std::ranges::reverse(path);
    return path;
}

NodeIndex CallTree::counterpartOf(const CallTree& other, NodeIndex node) const {
    const std::vector<NodeIndex> path = other.pathTo(node);
    NodeIndex reached = root;
    for (const NodeIndex step : std::span(path).subspan(1)) {
        const std::vector<NodeIndex> children = childrenOf(reached);
        const auto next =
            std::ranges::find_if(children, [&](NodeIndex child) { return nameOf(child) == other.nameOf(step); });
        if (next == children.end()) {
            break;
        }
        reached = *next;
    }
    return reached;
}

CallTree buildCallTree(const Profile& profile, const Profile* against, const TreeOptions& options) {
    TreeBuilder builder(options);
    builder.add(profile, 0);
    if (against != nullptr) {
        builder.add(*against, 1);
    }
    return std::move(builder).build();
}

bool TreeMatches::within(const CallTree& tree, NodeIndex node) const {
    const auto next = std::ranges::lower_bound(nodes, node);
    return next != nodes.end() && *next < tree.nodes[node].end;
}

TreeMatches findFunctions(const CallTree& tree, const std::function<bool(std::string_view)>& wanted) {
    TreeMatches matches{.functions = std::vector<bool>(tree.functions.size())};
    for (std::size_t function = 1; function < tree.functions.size(); ++function) {
        matches.functions[function] = wanted(tree.functions[function]);
    }
    NodeIndex countedUpTo = 0;
    for (NodeIndex index = 0; index < tree.nodes.size(); ++index) {
        const CallTree::Node& node = tree.nodes[index];
        if (!matches.functions[node.function]) {
            continue;
        }
        matches.nodes.push_back(index);
        if (index >= countedUpTo) {
            matches.samples = {matches.samples[0] + node.samples[0], matches.samples[1] + node.samples[1]};
            countedUpTo = node.end;
        }
    }
    return matches;
}

}  // namespace jsongauge

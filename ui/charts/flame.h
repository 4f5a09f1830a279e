#pragma once

#include <QString>

#include <memory>
#include <vector>

#include "core/analysis/profile/flame_layout.h"
#include "core/analysis/report/profile_scale.h"
#include "ui/style/text.h"

namespace jsongauge::ui {

/// What to draw a flame graph of. The results are the report's, and have profiles.
struct FlameRequest {
    std::shared_ptr<const Report> report;
    const Result* result = nullptr;
    /// Makes the graph differential.
    const Result* against = nullptr;
    TreeOptions options;
    /// Only for results that know their CPU time per operation.
    bool perOperation = false;
};

/// Above the codec's call, a codec run has only our harness. A server's frames are part of the answer.
inline bool startsAtCodec(const Report& report) {
    return report.summary.kind == RunKind::Codec;
}

/// A flame graph, as the explorer shows it and an image repeats it. It is cheap to copy.
struct Flame {
    struct Side {
        const Result* result = nullptr;
        /// Its series, or its whole label where the sides are of different groups.
        QString name;
        ProfileScale scale;
    };

    /// Builds the tree, which takes long enough to stay off the GUI thread.
    explicit Flame(FlameRequest wanted);

    FlameRequest request;
    /// The result, then the one that it is against.
    std::vector<Side> sides;
    std::shared_ptr<const CallTree> tree;
    NodeIndex zoom = CallTree::root;
    QString query;
    /// Null without a query.
    std::shared_ptr<const TreeMatches> found;
    /// The frames of the selected function, or null.
    std::shared_ptr<const TreeMatches> picked;

    void search(const QString& text);
    void pick(const std::string& function);

    bool differential() const { return sides.size() > 1; }
    SampleWeights weights() const;
    /// For a graph of that many pixels.
    std::vector<FlameBox> layOut(double width) const;
    /// Whether the sides' figures differ by more than sampling noise.
    bool differs(const SampleCounts& samples) const;

    /// "20.6%", or "20.6% vs 3.1%".
    QString figures(const SampleCounts& samples) const;
    QString title() const;
    /// What the rows and widths stand for.
    QString meaning() const;
    /// The sample counts and their uncertainty, and the figures of the category and the query.
    QString summary() const;
    QString nameOf(const FlameBox& box) const;
    Facts factsOf(const FlameBox& box) const;
};

}  // namespace jsongauge::ui

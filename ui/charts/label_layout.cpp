#include "ui/charts/label_layout.h"

#include <algorithm>
#include <array>

namespace jsongauge::ui {
namespace {

constexpr double markRadius = 7;
constexpr int nearest = 10;
constexpr int layoutStep = 10;
/// Beyond this, a leader that crosses a label is the lesser evil.
constexpr int farthestTidy = 120;
/// In degrees. Beside a point reads best, and the slants come last.
constexpr std::array directions{0, 180, 90, 270, 45, 315, 135, 225, 22, 338, 158, 202, 68, 292, 112, 248};

bool crosses(const QLineF& line, const QRectF& box) {
    const auto meets = [&](const QLineF& diagonal) { return line.intersects(diagonal) == QLineF::BoundedIntersection; };
    return meets({box.topLeft(), box.bottomRight()}) || meets({box.topRight(), box.bottomLeft()});
}

PlacedLabel candidateAt(const LabelRequest& request, int distance, int degrees) {
    const QLineF ray = QLineF::fromPolar(distance, degrees).translated(request.point);
    // The side or corner that faces the point touches the end of the ray.
    const auto side = [&](double delta) { return std::clamp(3 * delta / distance, -1.0, 1.0); };
    QRectF box({}, request.size);
    box.moveCenter(ray.p2() + QPointF(side(ray.dx()) * box.width(), side(ray.dy()) * box.height()) / 2);
    if (distance == nearest) {
        return {box, std::nullopt};
    }
    return {box, QLineF(ray.pointAt(5.0 / distance), ray.p2())};
}

class Layout {
public:
    Layout(const std::vector<LabelRequest>& requests, const QRectF& area) : requests_(requests), area_(area) {}

    std::optional<PlacedLabel> place(const LabelRequest& request) {
        for (const bool tidy : {true, false}) {
            const double farthest = tidy ? farthestTidy : std::max(area_.width(), area_.height());
            for (int distance = nearest; distance <= farthest; distance += layoutStep) {
                for (const int degrees : directions) {
                    const PlacedLabel label = candidateAt(request, distance, degrees);
                    if (isFree(label.box) && (!tidy || isPlain(label, request))) {
                        return placed_.emplace_back(label);
                    }
                }
            }
        }
        return std::nullopt;
    }

private:
    static bool isNear(const QRectF& box, QPointF point, double reach) {
        return box.adjusted(-reach, -reach, reach, reach).contains(point);
    }

    bool isFree(const QRectF& box) const {
        const QRectF padded = box.adjusted(-3, 0, 3, 0);
        return area_.contains(box) &&
               std::ranges::none_of(requests_, [&](const auto& each) { return isNear(box, each.point, markRadius); }) &&
               std::ranges::none_of(placed_, [&](const auto& each) { return each.box.intersects(padded); });
    }

    /// Whether a reader can tell whose label it is.
    bool isPlain(const PlacedLabel& label, const LabelRequest& own) const {
        const auto tangles = [&](const PlacedLabel& other) {
            return (label.leader && crosses(*label.leader, other.box)) ||
                   (other.leader && crosses(*other.leader, label.box));
        };
        const auto rivals = [&](const LabelRequest& other) {
            return &other != &own && !label.leader && isNear(label.box, other.point, nearest + 4);
        };
        return std::ranges::none_of(placed_, tangles) && std::ranges::none_of(requests_, rivals);
    }

    const std::vector<LabelRequest>& requests_;
    QRectF area_;
    std::vector<PlacedLabel> placed_;
};

}  // namespace

std::vector<std::optional<PlacedLabel>> placeLabels(const std::vector<LabelRequest>& requests, const QRectF& area) {
    Layout layout(requests, area);
    std::vector<std::optional<PlacedLabel>> labels;
    labels.reserve(requests.size());
    for (const LabelRequest& request : requests) {
        labels.push_back(layout.place(request));
    }
    return labels;
}

}  // namespace jsongauge::ui

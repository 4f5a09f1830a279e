#pragma once

#include <QLineF>
#include <QRectF>

#include <optional>
#include <vector>

namespace jsongauge::ui {

struct LabelRequest {
    QPointF point;
    QSizeF size;
};

struct PlacedLabel {
    QRectF box;
    /// From its point, for a label that had to stand off.
    std::optional<QLineF> leader;
};

/// Puts each label in `area`, as near its point as it can be without covering a point or another label. Earlier
/// requests choose first. A label is absent only where the area has no room left.
std::vector<std::optional<PlacedLabel>> placeLabels(const std::vector<LabelRequest>& requests, const QRectF& area);

}  // namespace jsongauge::ui

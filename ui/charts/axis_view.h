#pragma once

#include <optional>

#include "core/model/estimate.h"

namespace jsongauge::ui {

/// How the user has set a chart's value axis.
struct AxisView {
    bool logScale = false;
    /// Absent when the axis fits the data.
    std::optional<Interval> zoom;
};

}  // namespace jsongauge::ui

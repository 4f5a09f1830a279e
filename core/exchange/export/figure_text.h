#pragma once

#include <optional>
#include <string>

#include "core/analysis/report/units.h"
#include "core/model/estimate.h"

namespace jsongauge {

// The cells of a table, with a dash for what was not measured. `format` is one of units.h.

inline std::string orDash(std::optional<double> value, std::string (*format)(double)) {
    return value ? format(*value) : dash;
}

inline std::string medianText(const std::optional<Estimate>& estimate, std::string (*format)(double)) {
    return estimate ? format(estimate->median) : dash;
}

inline std::string intervalText(const std::optional<Estimate>& estimate, std::string (*format)(double)) {
    return estimate && estimate->interval ? format(estimate->interval->low) + "–" + format(estimate->interval->high)
                                          : dash;
}

}  // namespace jsongauge

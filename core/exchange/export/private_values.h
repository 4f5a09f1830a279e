#pragma once

#include <cstddef>

#include "core/model/run.h"

namespace jsongauge {

/// A run holds no corpus, but a reason, a notice or a difference can quote a value from one. This cuts each such
/// quotation from the user's own data, keeps our own words and the place, and returns how many it cut.
std::size_t cutQuotedValues(Run& run);

}  // namespace jsongauge

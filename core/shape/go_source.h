#pragma once

#include <string>

#include "core/shape/type.h"

namespace jsongauge::shape {

/// Declares `Document`, and after it each different struct within it.
std::string goSourceOf(const Type& document);

}  // namespace jsongauge::shape

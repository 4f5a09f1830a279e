#pragma once

#include "core/input/shape/position.h"

namespace jsongauge::shape {

/// Merges into a record the records that it holds under a key that they have again, as the nodes of a tree do. Their
/// place becomes `Self`.
void foldRecursion(Position& record);

}  // namespace jsongauge::shape

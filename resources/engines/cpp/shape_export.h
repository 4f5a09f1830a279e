#pragma once

#include <array>

#include "resources/engines/cpp/typed_cell.h"

namespace jsongauge {

/// What a shape's shared object gives the worker that loads it.
struct ShapeExport {
    CellFactories cells;
    /// Of the library's headers.
    std::array<int, 3> version{};
    const char* compiler = __VERSION__;
};

}  // namespace jsongauge

/// Each libraries/*_shape.cpp defines it, for the `Document` in the types.h that the application writes.
extern "C" [[gnu::visibility("default")]] const jsongauge::ShapeExport jsongaugeShape;

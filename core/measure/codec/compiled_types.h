#pragma once

#include "core/measure/codec/cells.h"

namespace jsongauge {

/// Declares each corpus's types for the engines of the typed cells of `run`, and compiles them where that is needed.
/// A failed build ends only its own cells, with the compiler's words. Returns the engines, which then start those
/// programs. Throws Cancelled.
Catalogue compileTypes(Run& run, const CodecInputs& inputs, const Catalogue& catalogue, const Task& task);

}  // namespace jsongauge

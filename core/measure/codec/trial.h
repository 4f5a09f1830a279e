#pragma once

#include "core/measure/codec/budget.h"
#include "core/measure/codec/cells.h"

namespace jsongauge {

/// Tries the cells of large corpora on a small piece, since there a guess that is off decides how long the run takes.
/// One that fails is left to its guess. Throws Cancelled.
KnownCosts tryCosts(const Run& run, const CodecInputs& inputs, const Catalogue& catalogue, const std::stop_token& stop);

}  // namespace jsongauge

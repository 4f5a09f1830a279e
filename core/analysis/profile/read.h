#pragma once

#include <string_view>

#include "core/model/profile.h"

namespace jsongauge {

/// Reads a CPU profile in pprof's format, gzipped or not. Throws InputError.
Profile readPprof(std::string_view bytes);

/// Reads lines of "outer;inner;leaf COUNT". They carry no period. Throws InputError.
Profile readFolded(std::string_view text);

}  // namespace jsongauge

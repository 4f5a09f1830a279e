#pragma once

#include <string>
#include <string_view>

#include "core/measure/verify/tape.h"

namespace jsongauge {

/// By RFC 6901.
std::string pointerStep(std::string_view key);

/// A value, fit for a message. A string is shown from byte `from` on.
std::string describe(const Tape& tape, Tape::Node node, std::size_t from);

/// The start of a character shortly before two strings part, so that clipping does not hide their difference.
std::size_t nearFirstDifference(std::string_view wanted, std::string_view got);

}  // namespace jsongauge

#pragma once

#include <string_view>

#include "core/corpus/refusal.h"
#include "core/corpus/walk.h"

namespace jsongauge {

/// Names the cause of a fault, which the parser mostly reports as just "syntax error", and finds where it begins.
Refusal diagnose(std::string_view text, const SyntaxFault& fault);

}  // namespace jsongauge

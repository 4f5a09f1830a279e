#pragma once

#include <string_view>

#include "core/input/walk.h"
#include "core/model/refusal.h"

namespace jsongauge {

/// Names the cause of a fault, which the parser mostly reports as just "syntax error", and finds where it begins.
Refusal diagnose(std::string_view text, const SyntaxFault& fault);

/// Throws the diagnosis of a text that is not JSON, or Cancelled.
void requireJson(std::string_view text, const std::stop_token& stop = {});

}  // namespace jsongauge

#pragma once

#include "app/cli/command.h"
#include "core/workspace/repetition.h"

namespace jsongauge::cli {

/// `options`, and those that supply what a stored run does not hold.
std::vector<Option> withRepetitionOptions(std::vector<Option> options);

/// Measures it as those options say. Its corpora must have been found.
Reply performRepetition(const Invocation& invocation, Repetition repetition);

}  // namespace jsongauge::cli

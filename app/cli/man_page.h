#pragma once

#include "app/cli/command.h"

namespace jsongauge::cli {

/// man_page.roff, with the commands and their options filled in.
std::string manPage(const std::vector<Command>& commands);

}  // namespace jsongauge::cli

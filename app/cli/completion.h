#pragma once

#include "app/cli/command.h"

namespace jsongauge::cli {

/// Answers `jsongauge --complete WORD...`, which the scripts in packaging/completion call with the command line up to
/// the cursor. The first line says which paths the shell should add: "files", "folders" or "none". Each further line
/// has a replacement for the whole of the last word, a tab, and its meaning.
std::string completionsOf(std::vector<std::string> words, const std::vector<Command>& commands);

}  // namespace jsongauge::cli

#pragma once

#include "app/cli/command.h"

namespace jsongauge::cli {

// A bad file does not stop the others. `errors` has a line for each.

/// Names each. Throws InputError instead when there was only the one file.
void notifyOfBadFiles(const std::vector<std::string>& errors, bool anyWasGood);

/// Fails the reply if there are any. `done` completes "could not be".
void failForBadFiles(Reply& reply, const std::vector<std::string>& errors, std::size_t files, const char* done);

}  // namespace jsongauge::cli

#pragma once

#include <string_view>

namespace jsongauge {

/// Answers the host for the registered codec `id`, until the end of input. Returns the exit status.
int runWorker(std::string_view id);

}  // namespace jsongauge

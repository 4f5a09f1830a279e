#pragma once

#include <string_view>

namespace jsongauge {

/// Answers the host for the registered codec `id`, until the end of input. Returns the exit status.
/// `shape` is empty, or the path of a shared object for `loadShape`.
int runWorker(std::string_view id, std::string_view shape);

}  // namespace jsongauge

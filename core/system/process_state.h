#pragma once

#include <sys/types.h>

#include <vector>

namespace jsongauge {

// A process that is gone has no threads and no children.

std::vector<pid_t> threadsOf(pid_t process);
std::vector<pid_t> childrenOf(pid_t process);

/// Whether any of its threads runs, or waits only for a CPU.
bool isRunnable(pid_t process);

}  // namespace jsongauge

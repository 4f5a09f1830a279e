#pragma once

#include <sys/types.h>

#include <vector>

namespace jsongauge {

/// First the CPU that this thread is on, which the kernel chose for being free. Then one for each other physical core
/// of the same socket, whose memory is as near.
std::vector<int> nearbyCores();

/// Of the CPUs that we may use, one for each physical core: two threads of one core slow each other down.
std::vector<int> physicalCores();

void pinThisThread(int cpu);
/// With all its threads and children.
void pinChild(pid_t child, int cpu);

/// Stops a child with all its threads and children, and lets them go on. A child that has ended has the id 0.
void suspendChild(pid_t child);
void resumeChild(pid_t child);
/// A child with several threads works on for a moment after it was suspended. This waits that out, for 20 ms at most.
void awaitSuspension(pid_t child);

}  // namespace jsongauge

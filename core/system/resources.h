#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <thread>

namespace jsongauge {

/// The CPU time that a process or a thread has used, in user and kernel mode. Nothing once it is gone.
std::optional<std::chrono::nanoseconds> cpuTimeOf(pid_t process);
std::optional<std::chrono::nanoseconds> cpuTimeOf(std::jthread& thread);

/// Raises the soft limit on open files, which children inherit, so that `count` more fit. Throws InputError.
void reserveDescriptors(std::size_t count);
/// The same, where the caller can do with fewer.
bool hasDescriptors(std::size_t count);

}  // namespace jsongauge

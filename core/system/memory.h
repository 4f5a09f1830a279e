#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>

namespace jsongauge {

/// When memory runs out, a process that is smaller than this is not what took it.
inline constexpr std::uint64_t blamelessBytes = 200'000'000;

/// How many more bytes can be used before the machine would swap or a control group would kill, less a reserve for
/// everything else. `root` holds proc/ and sys/.
std::uint64_t spareMemory(const std::filesystem::path& root = "/");

/// The most that one engine may use: JSONGAUGE_ENGINE_MEMORY_MB, or no limit. Throws InputError.
std::uint64_t engineMemoryLimit();

/// Of a process and its descendants. Zero once it is gone.
std::uint64_t residentBytes(pid_t process);

}  // namespace jsongauge

#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>

#include "core/system/descriptor.h"

namespace jsongauge {

/// Locks an open file or folder, and calls `stillWaiting` every 100 ms while another has it. On false, errno has the
/// cause. Throws Cancelled.
bool awaitLock(const Descriptor& file, const std::function<void()>& stillWaiting, const std::stop_token& stop);

/// Locks `file`, which it creates, until the result is closed or the process ends. If another has the lock, it calls
/// `waiting` once, and waits. Throws Error or Cancelled.
Descriptor lockFile(const std::filesystem::path& file, const std::function<void()>& waiting,
                    const std::stop_token& stop);

}  // namespace jsongauge

#include "core/system/memory_guard.h"

#include <fmt/core.h>

#include <condition_variable>
#include <csignal>
#include <mutex>

#include "core/system/memory.h"

namespace jsongauge {
namespace {

/// Most processes are gone before the first look. One that runs away gains some 300 MB between two.
constexpr std::chrono::milliseconds lookPeriod(100);

std::string reasonToStop(pid_t child, std::uint64_t limit) {
    const std::uint64_t used = residentBytes(child);
    if (used > limit) {
        return fmt::format("it had grown to {} MB, over the limit of {} MB", used / 1'000'000, limit / 1'000'000);
    }
    if (used > blamelessBytes && spareMemory() == 0) {
        return fmt::format("it had grown to {} MB, and memory was about to run out", used / 1'000'000);
    }
    return {};
}

}  // namespace

MemoryGuard::MemoryGuard(pid_t child)
    : watcher_([this, child, limit = engineMemoryLimit()](const std::stop_token& stop) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any alarm;
          while (cause_.empty() && !alarm.wait_for(lock, stop, lookPeriod, [&] { return stop.stop_requested(); })) {
              cause_ = reasonToStop(child, limit);
          }
          if (!cause_.empty()) {
              kill(-child, SIGKILL);
          }
      }) {}

std::string MemoryGuard::finish() {
    watcher_ = {};
    return cause_;
}

}  // namespace jsongauge

#include "core/system/file_lock.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <cerrno>
#include <thread>
#include <utility>

#include "core/model/error.h"
#include "core/system/files.h"

namespace jsongauge {

bool awaitLock(const Descriptor& file, const std::function<void()>& stillWaiting, const std::stop_token& stop) {
    while (flock(file.get(), LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK) {
            return false;
        }
        stillWaiting();
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        throwIfStopped(stop);
    }
    return true;
}

Descriptor lockFile(const std::filesystem::path& file, const std::function<void()>& waiting,
                    const std::stop_token& stop) {
    const auto onlyOnce = [&waiting, said = false]() mutable {
        if (!std::exchange(said, true)) {
            waiting();
        }
    };
    Descriptor lock(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (!lock || !awaitLock(lock, onlyOnce, stop)) {
        throw Error(fmt::format("{}: cannot lock: {}", file.string(), lastSystemError()));
    }
    return lock;
}

}  // namespace jsongauge

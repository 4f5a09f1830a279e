#include "core/system/file_lock.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <cerrno>
#include <thread>

#include "core/model/error.h"
#include "core/system/files.h"

namespace jsongauge {

Descriptor lockFile(const std::filesystem::path& file, const std::function<void()>& waiting,
                    const std::stop_token& stop) {
    Descriptor lock(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    for (bool first = true; !lock || flock(lock.get(), LOCK_EX | LOCK_NB) != 0; first = false) {
        if (!lock || errno != EWOULDBLOCK) {
            throw Error(fmt::format("{}: cannot lock: {}", file.string(), lastSystemError()));
        }
        if (first) {
            waiting();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }
    return lock;
}

}  // namespace jsongauge

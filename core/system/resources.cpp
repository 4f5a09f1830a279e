#include "core/system/resources.h"

#include <fmt/core.h>
#include <pthread.h>
#include <sys/resource.h>

#include <ctime>
#include <filesystem>

#include "core/model/error.h"

namespace jsongauge {
namespace {

std::optional<std::chrono::nanoseconds> read(clockid_t clock) {
    timespec time{};
    if (clock_gettime(clock, &time) != 0) {
        return std::nullopt;
    }
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

std::optional<std::chrono::nanoseconds> cpuTimeOf(pid_t process) {
    clockid_t clock{};
    return clock_getcpuclockid(process, &clock) == 0 ? read(clock) : std::nullopt;
}

std::optional<std::chrono::nanoseconds> cpuTimeOf(std::jthread& thread) {
    clockid_t clock{};
    return pthread_getcpuclockid(thread.native_handle(), &clock) == 0 ? read(clock) : std::nullopt;
}

void reserveDescriptors(std::size_t count) {
    std::error_code unreadable;
    const auto open = std::distance(std::filesystem::directory_iterator("/proc/self/fd", unreadable), {});
    const rlim_t needed = open + count;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    if (needed > limit.rlim_max) {
        throw InputError(
            fmt::format("this run needs {} open files, and the limit is {}; use fewer connections, or raise it with "
                        "`ulimit -n`",
                        needed, limit.rlim_max));
    }
    if (needed > limit.rlim_cur) {
        limit.rlim_cur = needed;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

}  // namespace jsongauge

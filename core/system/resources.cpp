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

std::size_t openDescriptors() {
    std::error_code unreadable;
    return std::distance(std::filesystem::directory_iterator("/proc/self/fd", unreadable), {});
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

bool hasDescriptors(std::size_t count) {
    const rlim_t needed = openDescriptors() + count;
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, needed);
    return needed <= limit.rlim_max && setrlimit(RLIMIT_NOFILE, &limit) == 0;
}

void reserveDescriptors(std::size_t count) {
    if (!hasDescriptors(count)) {
        rlimit limit{};
        getrlimit(RLIMIT_NOFILE, &limit);
        throw InputError(
            fmt::format("this run needs {} open files, and the limit is {}; use fewer connections, or raise it with "
                        "`ulimit -n`",
                        openDescriptors() + count, limit.rlim_max));
    }
}

}  // namespace jsongauge

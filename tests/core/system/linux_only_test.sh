#!/usr/bin/env bash
# Fails if a source outside core/system uses what only Linux or glibc has: linux_only_test.sh ROOT
set -euo pipefail

calls='accept4|close_range|dl_iterate_phdr|dup3|dwfl_linux_\w+|epoll_\w+|eventfd\w*|execvpe|fallocate|flock|getrandom'
calls+='|gettid|inotify_\w+|madvise|malloc_trim|mallopt|memfd_create|mremap|pidfd_\w+|pipe2|ppoll|prctl|prlimit'
calls+='|renameat2|sched_(get|set)affinity|sched_getcpu|sendfile|signalfd|statx|(get|make|swap)context|syscall|sysinfo'
calls+='|timerfd_\w+|vfork|\w+_np'
names='__GLIBC__|__linux__|CLOCK_(BOOTTIME|MONOTONIC_RAW)|cpu_set_t|EPOLL\w+|F_ADD_SEALS|MADV_\w+|MAP_(NORESERVE|STACK)'
names+='|MSG_(DONTWAIT|MORE|NOSIGNAL)|O_(DIRECT|PATH|TMPFILE)|POLLRDHUP|RTLD_(DEFAULT|NEXT)|RUSAGE_THREAD'
names+='|SIGEV_THREAD_ID|SOCK_(CLOEXEC|NONBLOCK)|TCP_(CORK|QUICKACK)'
headers='linux/.*|link|malloc|ucontext|sys/(epoll|eventfd|inotify|prctl|sendfile|signalfd|syscall|sysinfo|timerfd)'
pattern="\\b($calls)\\(|\\b($names)\\b|<($headers)\\.h>|\"/?(proc|sys)/"

# offenders ROOT: prints each such line, with its place.
offenders() (
    cd "$1"
    {
        grep -rnE --include='*.cpp' --include='*.h' "$pattern" app core resources ui || (($? == 1))
        grep -rnE --include='*.go' --exclude='*_test.go' '"/(proc|sys)/' resources/engines || (($? == 1))
    } | sed -E '\,^(core/system/|resources/engines/cpp/linux/|resources/engines/go/harness/proc\.go:),d'
)

# First, that the search finds what it should, and nothing else.
planted=$(mktemp -d)
trap 'rm -rf "$planted"' EXIT
mkdir -p "$planted"/{app,core/measure/generator,core/system,ui,resources/engines}
echo 'eventfd(0, 0);' | tee "$planted/core/system/allowed.cpp" >"$planted/core/measure/generator/call.cpp"
echo 'poll(watched, 1, 0);' >"$planted/core/measure/generator/posix.cpp"
echo 'send(to, text, size, MSG_NOSIGNAL);' >"$planted/app/constant.cpp"
echo '#include <sys/epoll.h>' >"$planted/ui/header.h"
echo 'readFile("/proc/self/maps");' >"$planted/ui/path.cpp"
echo 'os.ReadFile("/proc/self/io")' >"$planted/resources/engines/path.go"
diff <(offenders "$planted" | cut -d: -f1 | LC_ALL=C sort) \
    <(printf '%s\n' app/constant.cpp core/measure/generator/call.cpp resources/engines/path.go ui/header.h ui/path.cpp)

found=$(offenders "$1")
if [[ -n $found ]]; then
    echo "Move these behind a function in core/system, or in the Go harness's proc.go:"
    echo "$found"
    exit 1
fi

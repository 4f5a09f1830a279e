#include "core/system/child_process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <optional>
#include <thread>

#include "core/model/error.h"
#include "core/system/files.h"
#include "core/system/sockets.h"
#include "core/system/waker.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t outputTailBytes = 8192;

std::vector<std::string> environmentWith(const std::map<std::string, std::string>& overrides) {
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        if (!overrides.contains(std::string(text.substr(0, text.find('='))))) {
            entries.emplace_back(text);
        }
    }
    for (const auto& [name, value] : overrides) {
        entries.push_back(fmt::format("{}={}", name, value));
    }
    return entries;
}

std::vector<char*> pointersTo(const std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(), [](const auto& text) { return const_cast<char*>(text.c_str()); });
    return pointers;
}

/// Made before the fork, because the child may not allocate.
struct Preparation {
    std::vector<char*> arguments;
    std::vector<char*> environment;
    std::optional<cpu_set_t> cpus;
    const char* folder = "";
    pid_t parent = 0;
    int channel = -1;
    int output = -1;
    /// Written by the child, which shares our memory until it execs.
    volatile int failure = 0;
};

[[noreturn]] void becomeChild(Preparation& preparation) {
    // A group of its own keeps a terminal's Ctrl-C from looking like a crash, and lets us end its children too.
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != preparation.parent) {
        _exit(1);
    }
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    if (preparation.cpus) {
        sched_setaffinity(0, sizeof(cpu_set_t), &*preparation.cpus);
    }
    // Moving both out of the way first means that no dup2 overwrites the other's source.
    const int channel = fcntl(preparation.channel, F_DUPFD_CLOEXEC, ChildProcess::channelNumber + 1);
    const int output = fcntl(preparation.output, F_DUPFD_CLOEXEC, ChildProcess::channelNumber + 1);
    close(STDIN_FILENO);
    const bool inFolder = *preparation.folder == 0 || chdir(preparation.folder) == 0 || chdir("/") == 0;
    if (inFolder && open("/dev/null", O_RDONLY) == STDIN_FILENO && dup2(output, STDOUT_FILENO) >= 0 &&
        dup2(output, STDERR_FILENO) >= 0 && dup2(channel, ChildProcess::channelNumber) >= 0) {
        close_range(ChildProcess::channelNumber + 1, ~0U, 0);
        execvpe(preparation.arguments[0], preparation.arguments.data(), preparation.environment.data());
    }
    preparation.failure = errno;
    _exit(1);
}

/// fork would copy the page tables of every loaded corpus for each sample, and posix_spawn cannot tie the child's life
/// to ours.
[[gnu::noinline]] pid_t spawn(Preparation& preparation) {
    const pid_t child = vfork();  // NOLINT(bugprone-unsafe-functions)
    if (child == 0) {
        becomeChild(preparation);
    }
    return child;
}

}  // namespace

ChildProcess::ChildProcess(const Launch& launch) {
    const auto failure = [&] {
        return Error(fmt::format("cannot start {}: {}", launch.command.front(), lastSystemError()));
    };
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw failure();
    }
    channel_ = Descriptor(ends[0]);
    const Descriptor childChannel(ends[1]);
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw failure();
    }
    output_ = Descriptor(ends[0]);
    const Descriptor childOutput(ends[1]);
    fcntl(output_.get(), F_SETFL, O_NONBLOCK);

    const std::vector<std::string> environment = environmentWith(launch.environment);
    Preparation preparation{.arguments = pointersTo(launch.command),
                            .environment = pointersTo(environment),
                            .folder = launch.folder.c_str(),
                            .parent = getpid(),
                            .channel = childChannel.get(),
                            .output = childOutput.get()};
    if (!launch.cpus.empty()) {
        cpu_set_t& cpus = preparation.cpus.emplace();
        for (const int cpu : launch.cpus) {
            CPU_SET(cpu, &cpus);
        }
    }
    id_ = spawn(preparation);
    if (id_ < 0) {
        throw failure();
    }
    if (preparation.failure != 0) {
        killAndReap();
        errno = preparation.failure;
        throw failure();
    }
}

ChildProcess::~ChildProcess() {
    killAndReap();
}

void ChildProcess::writeLine(std::string_view line) {
    sendSome(channel_, std::string(line) + '\n');
}

void ChildProcess::endInput() {
    shutdown(channel_.get(), SHUT_WR);
}

bool ChildProcess::awaitInput(Deadline deadline, const std::stop_token& stop) {
    const Waker stopped;
    const std::stop_callback wake(stop, [&] { stopped.wake(); });
    while (true) {
        const std::chrono::nanoseconds left = std::max(deadline - std::chrono::steady_clock::now(), 0ns);
        const timespec timeout{.tv_sec = left / 1s, .tv_nsec = (left % 1s).count()};
        std::array<pollfd, 3> watched{
            {{channel_.get(), POLLIN, 0}, {output_.get(), POLLIN, 0}, {stopped.descriptor(), POLLIN, 0}}};
        ppoll(watched.data(), watched.size(), &timeout, nullptr);
        throwIfStopped(stop);
        if (watched[1].revents != 0) {
            drainOutput();
        }
        if (watched[0].revents != 0 || left == 0ns) {
            return watched[0].revents != 0;
        }
    }
}

ChildProcess::Read ChildProcess::readLine(std::string& line, std::size_t maxBytes, Deadline deadline,
                                          const std::stop_token& stop) {
    std::size_t end = received_.find('\n');
    while (end == std::string::npos) {
        if (received_.size() > maxBytes) {
            return Read::TooLong;
        }
        if (!awaitInput(deadline, stop)) {
            return Read::TimedOut;
        }
        std::array<char, 65536> chunk;
        const ssize_t got = read(channel_.get(), chunk.data(), chunk.size());
        if (got <= 0) {
            return Read::Closed;
        }
        received_.append(chunk.data(), got);
        end = received_.find('\n', received_.size() - got);
    }
    line.assign(received_, 0, end);
    received_.erase(0, end + 1);
    return Read::Line;
}

bool ChildProcess::drainOutput() {
    std::array<char, 65536> chunk;
    const ssize_t got = read(output_.get(), chunk.data(), chunk.size());
    if (got == 0) {
        output_.reset();
    }
    if (got <= 0) {
        return false;
    }
    outputTail_.append(chunk.data(), got);
    outputTail_.erase(0, outputTail_.size() - std::min(outputTail_.size(), outputTailBytes));
    return true;
}

std::string ChildProcess::finish() {
    // A dying process closes its socket a moment before it can be waited for.
    siginfo_t exit{};
    for (int attempt = 0; attempt < 100 && exit.si_pid == 0; ++attempt) {
        std::this_thread::sleep_for(2ms);
        drainOutput();
        waitid(P_PID, id_, &exit, WEXITED | WNOHANG | WNOWAIT);
    }
    const int status = killAndReap();
    drainOutput();
    if (exit.si_pid == 0) {
        return "closed its channel";
    }
    if (WIFSIGNALED(status)) {
        const char* name = sigabbrev_np(WTERMSIG(status));
        return name != nullptr ? fmt::format("was killed by SIG{}", name)
                               : fmt::format("was killed by signal {}", WTERMSIG(status));
    }
    return fmt::format("exited with status {}", WEXITSTATUS(status));
}

int ChildProcess::killAndReap() {
    int status = 0;
    if (id_ > 0) {
        kill(-id_, SIGKILL);
        kill(id_, SIGKILL);
        while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
        }
        id_ = 0;
    }
    return status;
}

}  // namespace jsongauge

#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <ctime>
#include <map>
#include <memory>
#include <vector>

namespace jsongauge {

/// Addresses of instructions, innermost first. A caller's address lies inside its call instruction.
using AddressStack = std::vector<std::uintptr_t>;

struct SampledStacks {
    std::map<AddressStack, std::int64_t> counts;
    /// The CPU time that one count stands for.
    std::chrono::nanoseconds period{};
};

struct SampledThread {
    /// Also prepares the calling thread for the unwinder, which must not happen in a signal handler.
    static SampledThread current();

    pid_t id = 0;
    clockid_t cpuClock = 0;
};

/// Records stacks until `stop`. One may run at a time. The constructors throw Error.
class Sampler {
public:
    /// Samples the calling thread 2,000 times a second. The timer follows the wall clock, because CPU-time timers tick
    /// at only 250 Hz on common kernels, so it would also sample a thread that waits.
    Sampler();
    /// Samples threads that may wait, by the CPU time of each, and so at the kernel's tick.
    explicit Sampler(std::vector<SampledThread> threads);
    ~Sampler();
    Sampler(const Sampler&) = delete;
    Sampler& operator=(const Sampler&) = delete;

    SampledStacks stop();

private:
    struct Log;
    enum class Pace { WallClock, CpuTime };

    Sampler(std::vector<SampledThread> threads, Pace pace);

    void disarm();
    std::chrono::nanoseconds cpuTime() const;

    std::unique_ptr<Log> log_;
    std::vector<SampledThread> threads_;
    std::vector<timer_t> timers_;
    std::chrono::nanoseconds cpuTimeAtStart_{};
};

}  // namespace jsongauge

#pragma once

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

/// Records the stack of the thread that makes it, 2,000 times a second, until `stop`. One may run at a time.
///
/// Its timer follows the wall clock, because CPU-time timers tick at only 250 Hz on common kernels. So it also samples
/// a thread that waits.
class Sampler {
public:
    /// Throws Error.
    Sampler();
    ~Sampler();
    Sampler(const Sampler&) = delete;
    Sampler& operator=(const Sampler&) = delete;

    SampledStacks stop();

private:
    struct Log;

    void disarm();

    std::unique_ptr<Log> log_;
    timer_t timer_{};
    bool armed_ = false;
    std::chrono::nanoseconds cpuTimeAtStart_{};
};

}  // namespace jsongauge

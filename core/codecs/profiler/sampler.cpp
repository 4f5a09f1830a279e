#include "core/codecs/profiler/sampler.h"

#define UNW_LOCAL_ONLY
#include <libunwind.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <span>

#include "core/model/error.h"
#include "core/system/files.h"

namespace jsongauge {
namespace {

/// Slightly off 500 µs, so that it does not keep step with the kernel's tick.
constexpr std::chrono::nanoseconds interval(499'000);
/// A deeper stack loses its outermost frames.
constexpr int maxFrames = 256;
/// The handler and the kernel's return trampoline lie above the interrupted code.
constexpr int handlerFrames = 2;

std::chrono::nanoseconds threadCpuTime() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

/// The stacks, one after another. Pages are touched only as they fill; once it is full, samples are dropped.
struct Sampler::Log {
    static inline std::atomic<Log*> active = nullptr;

    std::array<void*, 1 << 21> frames;
    std::array<std::uint16_t, 1 << 18> depths;
    std::atomic<std::size_t> frameCount = 0;
    std::atomic<std::size_t> stackCount = 0;

    /// Async-signal-safe: it allocates nothing, and libunwind's local unwinding is made for handlers.
    static void record(int /*signal*/) {
        Log* log = active;
        if (log == nullptr || log->frameCount + maxFrames > log->frames.size() ||
            log->stackCount == log->depths.size()) {
            return;
        }
        const int interruptedErrno = errno;
        const int depth = unw_backtrace(&log->frames[log->frameCount], maxFrames);
        if (depth > handlerFrames) {
            log->depths[log->stackCount++] = depth;
            log->frameCount += depth;
        }
        errno = interruptedErrno;
    }
};

Sampler::Sampler() : log_(std::make_unique_for_overwrite<Log>()) {
    if (Log::active != nullptr) {
        throw Error("the profiler is already running");
    }
    // The first call sets up libunwind's caches, which must not happen in the handler.
    unw_backtrace(log_->frames.data(), maxFrames);

    // The handler stays for good: a signal that is still pending after `stop` would otherwise end the process.
    struct sigaction action{};
    action.sa_handler = &Log::record;
    action.sa_flags = SA_RESTART;
    sigevent event{};
    event.sigev_notify = SIGEV_THREAD_ID;
    event.sigev_signo = SIGPROF;
    event._sigev_un._tid = gettid();
    if (sigaction(SIGPROF, &action, nullptr) != 0 || timer_create(CLOCK_MONOTONIC, &event, &timer_) != 0) {
        throw Error("cannot start the profiler's timer: " + lastSystemError());
    }
    armed_ = true;
    Log::active = log_.get();
    cpuTimeAtStart_ = threadCpuTime();
    const timespec period{.tv_nsec = interval.count()};
    const itimerspec schedule{.it_interval = period, .it_value = period};
    timer_settime(timer_, 0, &schedule, nullptr);
}

Sampler::~Sampler() {
    disarm();
}

void Sampler::disarm() {
    if (armed_) {
        Log::active = nullptr;
        timer_delete(timer_);
        armed_ = false;
    }
}

SampledStacks Sampler::stop() {
    disarm();
    const std::chrono::nanoseconds cpuTime = threadCpuTime() - cpuTimeAtStart_;
    const std::size_t stackCount = log_->stackCount;
    // On a busy machine signals merge while the thread is off the CPU, so the period is measured, not assumed.
    SampledStacks sampled{.period = stackCount == 0 ? interval : cpuTime / static_cast<std::int64_t>(stackCount)};
    void* const* frames = log_->frames.data();
    for (const std::uint16_t depth : std::span(log_->depths).first(stackCount)) {
        AddressStack stack;
        for (void* frame : std::span(frames, depth).subspan(handlerFrames)) {
            // A return address may already belong to the next inlined function, so step back into the call.
            stack.push_back(reinterpret_cast<std::uintptr_t>(frame) - (stack.empty() ? 0 : 1));
        }
        ++sampled.counts[stack];
        frames += depth;
    }
    return sampled;
}

}  // namespace jsongauge

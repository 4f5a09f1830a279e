#include "resources/engines/cpp/linux/sampler.h"

#define UNW_LOCAL_ONLY
#include <libunwind.h>
#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <span>
#include <thread>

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

}  // namespace

/// The stacks, one after another, each behind its depth. Pages are touched only as they fill; once it is full,
/// samples are dropped.
struct Sampler::Log {
    static inline std::atomic<Log*> active = nullptr;
    /// Handlers that may still be writing to the log that was active.
    static inline std::atomic<int> recording = 0;

    std::array<std::uintptr_t, 1 << 21> words;
    std::atomic<std::size_t> used = 0;

    /// Async-signal-safe: it allocates nothing, and libunwind's local unwinding is made for handlers.
    static void record(int /*signal*/) {
        ++recording;
        if (Log* log = active) {
            const int interruptedErrno = errno;
            std::array<void*, maxFrames> frames;
            const int depth = unw_backtrace(frames.data(), maxFrames);
            if (depth > handlerFrames) {
                log->append(std::span(frames).first(depth).subspan(handlerFrames));
            }
            errno = interruptedErrno;
        }
        --recording;
    }

    void append(std::span<void*> frames) {
        std::size_t start = used;
        do {
            if (start + 1 + frames.size() > words.size()) {
                return;
            }
        } while (!used.compare_exchange_weak(start, start + 1 + frames.size()));
        words[start] = frames.size();
        std::ranges::transform(frames, &words[start + 1],
                               [](void* frame) { return reinterpret_cast<std::uintptr_t>(frame); });
    }
};

SampledThread SampledThread::current() {
    // The first call sets up libunwind's caches.
    std::array<void*, maxFrames> frames{};
    unw_backtrace(frames.data(), maxFrames);
    SampledThread thread{.id = gettid()};
    pthread_getcpuclockid(pthread_self(), &thread.cpuClock);
    return thread;
}

Sampler::Sampler() : Sampler({SampledThread::current()}, Pace::WallClock) {}

Sampler::Sampler(std::vector<SampledThread> threads) : Sampler(std::move(threads), Pace::CpuTime) {}

Sampler::Sampler(std::vector<SampledThread> threads, Pace pace)
    : log_(std::make_unique_for_overwrite<Log>()), threads_(std::move(threads)) {
    if (Log::active != nullptr) {
        throw Error("the profiler is already running");
    }
    // The handler stays for good: a signal that is still pending after `stop` would otherwise end the process.
    struct sigaction action{};
    action.sa_handler = &Log::record;
    action.sa_flags = SA_RESTART;
    sigaction(SIGPROF, &action, nullptr);
    for (const SampledThread& thread : threads_) {
        sigevent event{};
        event.sigev_notify = SIGEV_THREAD_ID;
        event.sigev_signo = SIGPROF;
        event._sigev_un._tid = thread.id;
        timer_t timer{};
        if (timer_create(pace == Pace::WallClock ? CLOCK_MONOTONIC : thread.cpuClock, &event, &timer) != 0) {
            const std::string cause = lastSystemError();
            disarm();
            throw Error("cannot start the profiler's timer: " + cause);
        }
        timers_.push_back(timer);
    }
    Log::active = log_.get();
    cpuTimeAtStart_ = cpuTime();
    const timespec period{.tv_nsec = interval.count()};
    const itimerspec schedule{.it_interval = period, .it_value = period};
    for (const timer_t& timer : timers_) {
        timer_settime(timer, 0, &schedule, nullptr);
    }
}

Sampler::~Sampler() {
    disarm();
}

void Sampler::disarm() {
    if (Log::active == log_.get()) {
        Log::active = nullptr;
    }
    for (const timer_t& timer : timers_) {
        timer_delete(timer);
    }
    timers_.clear();
    while (Log::recording > 0) {
        std::this_thread::yield();
    }
}

std::chrono::nanoseconds Sampler::cpuTime() const {
    std::chrono::nanoseconds sum{};
    for (const SampledThread& thread : threads_) {
        timespec time{};
        clock_gettime(thread.cpuClock, &time);
        sum += std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
    }
    return sum;
}

SampledStacks Sampler::stop() {
    disarm();
    const std::chrono::nanoseconds spent = cpuTime() - cpuTimeAtStart_;
    SampledStacks sampled;
    std::int64_t stackCount = 0;
    for (auto words = std::span(log_->words).first(log_->used); !words.empty(); ++stackCount) {
        AddressStack stack;
        for (const std::uintptr_t address : words.subspan(1, words.front())) {
            // A return address may already belong to the next inlined function, so step back into the call.
            stack.push_back(address - (stack.empty() ? 0 : 1));
        }
        ++sampled.counts[stack];
        words = words.subspan(1 + stack.size());
    }
    // Signals merge between ticks, and while a thread is off the CPU, so the period is measured, not assumed.
    sampled.period = stackCount == 0 ? interval : spent / stackCount;
    return sampled;
}

}  // namespace jsongauge

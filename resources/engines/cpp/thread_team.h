#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace jsongauge {

/// Threads that run jobs together and sleep in between, so that their stacks and malloc arenas stay warm. The calling
/// thread is member 0: a team of one starts no thread, and leaves malloc on its single-threaded path.
class ThreadTeam {
public:
    using Job = std::function<void(std::size_t member)>;

    explicit ThreadTeam(std::size_t size);

    /// Starts `job` on all members at once, waits for them all, and rethrows the lowest member's exception.
    void run(const Job& job);

private:
    void serve(const std::stop_token& stop, std::size_t member);
    void perform(std::size_t member);

    std::mutex mutex_;
    std::condition_variable_any changed_;
    const Job* job_ = nullptr;
    std::uint64_t jobsStarted_ = 0;
    std::size_t working_ = 0;
    std::atomic<std::size_t> asleep_ = 0;
    std::vector<std::exception_ptr> errors_;
    /// Last, so that they end before what they use.
    std::vector<std::jthread> threads_;
};

}  // namespace jsongauge

#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <thread>
#include <vector>

#include "core/system/scheduling.h"

namespace jsongauge {

/// Does numbered jobs in order, on one thread for each of some CPUs. Destroying it waits for those that have begun.
template <typename Result>
class Crew {
public:
    /// `job` is given its number and its thread's CPU.
    Crew(const std::vector<int>& cpus, std::size_t jobs, const std::function<Result(std::size_t, int)>& job) {
        for (std::size_t number = 0; number < jobs; ++number) {
            results_.push_back(tasks_.emplace_back([=](int cpu) { return job(number, cpu); }).get_future());
        }
        for (std::size_t index = 0; index < std::min(cpus.size(), jobs); ++index) {
            threads_.emplace_back([this, cpu = cpus[index]](const std::stop_token& stop) {
                pinThisThread(cpu);
                for (std::size_t number = next_++; number < tasks_.size() && !stop.stop_requested(); number = next_++) {
                    tasks_[number](cpu);
                }
            });
        }
    }

    /// Waits for one job, and throws what it threw.
    Result take(std::size_t number) { return results_[number].get(); }

    void awaitAll() {
        for (std::future<Result>& result : results_) {
            result.get();
        }
    }

private:
    std::vector<std::packaged_task<Result(int)>> tasks_;
    std::vector<std::future<Result>> results_;
    std::atomic<std::size_t> next_ = 0;
    std::vector<std::jthread> threads_;
};

}  // namespace jsongauge

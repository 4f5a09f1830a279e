#include "resources/engines/cpp/thread_team.h"

namespace jsongauge {

ThreadTeam::ThreadTeam(std::size_t size) {
    errors_.resize(size);
    for (std::size_t member = 1; member < size; ++member) {
        threads_.emplace_back([this, member](const std::stop_token& stop) { serve(stop, member); });
    }
}

void ThreadTeam::run(const Job& job) {
    std::unique_lock lock(mutex_);
    job_ = &job;
    ++jobsStarted_;
    working_ = threads_.size();
    asleep_ = errors_.size();
    lock.unlock();
    changed_.notify_all();
    perform(0);
    lock.lock();
    changed_.wait(lock, [&] { return working_ == 0; });
    for (const std::exception_ptr& error : errors_) {
        if (error) {
            std::rethrow_exception(error);
        }
    }
}

void ThreadTeam::serve(const std::stop_token& stop, std::size_t member) {
    std::unique_lock lock(mutex_);
    for (std::uint64_t done = 0; changed_.wait(lock, stop, [&] { return jobsStarted_ > done; }); ++done) {
        lock.unlock();
        perform(member);
        lock.lock();
        if (--working_ == 0) {
            changed_.notify_all();
        }
    }
}

void ThreadTeam::perform(std::size_t member) {
    // Waking a thread takes longer than many an operation, so the early ones wait for it without going back to sleep.
    --asleep_;
    while (asleep_ > 0) {
        std::this_thread::yield();
    }
    errors_[member] = nullptr;
    try {
        (*job_)(member);
    } catch (...) {
        errors_[member] = std::current_exception();
    }
}

}  // namespace jsongauge

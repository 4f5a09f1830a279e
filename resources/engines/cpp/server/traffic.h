#pragma once

#include <atomic>
#include <cstdint>

namespace jsongauge::server {

/// One thread adds to it and any may read it, so adding needs no locked instruction.
class Counter {
public:
    void add(std::uint64_t amount) { value_.store(value() + amount, std::memory_order_relaxed); }
    std::uint64_t value() const { return value_.load(std::memory_order_relaxed); }

private:
    std::atomic<std::uint64_t> value_ = 0;
};

/// One serving thread's part of `counters`.
struct Traffic {
    Counter responses;
    Counter writes;
    Counter writeSyscalls;
    Counter responseBytes;
};

}  // namespace jsongauge::server

#pragma once

#include <cstdint>
#include <vector>

#include "core/model/method.h"

namespace jsongauge {

/// Reading a clock takes under 0.1% of an operation of this length, or can be taken off it.
inline constexpr Seconds cheapToTime{60e-6};
/// Past this, a sample spans one collection and no more.
inline constexpr Seconds longSample{0.2};
/// Starting a process, handing it a small corpus, and ending it.
inline constexpr Seconds processOverhead{0.008};

/// That which a cell gets whatever the budget.
inline constexpr Seconds shortProfile{0.15};

/// How fast a cell works, and so how many operations each step of a process gets.
struct Pace {
    Seconds operation{0};
    /// The operations between two garbage collections, or 0 where there are none to wait for.
    double gcPeriodOps = 0;
    std::int64_t threads = 1;
    /// That which its engine asks for.
    Seconds leastWarmUp{0};
    /// How much longer its JIT took, when last it did.
    Seconds jitWait{0};
    /// What it takes to make its live heap.
    Seconds heapTime{0};

    /// Enough to last `duration` and to span `collections`.
    std::int64_t operationsFor(Seconds duration, double collections) const;
    /// The next count that the threads can share equally.
    std::int64_t shareable(std::int64_t operations) const;
    std::int64_t operationsToWarm(const Method& method) const {
        // An engine has been through a live heap's first collections when it is prepared.
        return operationsFor(std::max(method.warmUp, leastWarmUp),
                             heapTime > Seconds(0) ? 0 : method.warmUpCollections);
    }
    /// Those, and at least one for each thread.
    std::int64_t warmUpOperations(const Method& method) const;
    std::int64_t memoryOperations(const Method& method) const;
    /// The nearest to `length`, so that the cells of a round end together.
    std::int64_t sharedOperations(const Method& method, Seconds length) const;

    /// Until a process is ready to be timed.
    Seconds setUpTime(const Method& method) const;
    /// The processes for memory, for a short profile, and for latencies that the rounds cannot time.
    Seconds leastOfLastPasses(const Method& method) const;
};

/// How long each cell of a shared round is timed. The round is cut towards `wanted`, since a few more rounds are worth
/// more than a few long ones.
Seconds sharedSampleLength(const Method& method, const std::vector<Pace>& paces, Seconds wanted);

}  // namespace jsongauge

#pragma once

#include "core/measure/codec/rounds.h"

namespace jsongauge {

/// The passes over one group. They add to what the cells already have, so a run can be continued.
class CodecGroup {
public:
    CodecGroup(Measurement& measurement, Cells cells, const Catalogue& catalogue, Verifier& verifier);

    /// One round of some of its cells, shortened towards `wanted`. The other methods need one first.
    void measureRound(const Cells& cells, Seconds wanted = Seconds::max());
    Seconds roundTime(const Cells& cells) const;

    /// Latency, memory and CPU share. Each cell gets some of each, and `requiredLatencies`, whatever the deadline.
    void measureLastPasses(Moment deadline, std::int64_t requiredLatencies);
    /// What those will take at the least.
    Seconds leastOfLastPasses() const;

private:
    struct Job {
        std::size_t cell = 0;
        const char* activity = "";
        /// It is given its CPU.
        std::function<Evidence(int)> work;
    };

    /// Does several at once where they cannot mislead each other.
    void visitAll(std::vector<Job> jobs);
    double processesAtOnce() const;
    Job profileJob(std::size_t cell, Seconds duration);
    std::int64_t timedOperations(std::size_t cell) const;
    void timeOperationsUpTo(std::map<std::size_t, std::int64_t> goals);
    void measureLatency(Moment deadline, std::int64_t required);
    void measureMemoryAndCpuShare();
    void lengthenProfiles(Moment deadline);

    Measurement& measurement_;
    Cells cells_;
    CodecRounds rounds_;
    std::size_t mostAtOnce_;
    int round_;
};

}  // namespace jsongauge

#pragma once

#include <map>
#include <vector>

#include "core/engine/catalogue.h"
#include "core/measure/codec/sampler.h"
#include "core/measure/measurement.h"

namespace jsongauge {

/// The passes over one comparison group, in the order in which they are called. They add to what the cells
/// already have, so a run can be continued.
class CodecGroup {
public:
    /// On a larger corpus, only one process lives at a time.
    static constexpr std::uint64_t largestHeldBytes = 5'000'000;

    CodecGroup(Measurement& measurement, std::vector<std::size_t> cells, const Catalogue& catalogue,
               Verifier& verifier);

    /// The first round, which runs whatever the budget. Returns about how long each later round will take.
    Seconds pilot();
    /// Only the rounds without which there is no interval.
    void reachInterval(Moment deadline);
    /// More rounds, until every comparison is resolved or another would pass `deadline`.
    void measureThroughput(Moment deadline);
    /// Rounds of all the cells until `deadline`, resolved or not.
    void fillWithRounds(Moment deadline);
    /// Times single operations until each cell has enough for its percentiles, or `required` whatever the deadline.
    void measureLatency(Moment deadline, std::int64_t required);
    /// One process for each cell, whatever the deadline.
    void measureMemory();
    /// A short profile of each cell whatever the deadline, then longer ones where the samples are few.
    void measureCpuShare(Moment deadline);

    /// Whether a comparison is still open, and another round would end by `deadline`.
    bool hasRoundFor(Moment deadline) const;
    /// What the memory pass and the profiles that must run will take.
    Seconds lastPassesTime() const;

private:
    std::vector<std::size_t> stillOpen() const;
    Seconds visitTime(const std::vector<std::size_t>& cells) const;
    std::mt19937_64 dither() const;
    bool canHold(const std::vector<std::size_t>& cells) const;
    void visitInTurn(const std::vector<std::size_t>& cells, const std::vector<int>& cpus);
    void visitSideBySide(const std::vector<std::size_t>& cells, const std::vector<int>& cpus);
    void measureRound(const std::vector<std::size_t>& cells);
    std::int64_t timedOperations(std::size_t cell) const;
    void timeOperationsUpTo(std::map<std::size_t, std::int64_t> goals);
    void profile(std::size_t cell, Seconds duration);

    Measurement& measurement_;
    std::vector<std::size_t> cells_;
    std::map<std::size_t, CodecSampler> samplers_;
    /// How long each cell's last visit in a round took, from start to verdict.
    std::map<std::size_t, Seconds> visitTimes_;
    double errorRate_;
    int round_;
};

}  // namespace jsongauge

#pragma once

#include <vector>

#include "core/model/run.h"

namespace jsongauge {

/// Of a group's time, what its rounds get before the last passes.
inline constexpr double throughputShare = 0.72;

/// All that the scheduler asks of the world. What it measures, it adds to the run.
class Sampler {
public:
    virtual ~Sampler() = default;

    virtual Moment now() const = 0;
    /// Of some cells of one group. `wanted` is how long it may take if enough rounds are to fit.
    virtual void measureRound(const Cells& cells, Seconds wanted) = 0;
    /// What such a round would take, going by the last.
    virtual Seconds roundTime(const Cells& cells) const = 0;
    /// Latency, memory and CPU share. They take `leastOfLastPasses` whatever the deadline.
    virtual void measureLastPasses(const Cells& group, Moment deadline) = 0;
    virtual Seconds leastOfLastPasses(const Cells& group) const = 0;
};

/// A run's time, and how its groups share it.
struct Timetable {
    struct Share {
        Cells group;
        Seconds weight{0};
    };

    std::vector<Share> shares;
    Seconds total{0};
    bool hasLastPasses = true;
    /// How long a group may go on, past its share, for the rounds without which it has no interval.
    Seconds graceForInterval{0};
};

/// Measures each group in its share of the time, and then gives what is left to those that are still open. A question
/// gets its decision first, and then its charts.
void followTimetable(const Run& run, const Timetable& timetable, Sampler& sampler);

/// Spends `time` on the groups of a measured run that are still open by `method`, or on a question's decision.
void resolveOpen(const Run& run, const Method& method, Seconds time, Sampler& sampler);

}  // namespace jsongauge

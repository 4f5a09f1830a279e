#pragma once

#include <map>

#include "core/engines/catalogue.h"
#include "core/measure/codec/sampler.h"
#include "core/measure/measurement.h"

namespace jsongauge {

/// Takes the rounds of one group: on a shared CPU where the method and the cells allow it, and otherwise in turn.
class CodecRounds {
public:
    /// Is given each cell, and what gives its evidence or throws its EngineFailure.
    using Visit = std::function<void(std::size_t cell, const std::function<Evidence()>&)>;

    /// `cells` are by their index in the run.
    CodecRounds(Measurement& measurement, const std::map<std::size_t, Cell>& cells, const Catalogue& catalogue,
                Verifier& verifier);

    /// A fresh process for each of `cells`, in an order that depends on the seed. A shared round is shortened towards
    /// `wanted`.
    void measure(const Cells& cells, int round, Seconds wanted, const Visit& visit);
    /// What those cells' parts of their last round took.
    Seconds timeOf(const Cells& cells) const;

    /// The durations of single operations, in a process of their own. It keeps to `cpu`, as this thread must.
    Evidence latency(std::size_t cell, int round, std::int64_t operations, int cpu);

    CodecSampler& sampler(std::size_t cell) { return samplers_.at(cell); }
    const Pace& paceOf(std::size_t cell) const { return samplers_.at(cell).pace(); }
    /// Whether several of its processes may work at once.
    bool shares() const { return shares_; }

private:
    void takeTurnsBecause(SharingObstacle obstacle, const std::string& series = {});
    void noticeObstacles(const Cells& cells);
    void visitAlone(std::size_t cell, int round, int cpu, const Visit& visit);
    void visitHeld(const Cells& cells, int round, Seconds wanted, const std::vector<int>& cpus, const Visit& visit);
    Seconds sampleLength(const Cells& cells, Seconds wanted) const;
    double turnsIn(Seconds length) const;
    double phaseOf(int round) const;

    Measurement& measurement_;
    const Method& method_;
    const CorpusInfo& corpus_;
    std::map<std::size_t, CodecSampler> samplers_;
    std::map<std::size_t, Seconds> times_;
    bool shares_;
    /// What HeldVisit::share gave in the last few rounds.
    std::optional<double> unrest_;
};

}  // namespace jsongauge

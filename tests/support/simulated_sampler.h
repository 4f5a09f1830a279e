#pragma once

#include <functional>

#include "core/measure/codec/schedule.h"
#include "tests/support/invented_run.h"

namespace jsongauge::test {

/// Stands in for engines and the clock, so that thousands of runs take a moment.
class SimulatedSampler final : public Sampler {
public:
    /// The cost of every cell of the run in one more round.
    using Round = std::function<std::vector<double>()>;

    static constexpr Seconds visitTime{0.1};

    SimulatedSampler(Run& run, Round round) : run_(run), round_(std::move(round)) {}

    Moment now() const override { return now_; }
    Seconds roundTime(const Cells& cells) const override { return visitTime * cells.size(); }
    Seconds leastOfLastPasses(const Cells& group) const override { return 3 * roundTime(group); }

    void measureRound(const Cells& cells, Seconds /*wanted*/) override {
        const std::vector<double> costs = round_();
        for (const std::size_t cell : cells) {
            run_.cells[cell].evidence.samples.push_back({rounds_, metric::nsPerOp, costs[cell]});
        }
        ++rounds_;
        now_ += roundTime(cells);
    }

    void measureLastPasses(const Cells& group, Moment deadline) override {
        now_ = std::max(now_ + leastOfLastPasses(group), deadline);
    }

private:
    Run& run_;
    Round round_;
    Moment now_;
    int rounds_ = 0;
};

}  // namespace jsongauge::test

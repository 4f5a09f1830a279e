#pragma once

#include <deque>

#include "core/measure/load/serving_engine.h"
#include "core/measure/verifier.h"

namespace jsongauge {

/// The payloads of a mix as engines get them, and the judge of each. All the servers of a run share it.
class MixVerifier {
public:
    /// Infers each route's type where a cell needs that. Throws Cancelled.
    MixVerifier(const LoadSetup& setup, const std::stop_token& stop);

    std::vector<ServedRoute> routes();
    Verifier& of(MixPayload payload);
    Seconds replyTimeout() const { return replyTimeout_; }

private:
    struct Half {
        Half(const MixHalf& half, const std::string& shape, const std::stop_token& stop);

        /// Of all the turns together, for its files alone.
        Verifier files;
        std::deque<Verifier> turns;
    };

    const Mix& mix_;
    std::map<std::pair<std::size_t, Op>, Half> halves_;
    Seconds replyTimeout_{0};
};

/// An engine that serves a mix.
class MixServer final : public ServingEngine {
public:
    MixServer(const LoadSetup& setup, const Cell& cell, Launch launch, MixVerifier& verifier,
              const std::stop_token& stop);

    /// Sends every payload of every route.
    Outcome checkBeforeTiming() override;
    Outcome checkAfterTiming(std::span<const SpotCheck> replies) override;

private:
    Outcome sendAndCheck(Turn place);
    Outcome check(Turn place, Op op, std::span<const std::string> replies);

    const Mix& mix_;
    Cell cell_;
    MixVerifier& verifier_;
};

}  // namespace jsongauge

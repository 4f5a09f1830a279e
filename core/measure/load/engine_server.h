#pragma once

#include "core/measure/load/serving_engine.h"
#include "core/measure/verifier.h"

namespace jsongauge {

/// An engine that serves the notes or one corpus.
class EngineServer final : public ServingEngine {
public:
    EngineServer(const LoadSetup& setup, const Cell& cell, Launch launch, Verifier& verifier,
                 const std::stop_token& stop);

    Outcome checkBeforeTiming() override;
    Outcome checkAfterTiming(std::span<const SpotCheck> replies) override;

private:
    Outcome check(std::span<const std::string> bodies);
    Outcome checkNotes(const std::string& body) const;
    Outcome checkCreatedNote(const std::string& body) const;

    const LoadSetup& setup_;
    const Cell& cell_;
    Workload workload_;
    Verifier& verifier_;
};

}  // namespace jsongauge

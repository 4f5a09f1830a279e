#pragma once

#include "core/measure/load/server.h"
#include "core/measure/load/setup.h"
#include "core/measure/verifier.h"

namespace jsongauge {

/// An engine serving one cell, pinned to the server's cores, for as long as this object lives.
class EngineServer final : public Server {
public:
    EngineServer(const LoadSetup& setup, const Cell& cell, Launch launch, Verifier& verifier,
                 const std::stop_token& stop);

    const Target& target() const { return target_; }
    const Address& address() const override { return address_; }
    const Scenario& scenario() const override { return scenario_; }
    Outcome checkBeforeTiming() override;
    Outcome checkAfterTiming(std::span<const std::string> bodies) override;
    pid_t process() const override { return engine_.id(); }
    std::optional<Seconds> cpuTime() const override;
    ServerCounters counters() override { return engine_.counters(); }
    std::optional<Profile> profile(Seconds duration) override { return engine_.profile(duration); }

private:
    /// The body of a good reply. Anything else fails the cell.
    std::string exchange(const Route& route, const std::string& id = {});
    Outcome checkNotes(const std::string& body) const;
    Outcome checkCreatedNote(const std::string& body) const;

    const LoadSetup& setup_;
    const Cell& cell_;
    Workload workload_;
    Verifier& verifier_;
    std::stop_token stop_;
    EngineProcess engine_;
    Target target_;
    Address address_;
    Scenario scenario_;
};

}  // namespace jsongauge

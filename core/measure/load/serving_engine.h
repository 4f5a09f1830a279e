#pragma once

#include "core/measure/load/server.h"
#include "core/measure/load/setup.h"

namespace jsongauge {

/// An engine serving one cell, pinned to the server's cores, for as long as this object lives.
class ServingEngine : public Server {
public:
    const Target& target() const { return target_; }
    const Address& address() const override { return address_; }
    const Scenario& scenario() const override { return scenario_; }
    pid_t process() const override { return engine_.id(); }
    std::optional<Seconds> cpuTime() const override;
    ServerCounters counters() override { return engine_.counters(); }
    std::optional<Profile> profile(Seconds duration) override { return engine_.profile(duration); }

protected:
    ServingEngine(const LoadSetup& setup, const Cell& cell, Launch launch, ServeRequest request, Seconds replyTimeout,
                  const std::stop_token& stop);

    /// The body of a good reply. Anything else fails the cell.
    std::string exchange(const Route& route, const std::string& request);
    EngineProcess& engine() { return engine_; }

private:
    Seconds replyTimeout_;
    std::stop_token stop_;
    EngineProcess engine_;
    Target target_;
    Address address_;
    Scenario scenario_;
};

/// Says where a fault lies, unless there is none.
Outcome faultIn(const std::string& where, Outcome outcome);

}  // namespace jsongauge

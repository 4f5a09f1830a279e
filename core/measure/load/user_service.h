#pragma once

#include "core/measure/load/server.h"
#include "core/measure/load/setup.h"

namespace jsongauge {

/// The user's own service, for all the rounds of one cell. Its replies may echo a credential, so no reason quotes them.
class UserService final : public Server {
public:
    UserService(const LoadSetup& setup, const Cell& cell, UserService* baseline, std::stop_token stop);

    const Address& address() const override { return address_; }
    const Scenario& scenario() const override { return scenario_; }
    Outcome checkBeforeTiming() override;
    Outcome checkAfterTiming(std::span<const std::string> bodies) override;
    /// Throws InputError when the pprof address gives no profile.
    std::optional<Profile> profile(Seconds duration) override;

private:
    /// May ask it for a few more replies.
    bool hasSteadyForm();
    Outcome checkOneReply();
    Outcome check(const std::string& body);

    const ServiceTarget& service_;
    /// Null for the baseline itself.
    UserService* baseline_;
    bool needsJson_;
    std::chrono::nanoseconds timeout_;
    std::stop_token stop_;
    Address address_;
    Scenario scenario_;
    /// The corpus, where the service is to serve it.
    const std::string* expected_ = nullptr;
    /// Otherwise replies are held against the first.
    std::optional<std::string> firstBody_;
    int repliesLikeFirst_ = 0;
    bool formVaries_ = false;
    std::optional<Outcome> beforeTiming_;
};

}  // namespace jsongauge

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
    Outcome checkAfterTiming(std::span<const SpotCheck> replies) override;
    /// Throws InputError when the pprof address gives no profile.
    std::optional<Profile> profile(Seconds duration) override;

private:
    /// What one request has been answered with.
    struct Seen {
        /// Later replies are held against it.
        std::optional<std::string> first;
        int likeFirst = 0;
        bool formVaries = false;
    };

    /// May ask it for a few more replies.
    bool hasSteadyForm(Turn place);
    Outcome checkOneReply(Turn place);
    Outcome check(Turn place, const std::string& body);

    const Mix& mix_;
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
    std::map<Turn, Seen> seen_;
    std::optional<Outcome> beforeTiming_;
};

}  // namespace jsongauge

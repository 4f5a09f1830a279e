#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/engines/engine_process.h"
#include "core/measure/generator/reply_body.h"
#include "core/measure/generator/scenario.h"

namespace jsongauge {

/// What one burst of load is sent to: a fresh engine process, or the user's own service.
/// Every method may throw EngineFailure or Cancelled.
class Server {
public:
    virtual ~Server() = default;

    virtual const Address& address() const = 0;
    virtual const Scenario& scenario() const = 0;

    /// Goes through the scenario once, checking the replies by value.
    virtual Outcome checkBeforeTiming() = 0;
    /// `replies` were kept from the timed period, and are decoded.
    virtual Outcome checkAfterTiming(std::span<const SpotCheck> replies) = 0;

    /// Zero where it is not ours.
    virtual pid_t process() const { return 0; }
    /// So far; absent where it cannot be known.
    virtual std::optional<Seconds> cpuTime() const { return std::nullopt; }
    virtual ServerCounters counters() { return {}; }
    /// Blocks for `duration`, while load is sent from other threads.
    virtual std::optional<Profile> profile(Seconds duration) = 0;
};

/// A cell's timeout for one request.
inline std::chrono::nanoseconds timeoutOf(const Cell& cell) {
    return std::chrono::round<std::chrono::nanoseconds>(Seconds(*cell.number(parameter::timeout)));
}

}  // namespace jsongauge

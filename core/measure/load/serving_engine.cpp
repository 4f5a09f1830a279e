#include "core/measure/load/serving_engine.h"

#include <fmt/core.h>

#include "core/measure/generator/fetch.h"
#include "core/model/text.h"
#include "core/system/resources.h"

namespace jsongauge {
namespace {

/// What a server takes beyond the size of the payload.
constexpr std::uint64_t spareBodyBytes = 1'000'000;

Launch pinned(Launch launch, const std::vector<int>& cpus) {
    launch.cpus = cpus;
    return launch;
}

}  // namespace

ServingEngine::ServingEngine(const LoadSetup& setup, const Cell& cell, Launch launch, ServeRequest request,
                             Seconds replyTimeout, const std::stop_token& stop)
    : replyTimeout_(replyTimeout),
      stop_(stop),
      engine_(pinned(std::move(launch), setup.serverCpus), replyTimeout + timeoutOf(cell), stop) {
    request.maxBodyBytes = setup.largestBytes + spareBodyBytes;
    request.listen = setup.listen;
    const Endpoint listening = engine_.serve(cell, request);
    target_ = {.host = listening.address, .port = listening.port, .resource = setup.engineResource()};
    address_ = resolve(target_);
    scenario_ = setup.scenario(target_, cell.get<Op>());
}

std::optional<Seconds> ServingEngine::cpuTime() const {
    return cpuTimeOf(engine_.id());
}

std::string ServingEngine::exchange(const Route& route, const std::string& request) {
    Fetched reply = fetch(address_, request, std::chrono::ceil<std::chrono::nanoseconds>(replyTimeout_), stop_);
    if (reply.error.empty() && route.accepts(reply.status)) {
        if (reply.decoding.verdict != Verdict::Exact) {
            throw EngineFailure(Verdict::Failed, reply.decoding.reason);
        }
        return std::move(reply.body);
    }
    // If the server has died, this throws with how, which says more than a broken connection does.
    engine_.counters();
    throw EngineFailure(Verdict::Failed, reply.error.empty()
                                             ? Remark(fmt::format("{} got status {}: ", route.name, reply.status),
                                                      excerpt(reply.body, 300))
                                             : fmt::format("{} got no reply ({})", route.name, reply.error));
}

Outcome faultIn(const std::string& where, Outcome outcome) {
    if (outcome.verdict != Verdict::Exact) {
        outcome.reason = outcome.reason.within(fmt::format("in {}, ", where));
    }
    return outcome;
}

}  // namespace jsongauge

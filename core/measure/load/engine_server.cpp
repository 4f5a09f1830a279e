#include "core/measure/load/engine_server.h"

#include <fmt/core.h>

#include "core/measure/generator/fetch.h"
#include "core/measure/verify/compare.h"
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

Outcome inReplyTo(const char* route, Outcome outcome) {
    if (outcome.verdict != Verdict::Exact) {
        outcome.reason = outcome.reason.within(fmt::format("in a reply to {}, ", route));
    }
    return outcome;
}

}  // namespace

EngineServer::EngineServer(const LoadSetup& setup, const Cell& cell, Launch launch, Verifier& verifier,
                           const std::stop_token& stop)
    : setup_(setup),
      cell_(cell),
      workload_(setup.workloadOf(cell.get<Op>())),
      verifier_(verifier),
      stop_(stop),
      engine_(pinned(std::move(launch), setup.serverCpus), verifier.replyTimeout() + timeoutOf(cell), stop),
      target_{.host = "127.0.0.1",
              .port = engine_.serve(cell, verifier.paths(), verifier.corpus().bytes + spareBodyBytes),
              .resource = setup.engineResource()},
      address_(resolve(target_)),
      scenario_(setup.scenario(target_, cell.get<Op>())) {}

std::optional<Seconds> EngineServer::cpuTime() const {
    return cpuTimeOf(engine_.id());
}

std::string EngineServer::exchange(const Route& route, const std::string& id) {
    const auto replyTimeout = std::chrono::ceil<std::chrono::nanoseconds>(verifier_.replyTimeout());
    Fetched reply = fetch(address_, route.request + id + route.afterId, replyTimeout, stop_);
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

Outcome EngineServer::checkNotes(const std::string& body) const {
    return inReplyTo("GET /notes", compareOutput(verifier_.text(), body));
}

Outcome EngineServer::checkCreatedNote(const std::string& body) const {
    const std::string expected = fmt::format(R"({{"id":{},{})", idOf(body).value_or("0"), setup_.note.substr(1));
    return inReplyTo("POST /notes", compareOutput(expected, body));
}

Outcome EngineServer::checkBeforeTiming() {
    const std::string body = exchange(scenario_.front());
    Outcome outcome = checkAfterTiming({&body, 1});
    if (workload_ != Workload::NotesWrite || !allowsFigure(outcome.verdict)) {
        return outcome;
    }
    exchange(scenario_.back(), idOf(body).value_or(""));
    // The note must really be gone.
    return checkNotes(exchange(repeatRequest(target_, {.status = 200}).front()));
}

Outcome EngineServer::checkAfterTiming(std::span<const std::string> bodies) {
    if (workload_ == Workload::Corpus) {
        return verifier_.checkServer(engine_, cell_, cell_.is(Op::Encode) ? bodies : bodies.first(0));
    }
    Outcome outcome;
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        if (index == 0 || bodies[index] != bodies[index - 1]) {
            const bool created = workload_ == Workload::NotesWrite;
            outcome = Outcome(worse(outcome, created ? checkCreatedNote(bodies[index]) : checkNotes(bodies[index])));
        }
    }
    return outcome;
}

}  // namespace jsongauge

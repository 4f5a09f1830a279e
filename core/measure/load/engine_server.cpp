#include "core/measure/load/engine_server.h"

#include <fmt/core.h>

#include "core/measure/verify/compare.h"

namespace jsongauge {

EngineServer::EngineServer(const LoadSetup& setup, const Cell& cell, Launch launch, Verifier& verifier,
                           const std::stop_token& stop)
    : ServingEngine(setup, cell, std::move(launch), {.corpus = verifier.paths()}, verifier.replyTimeout(), stop),
      setup_(setup),
      cell_(cell),
      workload_(setup.workloadOf(cell.get<Op>())),
      verifier_(verifier) {}

Outcome EngineServer::checkNotes(const std::string& body) const {
    return faultIn("a reply to GET /notes", compareOutput(verifier_.text(), body));
}

Outcome EngineServer::checkCreatedNote(const std::string& body) const {
    const std::string expected = fmt::format(R"({{"id":{},{})", idOf(body).value_or("0"), setup_.note.substr(1));
    return faultIn("a reply to POST /notes", compareOutput(expected, body));
}

Outcome EngineServer::checkBeforeTiming() {
    const std::string body = exchange(scenario().front(), scenario().front().request);
    Outcome outcome = check({&body, 1});
    if (workload_ != Workload::NotesWrite || !allowsFigure(outcome.verdict)) {
        return outcome;
    }
    const Route& removal = scenario().back();
    exchange(removal, removal.request + idOf(body).value_or("") + removal.afterId);
    // The note must really be gone.
    const Route listing = repeatRequest(target(), {.status = 200}).front();
    return checkNotes(exchange(listing, listing.request));
}

Outcome EngineServer::checkAfterTiming(std::span<const SpotCheck> replies) {
    std::vector<std::string> bodies(replies.size());
    std::ranges::transform(replies, bodies.begin(), &SpotCheck::bytes);
    return check(bodies);
}

Outcome EngineServer::check(std::span<const std::string> bodies) {
    if (workload_ == Workload::Corpus) {
        return verifier_.checkServer(engine(), cell_, cell_.is(Op::Encode) ? bodies : bodies.first(0));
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

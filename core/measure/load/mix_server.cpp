#include "core/measure/load/mix_server.h"

#include "core/engines/toolchains/go_types.h"
#include "core/input/load.h"
#include "core/measure/own_type.h"

namespace jsongauge {
namespace {

Corpus turnsOf(const MixHalf& half, const std::stop_token& stop) {
    std::string text;
    for (std::size_t turn = 0; turn < half.chosen.size(); ++turn) {
        text.append(half.payload(turn)).push_back('\n');
    }
    return corpusFromCopy(half.whole.info.name, std::move(text), stop);
}

}  // namespace

MixVerifier::Half::Half(const MixHalf& half, const std::string& shape, const std::stop_token& stop)
    : files(turnsOf(half, stop), shape, stop) {
    for (std::size_t turn = 0; turn < half.chosen.size(); ++turn) {
        turns.emplace_back(corpusFromCopy(half.whole.info.name, std::string(half.payload(turn)), stop), shape, stop);
    }
}

MixVerifier::MixVerifier(const LoadSetup& setup, const std::stop_token& stop) : mix_(setup.mix) {
    const bool typed =
        std::ranges::any_of(setup.run.cells, [](const MeasuredCell& each) { return each.cell.is(Model::Typed); });
    const GoType& own = setup.plan.goType;
    for (std::size_t route = 0; route < mix_.size(); ++route) {
        for (const Op op : {Op::Decode, Op::Encode}) {
            if (const std::optional<MixHalf>& half = op == Op::Decode ? mix_[route].body : mix_[route].reply) {
                const std::string shape = !own.name.empty() ? ownShapeOf(own, half->whole.info)
                                          : typed           ? inferShape(half->whole, stop).json
                                                            : "";
                const Half& added = halves_.try_emplace({route, op}, *half, shape, stop).first->second;
                replyTimeout_ = std::max(replyTimeout_, added.files.replyTimeout());
            }
        }
    }
}

std::vector<ServedRoute> MixVerifier::routes() {
    std::vector<ServedRoute> routes(mix_.size());
    for (auto& [key, half] : halves_) {
        const auto [index, op] = key;
        ServedRoute& route = routes[index];
        route.method = mix_[index].method;
        route.path = mix_[index].path;
        (op == Op::Decode ? route.body : route.reply) = half.files.paths();
    }
    return routes;
}

Verifier& MixVerifier::of(MixPayload payload) {
    std::deque<Verifier>& turns = halves_.at({payload.route, payload.op}).turns;
    return turns[payload.turn % turns.size()];
}

MixServer::MixServer(const LoadSetup& setup, const Cell& cell, Launch launch, MixVerifier& verifier,
                     const std::stop_token& stop)
    : ServingEngine(setup, cell, std::move(launch), {.mix = verifier.routes()}, verifier.replyTimeout(), stop),
      mix_(setup.mix),
      cell_(cell),
      verifier_(verifier) {}

Outcome MixServer::check(Turn place, Op op, std::span<const std::string> replies) {
    const MixPayload payload{place.route, place.turn, op};
    engine().turnTo(payload);
    return faultIn((op == Op::Decode ? "a request to " : "a reply to ") + mix_[place.route].name,
                   verifier_.of(payload).checkServer(engine(), cell_, replies));
}

Outcome MixServer::sendAndCheck(Turn place) {
    const Route& route = scenario()[place.route];
    const std::string reply = exchange(route, route.turns[place.turn]);
    return worse(mix_[place.route].reply ? check(place, Op::Encode, {&reply, 1}) : Outcome(),
                 mix_[place.route].body ? check(place, Op::Decode, {}) : Outcome());
}

Outcome MixServer::checkBeforeTiming() {
    Outcome outcome;
    for (std::size_t route = 0; route < mix_.size(); ++route) {
        for (std::size_t turn = 0; turn < mix_[route].turns() && allowsFigure(outcome.verdict); ++turn) {
            outcome = Outcome(worse(outcome, sendAndCheck({route, turn})));
        }
    }
    return outcome;
}

Outcome MixServer::checkAfterTiming(std::span<const SpotCheck> replies) {
    Outcome outcome;
    for (const SpotCheck& reply : replies) {
        // What a server decoded under load is gone, so that request is sent again.
        const MixRoute& route = mix_[reply.place.route];
        outcome = Outcome(worse(outcome, route.reply ? check(reply.place, Op::Encode, {&reply.bytes, 1}) : Outcome()));
        outcome = Outcome(worse(outcome, route.body ? sendAndCheck(reply.place) : Outcome()));
    }
    return outcome;
}

}  // namespace jsongauge

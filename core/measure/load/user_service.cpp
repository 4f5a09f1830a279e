#include "core/measure/load/user_service.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/analysis/profile/read.h"
#include "core/input/decompress.h"
#include "core/measure/generator/fetch.h"
#include "core/measure/verify/compare.h"
#include "core/measure/verify/disagreements.h"
#include "core/measure/verify/tape.h"
#include "core/measure/verify/text_digest.h"

namespace jsongauge {

using namespace std::chrono_literals;

namespace {

/// Nothing unless the body is JSON.
std::optional<std::string> digestOfBody(const std::string& body) {
    return body.empty() ? std::nullopt : digestOfText(body);
}

/// Whether `body` is another kind of value, or has few of the same members: an error in place of the data, say.
bool hasOtherForm(const std::string& expected, const std::string& body) {
    if (!digestOfBody(expected)) {
        return false;
    }
    const auto isObject = [](const std::string& json) { return Tape(json).kind(Tape::root + 1) == Tape::Kind::Object; };
    return !digestOfBody(body) || isObject(expected) != isObject(body) || shareOfKeysKept(expected, body) < 0.5;
}

bool lacksMostOf(const std::string& expected, const std::string& body) {
    const bool hasContent = expected.find_first_not_of("{}[] \r\n") != std::string::npos;
    return hasContent && (body.size() * 10 < expected.size() || hasOtherForm(expected, body));
}

/// This many replies of one form show that a service has one.
constexpr int repliesForForm = 4;

}  // namespace

UserService::UserService(const LoadSetup& setup, const Cell& cell, UserService* baseline, std::stop_token stop)
    : mix_(setup.mix),
      service_(*std::ranges::find(setup.services, cell.series, &ServiceTarget::series)),
      baseline_(baseline),
      needsJson_(setup.plan.workload != Workload::Request && !takesFiles(setup.plan.workload)),
      timeout_(timeoutOf(cell)),
      stop_(std::move(stop)),
      address_(resolve(service_.target)),
      scenario_(setup.scenario(service_.target, cell.get<Op>())) {
    if (setup.plan.workload == Workload::Corpus && cell.is(Op::Encode)) {
        expected_ = setup.payload->text.get();
    }
}

Outcome UserService::check(Turn place, const std::string& body) {
    if (expected_ != nullptr) {
        const Verdict verdict = compareOutput(*expected_, body).verdict;
        return {verdict, verdict == Verdict::Exact   ? ""
                         : verdict == Verdict::Lossy ? "a reply has the corpus's numbers rounded"
                                                     : "a reply does not have the corpus's values"};
    }
    if (const auto recorded = mix_.empty() ? std::nullopt : mix_[place.route].recordedReply(place.turn);
        recorded && hasOtherForm(*recorded, body)) {
        return {Verdict::Unverified,
                fmt::format("a reply to {} has few of the members that were recorded", mix_[place.route].name)};
    }
    Seen& seen = seen_[place];
    if (!seen.first) {
        seen.first = body;
    }
    const std::optional<std::string> digest = digestOfBody(body);
    const auto equals = [&](const std::string& other) {
        return other == body || (digest && digest == digestOfBody(other));
    };
    if (!digest && (needsJson_ || digestOfBody(*seen.first))) {
        return {Verdict::Wrong, needsJson_ ? "a reply with a good status is not JSON"
                                           : "the first reply was JSON, and a later one with a good status was not"};
    }
    const bool varies = !equals(*seen.first);
    const bool isLikeFirst = !varies || !(lacksMostOf(*seen.first, body) || lacksMostOf(body, *seen.first));
    seen.likeFirst += isLikeFirst ? 1 : 0;
    seen.formVaries = seen.formVaries || !isLikeFirst;
    // A list may be empty now and then, but it does not turn into something else.
    if (!isLikeFirst && seen.likeFirst >= repliesForForm && shareOfKeysKept(body, *seen.first) < 0.5 &&
        hasOtherForm(*seen.first, body)) {
        return hollowReplies();
    }

    const std::optional<std::string> theirs = baseline_ != nullptr ? baseline_->seen_[place].first : std::nullopt;
    const bool differs = theirs && !equals(*theirs);
    if (differs && lacksMostOf(*theirs, body) && baseline_->hasSteadyForm(place)) {
        return hollowReplies();
    }
    if (!digest && !body.empty()) {
        return {Verdict::Unverified, "its replies are not JSON, so only their status was checked"};
    }
    if (varies) {
        return varyingReplies();
    }
    return differs ? Outcome{Verdict::Unverified,
                             "its replies differ from the baseline's, so it may not be doing the same work"}
                   : Outcome{};
}

bool UserService::hasSteadyForm(Turn place) {
    const Seen& seen = seen_[place];
    for (int asked = 0; asked < repliesForForm && seen.likeFirst < repliesForForm && !seen.formVaries; ++asked) {
        checkOneReply(place);
    }
    return !seen.formVaries;
}

Outcome UserService::checkBeforeTiming() {
    if (!beforeTiming_) {
        if (baseline_ != nullptr) {
            baseline_->checkBeforeTiming();
        }
        beforeTiming_.emplace();
        for (std::size_t route = 0; route < std::max<std::size_t>(mix_.size(), 1); ++route) {
            for (std::size_t turn = 0; turn < (mix_.empty() ? 1 : mix_[route].turns()); ++turn) {
                Outcome outcome = checkOneReply({route, turn});
                // To differ from the baseline's says nothing, where no two of its own replies are equal either.
                if (outcome.verdict == Verdict::Unverified && checkOneReply({route, turn}) == varyingReplies()) {
                    outcome = Outcome(worse(varyingReplies(), outcome));
                }
                beforeTiming_ = Outcome(worse(*beforeTiming_, outcome));
            }
        }
    }
    return *beforeTiming_;
}

Outcome UserService::checkOneReply(Turn place) {
    // A bad reply is no verdict yet: the round that follows counts the errors by kind.
    const Fetched reply = fetch(address_, scenario_[place.route].requestOf(place.turn), timeout_, stop_);
    if (!reply.error.empty() || !scenario_[place.route].accepts(reply.status)) {
        return {};
    }
    if (const std::optional<std::string> id = scenario_.front().givesId ? idOf(reply.body) : std::nullopt) {
        fetch(address_, scenario_.back().request + *id + scenario_.back().afterId, timeout_, stop_);
    }
    return reply.decoding.verdict == Verdict::Exact ? check(place, reply.body) : reply.decoding;
}

Outcome UserService::checkAfterTiming(std::span<const SpotCheck> replies) {
    Outcome outcome;
    for (const SpotCheck& reply : replies) {
        outcome = Outcome(worse(outcome, check(reply.place, reply.bytes)));
    }
    return outcome;
}

std::optional<Profile> UserService::profile(Seconds duration) {
    Target target = *service_.pprof;
    std::string path = target.resource.substr(0, target.resource.find('?'));
    path = path.substr(0, path.rfind("/debug/pprof"));
    target.resource = fmt::format("{}{}debug/pprof/profile?seconds={}", path, path.ends_with('/') ? "" : "/",
                                  std::lround(duration.count()));
    const auto replyTimeout = std::chrono::ceil<std::chrono::nanoseconds>(duration + 10s);
    const Fetched reply = fetch(resolve(target), repeatRequest(target, {}).front().request, replyTimeout, stop_);
    if (reply.status != 200) {
        throw InputError(fmt::format(
            "{}{} gave {}", target.authority(), target.resource,
            reply.error.empty() ? fmt::format("status {}", reply.status) : fmt::format("no reply ({})", reply.error)));
    }
    return readPprof(decompressed(reply.body));
}

}  // namespace jsongauge

#include "core/measure/generator/lane.h"

#include <algorithm>
#include <cmath>

namespace jsongauge {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;
using Step = Connection::Step;

/// How often timeouts are looked for. They are recorded at their deadline, so this limits no figure.
constexpr nanoseconds sweepPeriod = 20ms;
/// A sleeping core can take this long to wake, so the end of the wait for a scheduled send is spent polling.
constexpr nanoseconds spinBeforeSend = 200us;
/// A request that has waited this much of its timeout for a connection is given up. Were it sent, an overloaded
/// server would get only requests with no time left, and would seem to answer none.
constexpr double staleShareOfTimeout = 0.8;
constexpr int spotChecksPerBurst = 16;
/// Large bodies are spot-checked less often, so that those kept come to about this much.
constexpr std::size_t spotCheckBytes = 4'000'000;
constexpr std::size_t readBytes = 65'536;

}  // namespace

Lane::Lane(const Traffic& traffic, Stopwatch& clock, int index, int count, Clock::time_point start)
    : traffic_(traffic),
      clock_(clock),
      start_(start),
      measureFrom_(start + traffic.warmUp),
      measureUntil_(measureFrom_ + traffic.duration),
      nextSweep_(start + sweepPeriod),
      nextRequest_(index),
      lanes_(count),
      nextSpotCheck_(measureFrom_),
      spotCheckPeriod_(traffic.duration * count / spotChecksPerBurst) {
    for (int connection = index; connection < traffic.connections; connection += count) {
        free_.push_back(&users_.emplace_back(traffic.address, poller_));
    }
    if (isMix(traffic.scenario)) {
        rota_.emplace(traffic.scenario);
    }
    take();
}

Tally Lane::take() {
    Tally fresh{.latencyNs = std::vector<Histogram>(traffic_.scenario.size())};
    const std::lock_guard lock(tallyMutex_);
    return std::exchange(tally_, std::move(fresh));
}

void Lane::run(const std::stop_token& stop) {
    const std::stop_callback wake(stop, [this] { poller_.wake(); });
    std::vector<char> buffer(readBytes);
    for (User& user : users_) {
        user.connection.open();
    }
    while (!stop.stop_requested()) {
        sendDue();
        const Clock::time_point now = clock_.now();
        if (now >= nextSweep_) {
            sweep(now);
            continue;
        }
        if (nextDue() >= measureUntil_) {
            finishScenarios();
            if (busy_ == 0) {
                return;
            }
        }
        const Clock::time_point wakeAt = nextWake(now);
        const std::span<const Poller::Event> events = poller_.wait(clock_.realTimeOf(wakeAt));
        if (events.empty() && wakeAt <= now) {
            spinNs_.fetch_add(nanoseconds(clock_.now() - now).count(), std::memory_order_relaxed);
        }
        for (const Poller::Event& event : events) {
            User& user = *static_cast<User*>(event.subject);
            if (const Step step = user.connection.handle(event, buffer); step != Step::Waiting) {
                conclude(user, step);
                sendDue();
            }
        }
    }
}

Lane::Clock::time_point Lane::nextDue() const {
    if (!traffic_.rate) {
        return std::max(clock_.now(), start_);
    }
    return start_ + nanoseconds(std::llround(static_cast<double>(nextRequest_) * 1e9 / *traffic_.rate));
}

Lane::Clock::time_point Lane::nextWake(Clock::time_point now) const {
    if (free_.empty() || (!traffic_.rate && now >= start_)) {
        return nextSweep_;
    }
    const Clock::time_point due = nextDue();
    return due < measureUntil_ ? std::min(nextSweep_, due - spinBeforeSend) : nextSweep_;
}

void Lane::sendDue() {
    // A refused request frees its connection at once, so without a bound this might never return to the loop.
    for (std::size_t left = free_.size(); left > 0; --left) {
        const Clock::time_point now = clock_.now();
        dropStale(now);
        const Clock::time_point due = traffic_.rate ? nextDue() : std::max(now, start_);
        if (due > now || due >= measureUntil_) {
            return;
        }
        User& user = *free_.front();
        free_.pop_front();
        nextRequest_ += lanes_;
        if (traffic_.rate && due >= measureFrom_) {
            const std::lock_guard lock(tallyMutex_);
            tally_.sendDelayNs.record(nanoseconds(now - std::max(due, user.freeSince)).count());
        }
        send(user, due, now);
    }
}

void Lane::dropStale(Clock::time_point now) {
    while (traffic_.rate && nextDue() < measureUntil_ && now - nextDue() >= traffic_.timeout * staleShareOfTimeout) {
        countTimeout(rota_ ? rota_->next().route : 0, nextDue());
        nextRequest_ += lanes_;
    }
}

/// What a scenario has created is still deleted after the end, uncounted.
void Lane::finishScenarios() {
    for (User* user : std::exchange(free_, {})) {
        if (user->place.route != 0) {
            const Clock::time_point now = clock_.now();
            send(*user, std::max(now, measureUntil_), now);
        }
    }
}

void Lane::send(User& user, Clock::time_point due, Clock::time_point now) {
    if (rota_) {
        user.place = rota_->next();
    }
    const Route& route = traffic_.scenario[user.place.route];
    user.due = due;
    user.sent = now;
    user.busy = true;
    ++busy_;
    user.spotChecked = (rota_ || user.place.route == 0) && due >= nextSpotCheck_;
    if (user.spotChecked) {
        nextSpotCheck_ = due + spotCheckPeriod_;
    }
    const Step step = user.connection.send(route.afterId.empty() ? route.requestOf(user.place.turn) : user.request,
                                           user.spotChecked || route.givesId, route.closes);
    if (step != Step::Waiting) {
        conclude(user, step);
    }
}

/// Empty for a good reply. Prepares the next request where that needs this reply's id.
std::string Lane::errorIn(User& user) {
    const Route& route = traffic_.scenario[user.place.route];
    ReplyParser& reply = user.connection.reply();
    if (!route.accepts(reply.status())) {
        return error_kind::status(reply.status());
    }
    if (route.givesId) {
        reply.body().decode();
        const std::optional<std::string> id = idOf(reply.body().bytes);
        if (!id) {
            return error_kind::body;
        }
        const Route& next = traffic_.scenario[user.place.route + 1];
        user.request.assign(next.request).append(*id).append(next.afterId);
    }
    return {};
}

/// An open loop measures the requests that were due in the measured time, and a closed one all that overlap it.
bool Lane::isMeasured(Clock::time_point due, Clock::time_point ended) const {
    return due < measureUntil_ && (traffic_.rate ? due : ended) >= measureFrom_;
}

void Lane::countGood(User& user, Clock::time_point now) {
    const nanoseconds latency = now - user.due;
    const nanoseconds inside = std::min(now, measureUntil_) - std::max(user.due, measureFrom_);
    const std::lock_guard lock(tallyMutex_);
    tally_.latencyNs[user.place.route].record(latency.count());
    ++tally_.goodReplies;
    tally_.goodBodyBytes += user.connection.reply().bodyBytes();
    tally_.repliesInWindow +=
        inside == latency ? 1 : static_cast<double>(inside.count()) / static_cast<double>(latency.count());
    tally_.firstSent = std::min(tally_.firstSent, user.sent);
    tally_.lastSent = std::max(tally_.lastSent, user.sent);
}

void Lane::conclude(User& user, Step step) {
    const Clock::time_point now = clock_.now();
    const std::string error = step == Step::Replied ? errorIn(user) : errorKindOf(step);
    ReplyParser& reply = user.connection.reply();
    if (now - user.due >= traffic_.timeout) {
        countTimeout(user.place.route, user.due);
    } else if (isMeasured(user.due, now) && error.empty()) {
        countGood(user, now);
    } else if (isMeasured(user.due, now)) {
        const std::lock_guard lock(tallyMutex_);
        tally_.countError(user.place.route, error);
    }
    if (error.empty() && user.spotChecked) {
        const auto share = static_cast<std::int64_t>(reply.bodyBytes() * spotChecksPerBurst / spotCheckBytes);
        nextSpotCheck_ += spotCheckPeriod_ * share;
        spotChecks_.push_back({std::move(reply.body()), user.place});
    }
    user.place.route = error.empty() && !rota_ ? (user.place.route + 1) % traffic_.scenario.size() : 0;
    release(user, now);
    if (step == Step::Replied || traffic_.rate) {
        free_.push_back(&user);
    } else {
        resting_.push_back(&user);
    }
}

void Lane::release(User& user, Clock::time_point now) {
    user.busy = false;
    user.freeSince = now;
    --busy_;
}

void Lane::countTimeout(std::size_t route, Clock::time_point due) {
    if (isMeasured(due, due + traffic_.timeout)) {
        const std::lock_guard lock(tallyMutex_);
        tally_.countError(route, error_kind::timeout);
        tally_.latencyNs[route].record(traffic_.timeout.count());
    }
}

void Lane::sweep(Clock::time_point now) {
    nextSweep_ = now + sweepPeriod;
    free_.insert(free_.end(), resting_.begin(), resting_.end());
    resting_.clear();
    for (User& user : users_) {
        if (user.busy && now - user.due >= traffic_.timeout) {
            countTimeout(user.place.route, user.due);
            user.connection.abandon();
            user.place.route = 0;
            release(user, now);
            free_.push_back(&user);
        }
    }
    dropStale(now);
}

}  // namespace jsongauge

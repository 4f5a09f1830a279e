#include "core/measure/load/burst.h"

#include <fmt/format.h>

#include <cmath>

#include "core/measure/load/round_evidence.h"
#include "core/system/scheduling.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

/// Bounds what a round of any length stores.
constexpr double mostSlices = 240;
/// Committing takes CPU, so only a round that is long enough to watch does it on the way.
constexpr Seconds commitPeriod = 1s;

nanoseconds toNanoseconds(Seconds seconds) {
    return std::chrono::round<nanoseconds>(seconds);
}

int timelineSlices(const Traffic& traffic) {
    double slices = std::round(Seconds(traffic.duration) / timelineSlice);
    if (traffic.rate) {
        // At a low rate, slices are longer, so that each has the requests for a p99.
        slices =
            std::min(slices, std::floor(Seconds(traffic.duration).count() * *traffic.rate / (1.1 * operationsForP99)));
    }
    return static_cast<int>(std::clamp(slices, 1.0, mostSlices));
}

Outcome withoutGoodReply(const Tally& tally, int round) {
    std::vector<std::string> errors;
    errors.reserve(tally.errors.size());
    for (const auto& [kind, count] : tally.errors) {
        errors.push_back(fmt::format("{} {}", count, kind));
    }
    const bool onlyTimeouts = errors.size() == 1 && tally.errors.contains(error_kind::timeout);
    return {onlyTimeouts ? Verdict::TimedOut : Verdict::Failed,
            fmt::format("no good reply in round {}: {}", round + 1,
                        errors.empty() ? "no request was due within its duration"
                                       : fmt::format("{}", fmt::join(errors, ", ")))};
}

Outcome checkSpots(Server& server, Generator& generator) {
    Outcome outcome;
    std::vector<SpotCheck> replies;
    for (SpotCheck& reply : generator.takeSpotChecks()) {
        if (const Outcome decoding = reply.decode(); decoding.verdict != Verdict::Exact) {
            outcome = decoding;
        } else {
            replies.push_back(std::move(reply));
        }
    }
    return worse(outcome, server.checkAfterTiming(replies));
}

}  // namespace

Traffic trafficOf(const Cell& settings, const Server& server, const std::vector<int>& generatorCpus) {
    return {.address = server.address(),
            .scenario = server.scenario(),
            .connections = static_cast<int>(*settings.number(parameter::connections)),
            .rate = settings.number(parameter::rate),
            .warmUp = toNanoseconds(Seconds(*settings.number(parameter::warmUp))),
            .duration = toNanoseconds(Seconds(*settings.number(parameter::duration))),
            .timeout = timeoutOf(settings),
            .cpus = generatorCpus};
}

/// The generator of a timed round, and what it has counted so far.
class TimedBurst::Running {
public:
    Running(const Burst& burst, int round)
        : load(burst.traffic()),
          generator(load),
          found{.round = round, .process = burst.server.process()},
          burst_(burst),
          slices_(timelineSlices(load)) {}

    /// Sends load until `end`, by the generator's clock. Returns whether all of the round's has been answered.
    bool runUntil(Moment end) {
        const std::stop_token& stop = burst_.measurement.stop();
        for (; slice_ <= slices_; ++slice_) {
            const auto sliceEnd = generator.measureFrom() + load.duration * slice_ / slices_;
            if (end < sliceEnd) {
                generator.waitUntil(std::chrono::time_point_cast<nanoseconds>(end), stop);
                return false;
            }
            if (slice_ == 0) {
                generator.waitUntil(sliceEnd, stop);
                first_ = readCpu(burst_.server, generator);
                sliceStart_ = committed_ = first_.moment;
                collector_.emplace(burst_, generator, first_);
            } else {
                collector_->waitUntil(sliceEnd, stop);
                endSlice();
            }
        }
        generator.waitForEnd(stop);
        total.merge(collector_->take(std::nullopt));
        collector_.reset();
        return true;
    }

    Traffic load;
    Generator generator;
    RoundEvidence found;
    Tally total;

private:
    void endSlice() {
        const CpuReading reading = readCpu(burst_.server, generator);
        const Tally part = collector_->take(reading);
        total.merge(part);
        const Seconds length = std::max<Seconds>(reading.moment - sliceStart_, load.duration / slices_ / 2);
        sliceStart_ = reading.moment;
        found.evidence.timeline.push_back({found.round, burst_.measurement.timelinePosition().count(),
                                           static_cast<double>(part.goodReplies) / length.count(),
                                           p99Of(part.allLatenciesNs()), part.errorCount()});
        if (slice_ == slices_) {
            found.addCpu(first_, reading);
        } else if (reading.moment - committed_ >= commitPeriod) {
            burst_.measurement.record(burst_.cell, {.timeline = std::exchange(found.evidence.timeline, {})});
            committed_ = reading.moment;
            // Notices a server that has died, without waiting out a long round.
            burst_.server.counters();
        }
    }

    const Burst& burst_;
    int slices_;
    /// The slice of the timeline that ends next. The first is the warm-up.
    int slice_ = 0;
    CpuReading first_;
    Moment sliceStart_;
    Moment committed_;
    std::optional<Collector> collector_;
};

TimedBurst::TimedBurst(Burst burst, int round)
    : burst_(std::move(burst)), round_(round), outcome_(burst_.server.checkBeforeTiming()) {
    if (allowsFigure(outcome_.verdict)) {
        countersBefore_ = burst_.server.counters();
    }
    suspendChild(burst_.server.process());
}

TimedBurst::~TimedBurst() = default;

bool TimedBurst::takeTurn(Seconds length) {
    if (!allowsFigure(outcome_.verdict)) {
        return true;
    }
    if (!running_) {
        running_ = std::make_unique<Running>(burst_, round_);
    }
    Stopwatch& clock = running_->generator.clock();
    clock.start();
    resumeChild(burst_.server.process());
    const bool over = running_->runUntil(Moment(clock.now()) + length);
    suspendChild(burst_.server.process());
    // What it served with the clock stopped would count as having taken no time.
    awaitSuspension(burst_.server.process());
    clock.stop();
    return over;
}

Evidence Burst::measure(int round) const {
    TimedBurst timed(*this, round);
    timed.takeTurn(Seconds::max());
    return timed.finish();
}

Evidence TimedBurst::finish() {
    if (!running_) {
        return {.outcome = outcome_};
    }
    Server& server = burst_.server;
    resumeChild(server.process());
    const Tally& total = running_->total;
    RoundEvidence& found = running_->found;
    found.evidence.outcome = outcome_;
    found.addTraffic(total, running_->load);
    if (running_->generator.clock().silence() > 0s) {
        burst_.measurement.note("The load generator stood still during a round, and that time is left out of it.");
    }
    try {
        found.addCounters(countersBefore_, server.counters());
        found.evidence.merge({.outcome = checkSpots(server, running_->generator)});
    } catch (const EngineFailure& failure) {
        found.evidence.merge({.outcome = failure.outcome()});
    }
    if (total.goodReplies == 0) {
        found.evidence.merge({.outcome = withoutGoodReply(total, round_)});
    } else if (total.errorCount() > 0 && !takesConnection(running_->load.address)) {
        found.evidence.merge(
            {.outcome =
                 Outcome{Verdict::Crashed, fmt::format("it stopped taking connections in round {}", round_ + 1)}});
    }
    return found.evidence;
}

Evidence Burst::profile(Seconds duration) const {
    Evidence found{.outcome = server.checkBeforeTiming()};
    if (!found.sound()) {
        return found;
    }
    Traffic load = traffic();
    // The margin keeps the load on until the profiler has stopped.
    load.duration = toNanoseconds(duration + 50ms);
    Generator generator(load);
    generator.waitUntil(generator.measureFrom(), measurement.stop());
    found.profile = server.profile(duration);
    generator.waitForEnd(measurement.stop());
    if (found.profile) {
        found.profile->operations = std::llround(generator.take().requestsPerS(load) * duration.count());
    }
    found.merge({.outcome = checkSpots(server, generator)});
    return found;
}

}  // namespace jsongauge

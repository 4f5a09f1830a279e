#include "core/measure/load/burst.h"

#include <fmt/format.h>

#include <cmath>

#include "core/load/generator.h"
#include "core/load/metrics.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

constexpr Seconds timelineSlice = 250ms;
/// Bounds what a round of any length stores.
constexpr double mostSlices = 240;
/// Committing takes CPU, so only a round that is long enough to watch does it on the way.
constexpr Seconds commitPeriod = 1s;

nanoseconds toNanoseconds(Seconds seconds) {
    return std::chrono::round<nanoseconds>(seconds);
}

struct CpuReading {
    Moment moment;
    std::optional<Seconds> server;
    Seconds generator{0};
};

CpuReading readCpu(const Server& server, Generator& generator) {
    return {.moment = now(), .server = server.cpuTime(), .generator = generator.workTime()};
}

/// Takes the generator's tallies during a timed period, and passes them on to /metrics. The generator's threads do
/// nothing more for that, and a scrape never waits for them nor they for it.
class Collector {
public:
    Collector(const Burst& burst, Generator& generator, const CpuReading& start)
        : burst_(burst), generator_(generator), published_(start) {
        if (burst_.metrics != nullptr) {
            burst_.metrics->setActive(burst_.cell);
        }
    }
    ~Collector() {
        if (burst_.metrics != nullptr) {
            burst_.metrics->setActive(std::nullopt);
        }
    }
    Collector(const Collector&) = delete;
    Collector& operator=(const Collector&) = delete;

    /// Keeps /metrics fresh through a long slice.
    void waitUntil(Generator::Clock::time_point end, const std::stop_token& stop) {
        const nanoseconds step = toNanoseconds(timelineSlice);
        while (burst_.metrics != nullptr && Generator::Clock::now() + 2 * step < end) {
            generator_.waitUntil(Generator::Clock::now() + step, stop);
            collect(readCpu(burst_.server, generator_));
        }
        generator_.waitUntil(end, stop);
    }

    /// What was counted since the last call.
    Tally take(const std::optional<CpuReading>& reading) {
        collect(reading);
        return std::exchange(pending_, {});
    }

private:
    void collect(const std::optional<CpuReading>& reading) {
        const Tally part = generator_.take();
        pending_.merge(part);
        if (burst_.metrics == nullptr) {
            return;
        }
        burst_.metrics->add(burst_.cell, part);
        if (reading) {
            const Seconds server = reading->server && published_.server ? *reading->server - *published_.server : 0s;
            burst_.metrics->addCpu(burst_.cell, server.count(), (reading->generator - published_.generator).count());
            published_ = *reading;
        }
    }

    const Burst& burst_;
    Generator& generator_;
    CpuReading published_;
    Tally pending_;
};

std::optional<double> p99Of(const Histogram& latencies) {
    return latencies.count() >= operationsForP99 ? std::optional(latencies.quantile(0.99)) : std::nullopt;
}

int timelineSlices(const Traffic& traffic) {
    double slices = std::round(traffic.duration / timelineSlice);
    if (traffic.rate) {
        // At a low rate, slices are longer, so that each has the requests for a p99.
        slices =
            std::min(slices, std::floor(Seconds(traffic.duration).count() * *traffic.rate / (1.1 * operationsForP99)));
    }
    return static_cast<int>(std::clamp(slices, 1.0, mostSlices));
}

/// Collects one round's samples, leaving out what is unknown.
struct RoundEvidence {
    int round = 0;
    Evidence evidence;

    void add(std::string_view metric, std::optional<double> value) {
        if (value && std::isfinite(*value)) {
            evidence.samples.push_back({round, std::string(metric), *value});
        }
    }

    void addTraffic(const Tally& tally, const Traffic& traffic) {
        const auto good = static_cast<double>(tally.goodReplies);
        add(metric::requests, good);
        add(metric::requestsPerS, tally.requestsPerS(traffic));
        add(metric::bytesPerResponse, static_cast<double>(tally.goodBodyBytes) / good);
        for (const auto& [kind, count] : tally.errors) {
            add(std::string(metric::errorsPrefix) + kind, static_cast<double>(count));
        }
        add(metric::p99Ns, p99Of(evidence.histograms[metric::latencyNs] = tally.allLatenciesNs()));
        for (std::size_t route = 0; route < traffic.scenario.size(); ++route) {
            evidence.histograms[std::string(metric::routeLatencyPrefix) + traffic.scenario[route].name] =
                tally.latencyNs[route];
        }
        add(metric::sendDelayP99Ns, p99Of(evidence.histograms[metric::sendDelayNs] = tally.sendDelayNs));
        std::erase_if(evidence.histograms, [](const auto& entry) { return entry.second.count() == 0; });
    }

    void addCpu(const CpuReading& before, const CpuReading& after) {
        const Seconds wall = after.moment - before.moment;
        add(metric::generatorCpu, std::max((after.generator - before.generator) / wall, 0.0));
        if (before.server && after.server) {
            add(metric::serverCpu, (*after.server - *before.server) / wall);
        }
    }

    void addCounters(const ServerCounters& before, const ServerCounters& after) {
        for (const auto& [name, count] : {std::pair{metric::writesPerResponse, &ServerCounters::writes},
                                          {metric::writeSyscallsPerResponse, &ServerCounters::writeSyscalls}}) {
            if (before.responses && after.responses && before.*count && after.*count) {
                add(name, (*(after.*count) - *(before.*count)) / (*after.responses - *before.responses));
            }
        }
    }
};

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

}  // namespace

Traffic Burst::traffic() const {
    const Cell& settings = measurement.cell(cell);
    return {.address = server.address(),
            .scenario = server.scenario(),
            .connections = static_cast<int>(*settings.number(parameter::connections)),
            .rate = settings.number(parameter::rate),
            .warmUp = toNanoseconds(Seconds(*settings.number(parameter::warmUp))),
            .duration = toNanoseconds(Seconds(*settings.number(parameter::duration))),
            .timeout = timeoutOf(settings),
            .cpus = generatorCpus};
}

Evidence Burst::measure(int round) const {
    RoundEvidence found{.round = round, .evidence = {.outcome = server.checkBeforeTiming()}};
    if (!found.evidence.sound()) {
        return found.evidence;
    }
    const std::stop_token& stop = measurement.stop();
    const Traffic load = traffic();
    const ServerCounters countersBefore = server.counters();
    Generator generator(load);
    generator.waitUntil(generator.measureFrom(), stop);
    const CpuReading cpuBefore = readCpu(server, generator);
    Collector collector(*this, generator, cpuBefore);

    Tally total;
    const int slices = timelineSlices(load);
    Moment sliceStart = cpuBefore.moment;
    Moment committed = sliceStart;
    for (int slice = 1; slice <= slices; ++slice) {
        collector.waitUntil(generator.measureFrom() + load.duration * slice / slices, stop);
        const CpuReading reading = readCpu(server, generator);
        const Tally part = collector.take(reading);
        total.merge(part);
        const Seconds length = std::max<Seconds>(reading.moment - sliceStart, load.duration / slices / 2);
        sliceStart = reading.moment;
        found.evidence.timeline.push_back({round, measurement.timelinePosition().count(),
                                           static_cast<double>(part.goodReplies) / length.count(),
                                           p99Of(part.allLatenciesNs()), part.errorCount()});
        if (slice == slices) {
            found.addCpu(cpuBefore, reading);
        } else if (reading.moment - committed >= commitPeriod) {
            measurement.record(cell, {.timeline = std::exchange(found.evidence.timeline, {})});
            committed = reading.moment;
            // Notices a server that has died, without waiting out a long round.
            server.counters();
        }
    }
    generator.waitForEnd(stop);
    total.merge(collector.take(std::nullopt));
    found.addTraffic(total, load);

    try {
        found.addCounters(countersBefore, server.counters());
        found.evidence.merge({.outcome = server.checkAfterTiming(generator.takeSpotChecks())});
    } catch (const EngineFailure& failure) {
        found.evidence.merge({.outcome = failure.outcome()});
    }
    if (total.goodReplies == 0) {
        found.evidence.merge({.outcome = withoutGoodReply(total, round)});
    } else if (total.errorCount() > 0 && !takesConnection(load.address)) {
        found.evidence.merge({.outcome = Outcome{Verdict::Crashed,
                                                 fmt::format("it stopped taking connections in round {}", round + 1)}});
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
    found.merge({.outcome = server.checkAfterTiming(generator.takeSpotChecks())});
    return found;
}

}  // namespace jsongauge

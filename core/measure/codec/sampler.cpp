#include "core/measure/codec/sampler.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace jsongauge {
namespace {

using namespace std::chrono_literals;

// Machines drift, so short samples that lie close together pair better than long ones.
constexpr Seconds sampleTime = 10ms;
constexpr Seconds warmUpTime = 5ms;
/// An operation that is longer than this outlasts what it finds in the caches.
constexpr Seconds refillTime = 1ms;
constexpr double collectionsPerSample = 2;
// A fresh heap goes on taking page faults for several collections. After two, Sonic was still 15% too slow.
constexpr double collectionsPerWarmUp = 4;
/// Past this, a sample spans one collection and no more.
constexpr Seconds longSample = 200ms;
/// A collection that is rarer than this costs too little to wait for.
constexpr Seconds rareCollection = 500ms;
constexpr double rareCollectionOps = 100;

/// Reading the clock takes up to 50 ns, which is under 0.1% of an operation of this length.
constexpr Seconds cheapToTime = 60us;
constexpr std::int64_t mostOperations = 100'000'000;
constexpr double implausibleBytesPerNs = 100;

void addPerOperation(Evidence& evidence, int round, const char* metric, std::optional<double> total,
                     std::int64_t operations) {
    if (total) {
        evidence.samples.push_back({round, metric, *total / static_cast<double>(operations)});
    }
}

void addLatencies(Evidence& evidence, const SampleReply& reply, int round) {
    addPerOperation(evidence, round, metric::clockNs, reply.clockNs, 1);
    for (const std::uint64_t duration : reply.eachNs) {
        evidence.histograms[metric::latencyNs].record(duration);
    }
}

MemoryReply askForMemory(EngineProcess& engine, std::int64_t warmUp, std::int64_t operations, Seconds each) {
    try {
        return engine.memory(warmUp, operations, each * (warmUp + operations));
    } catch (const EngineFailure& failure) {
        // An error is also how an engine says that it does not know the request.
        if (failure.outcome().verdict != Verdict::Failed) {
            throw;
        }
        return {};
    }
}

}  // namespace

CodecSampler::CodecSampler(Cell cell, Launch launch, Verifier& verifier, std::stop_token stop)
    : cell_(std::move(cell)),
      threads_(std::stoi(cell_[parameter::threads])),
      launch_(std::move(launch)),
      verifier_(verifier),
      stop_(std::move(stop)) {}

std::int64_t CodecSampler::operationsFor(Seconds duration, double collections) const {
    const double forCollections =
        std::min(collections * gcPeriodOps_, std::max(longSample / operationTime_, gcPeriodOps_));
    const double operations = std::ceil(std::max(duration / operationTime_, forCollections));
    return shareable(static_cast<std::int64_t>(std::clamp<double>(operations, 1, mostOperations)));
}

std::int64_t CodecSampler::shareable(std::int64_t operations) const {
    return (operations + threads_ - 1) / threads_ * threads_;
}

std::int64_t CodecSampler::warmUpOperations() const {
    return std::max(operationsFor(warmUpTime, collectionsPerWarmUp), (operationTime_ < sampleTime ? 2 : 1) * threads_);
}

SampleReply CodecSampler::timeOperations(EngineProcess& engine, std::int64_t operations, bool timeEach) {
    const auto count = static_cast<double>(operations);
    SampleReply reply = engine.sample(operations, timeEach, operationTime_ * count);
    if (!(reply.elapsedNs > 0)) {
        throw EngineFailure(Verdict::Implausible, fmt::format("it reported {} ns for a sample", reply.elapsedNs));
    }
    operationTime_ = Seconds(reply.elapsedNs / 1e9 / count);
    const double period = reply.gcPeriodOps.value_or(0);
    gcPeriodOps_ = period > rareCollectionOps && period * operationTime_ > rareCollection ? 0 : period;
    return reply;
}

void CodecSampler::calibrate(EngineProcess& engine) {
    // A first operation is slow, and can be far slower than the rest, so the count grows in bounded steps.
    std::int64_t operations = threads_;
    std::int64_t done = 0;
    do {
        timeOperations(engine, operations, false);
        done += operations;
        operations = std::min(operations * 20, operationsFor(warmUpTime, collectionsPerWarmUp));
    } while ((done < operations || done == threads_) && operationTime_ < longSample);
}

std::unique_ptr<EngineProcess> CodecSampler::warmProcess(const std::vector<int>& cpus) {
    Launch launch = launch_;
    if (threads_ == 1 && !cpus.empty()) {
        launch.cpus = cpus;
    }
    auto engine = std::make_unique<EngineProcess>(launch, verifier_.patience(), stop_);
    engine->prepare(cell_, verifier_.paths());
    if (operationTime_ == 0s) {
        calibrate(*engine);
    } else {
        // The warm-up is slower than the steady state, so its pace is not kept.
        engine->sample(warmUpOperations(), false, operationTime_ * warmUpOperations());
    }
    return engine;
}

void CodecSampler::refillCaches(EngineProcess& engine) {
    // A collected heap is only back in the caches when allocation has gone through all of it.
    if (operationTime_ < (gcPeriodOps_ > 0 ? 2 * sampleTime : 2 * refillTime)) {
        const std::int64_t operations = operationsFor(refillTime, 1);
        engine.sample(operations, false, operationTime_ * operations);
    }
}

Evidence CodecSampler::verified(EngineProcess& engine, Evidence evidence) {
    evidence.outcome = Outcome(worse(verifier_.check(engine, cell_), evidence.outcome.value_or(Outcome{})));
    return evidence;
}

Evidence CodecSampler::inFreshProcess(const std::function<Evidence(EngineProcess&)>& measure) {
    const auto engine = warmProcess({});
    return verified(*engine, measure(*engine));
}

Evidence CodecSampler::throughput(int round, std::mt19937_64 random, const std::vector<int>& cpus) {
    const auto engine = warmProcess(cpus);
    return verified(*engine, timeRound(*engine, round, random));
}

Evidence CodecSampler::timeRound(EngineProcess& engine, int round, std::mt19937_64 random) {
    // A fixed count would end every sample at the same phase of the collector, and so always miss the same part.
    const double dither = std::uniform_real_distribution(0.0, 1.0)(random);
    const std::int64_t operations =
        shareable(operationsFor(sampleTime, collectionsPerSample) + static_cast<std::int64_t>(dither * gcPeriodOps_));
    const SampleReply reply = timeOperations(engine, operations, operationTime_ * threads_ >= cheapToTime);

    const double nsPerOp = reply.elapsedNs / static_cast<double>(operations);
    Evidence evidence{
        .samples = {{round, metric::iterations, static_cast<double>(operations)}, {round, metric::nsPerOp, nsPerOp}}};
    addLatencies(evidence, reply, round);
    addPerOperation(evidence, round, metric::readsPerOp, reply.reads, operations);
    addPerOperation(evidence, round, metric::writesPerOp, reply.writes, operations);
    const double bytesPerNs =
        static_cast<double>(bytesPerOperation(verifier_.corpus(), cell_)) / nsPerOp / static_cast<double>(threads_);
    if (bytesPerNs > implausibleBytesPerNs) {
        evidence.outcome = {Verdict::Implausible,
                            fmt::format("{:.0f} GB/s a thread is over the {} GB/s that real work can reach", bytesPerNs,
                                        implausibleBytesPerNs)};
    }
    return evidence;
}

Evidence CodecSampler::latency(int round, std::int64_t operations) {
    return inFreshProcess([&](EngineProcess& engine) {
        Evidence evidence;
        addLatencies(evidence, engine.sample(shareable(operations), true, operationTime_ * operations), round);
        return evidence;
    });
}

Evidence CodecSampler::memory(int round) {
    EngineProcess engine(launch_, verifier_.patience(), stop_);
    engine.prepare(cell_, verifier_.paths());
    const std::int64_t operations = operationsFor(2 * sampleTime, collectionsPerSample + 1);
    const MemoryReply reply = askForMemory(engine, warmUpOperations(), operations, operationTime_);
    if (reply.empty()) {
        return {};
    }
    Evidence evidence{.outcome = verifier_.check(engine, cell_)};
    addPerOperation(evidence, round, metric::allocsPerOp, reply.allocations, operations);
    addPerOperation(evidence, round, metric::bytesPerOp, reply.bytes, operations);
    addPerOperation(evidence, round, metric::gcCyclesPerOp, reply.gcCycles, operations);
    addPerOperation(evidence, round, metric::gcPauseNsPerOp, reply.gcPauseNs, operations);
    addPerOperation(evidence, round, metric::peakRssBytes, reply.peakRssBytes, 1);
    return evidence;
}

Evidence CodecSampler::profile(Seconds duration) {
    return inFreshProcess([&](EngineProcess& engine) { return Evidence{.profile = engine.profile(duration)}; });
}

}  // namespace jsongauge

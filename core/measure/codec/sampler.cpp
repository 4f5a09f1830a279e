#include "core/measure/codec/sampler.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/measure/codec/plausibility.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;

/// An operation that is longer than this outlasts what it finds in the caches.
constexpr Seconds refillTime = 1ms;
/// A collection that is rarer than this costs too little to wait for.
constexpr Seconds rareCollection = 500ms;
constexpr double rareCollectionOps = 100;
/// Longer operations are only timed alone once a loop of them looks too quick.
constexpr Seconds longestAudited = 20ms;

/// A JIT that never rests is timed as it is after this long.
constexpr Seconds longestJitWait = 30s;
constexpr Seconds jitStep = 100ms;

void addPerOperation(Evidence& evidence, int round, const char* metric, std::optional<double> total,
                     std::int64_t operations) {
    if (total) {
        evidence.samples.push_back({round, metric, *total / static_cast<double>(operations)});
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

CodecSampler::CodecSampler(Cell cell, const Engine& engine, const Method& method, Verifier& verifier,
                           std::stop_token stop)
    : cell_(std::move(cell)),
      launch_(engine.launchFor(cell_)),
      method_(method),
      verifier_(verifier),
      stop_(std::move(stop)),
      pace_{.threads = std::stoi(cell_[parameter::threads]),
            .leastWarmUp = std::min(engine.info.warmUp, longestWarmUp),
            .heapTime = heapTime(cell_)},
      leastOperation_(leastOperationTime(verifier.corpus(), cell_, verifier.isOwnType(cell_))) {}

void CodecSampler::learnPace(const SampleReply& reply, double totalNs) {
    if (!(reply.elapsedNs > 0 && totalNs > 0)) {
        throw EngineFailure(Verdict::Implausible,
                            fmt::format("it reported {} ns for a sample", std::min(reply.elapsedNs, totalNs)));
    }
    pace_.operation = Seconds((totalNs + reply.untimedNs) / 1e9 / static_cast<double>(reply.iterations));
    const double period = reply.gcPeriodOps.value_or(0);
    // A live heap makes each collection dearer, as it makes them rarer.
    const Seconds rare = rareCollection + 8 * pace_.heapTime;
    pace_.gcPeriodOps = period > rareCollectionOps && period * pace_.operation > rare ? 0 : period;
}

void CodecSampler::awaitJit(EngineProcess& engine, SampleReply reply) {
    if (!reply.isWarming) {
        return;
    }
    const Moment start = now();
    while (reply.isWarming && now() - start < longestJitWait) {
        const Pace latest{
            .operation = Seconds(std::max(reply.elapsedNs, 1.0) / 1e9 / static_cast<double>(reply.iterations)),
            .threads = pace_.threads};
        // A step may have to wait for the compiler.
        reply = engine.sample({latest.operationsFor(jitStep, 0)}, longestJitWait / 10 + latest.operation);
        if (!reply.isWarming) {
            learnPace(reply, reply.elapsedNs);
        }
    }
    pace_.jitWait = now() - start;
}

void CodecSampler::calibrate(EngineProcess& engine) {
    // A first operation is slow, and can be far slower than the rest, so the count grows in bounded steps.
    std::int64_t operations = pace_.threads;
    std::int64_t done = 0;
    SampleReply reply;
    do {
        reply = trial_.sample(engine, operations, pace_.operation * operations);
        learnPace(reply, reply.elapsedNs);
        holdAgainstHost(engine, reply);
        firstOperation_ = done == 0 ? Seconds(reply.elapsedNs / 1e9) : firstOperation_;
        done += operations;
        const std::int64_t wanted = pace_.operationsToWarm(method_);
        operations = std::min(operations * 20, std::max(wanted - done, done == pace_.threads ? done : 0));
    } while (operations > 0 && pace_.operation < longSample);
    awaitJit(engine, reply);
    const bool isAudited = pace_.threads == 1 && pace_.operation < longestAudited;
    singleOperation_ = isAudited ? Seconds::max() : pace_.operation;
    checkPace(engine, std::nullopt);
}

void CodecSampler::checkPace(EngineProcess& engine, std::optional<Seconds> measured) {
    try {
        if (measured) {
            holdAgainstLeast(*measured * pace_.threads, leastOperation_);
        }
        if (pace_.threads == 1 && isFarLongerThan(singleOperation_, pace_.operation)) {
            singleOperation_ = holdAgainstSingleOperations(engine, pace_.operation, leastOperation_);
        }
    } catch (const EngineFailure& failure) {
        // A wrong result says more than a speed that cannot be true.
        if (failure.outcome().verdict == Verdict::Implausible) {
            if (const Outcome found = verifier_.check(engine, cell_); found.verdict == Verdict::Wrong) {
                throw EngineFailure(found.verdict, found.reason);
            }
        }
        throw;
    }
}

std::unique_ptr<EngineProcess> CodecSampler::start(std::optional<int> cpu) {
    Launch launch = launch_;
    if (pace_.threads == 1 && cpu) {
        launch.cpus = {*cpu};
    }
    return std::make_unique<EngineProcess>(launch, verifier_.replyTimeout(), stop_);
}

SampleRequest CodecSampler::inWholeCycles(std::int64_t operations) const {
    if (method_.sampling != Sampling::Together || pace_.threads > 1 || pace_.gcPeriodOps <= 1 ||
        pace_.operation >= longSample) {
        return {operations};
    }
    // On average it goes on for half a period.
    const auto early = static_cast<std::int64_t>(awaitsGc_ ? pace_.gcPeriodOps / 2 : 0);
    return {.iterations = std::max<std::int64_t>(operations - early, 1),
            .untilGc = static_cast<std::int64_t>(std::ceil(2 * pace_.gcPeriodOps))};
}

void CodecSampler::warmUp(EngineProcess& engine, double phase, bool profiled) {
    engine.prepare(cell_, verifier_.paths(), profiled);
    std::int64_t operations = 1;
    if (pace_.operation == 0s) {
        calibrate(engine);
        if (inWholeCycles(operations).untilGc == 0) {
            return;
        }
    } else {
        operations = pace_.shareable(pace_.warmUpOperations(method_) +
                                     static_cast<std::int64_t>(awaitsGc_ ? 0 : phase * pace_.gcPeriodOps));
    }
    // The warm-up is slower than the steady state, so its pace is not kept.
    const SampleReply reply = engine.sample(inWholeCycles(operations), pace_.operation * operations);
    awaitsGc_ = reply.awaitedGc;
    awaitJit(engine, reply);
}

void CodecSampler::refillCaches(EngineProcess& engine) {
    // A collected heap is only back in the caches when allocation has gone through all of it.
    if (pace_.operation < (pace_.gcPeriodOps > 0 ? 2 * method_.leastSample : 2 * refillTime)) {
        const std::int64_t operations = pace_.operationsFor(refillTime, 1);
        engine.sample({operations}, pace_.operation * operations);
    }
}

Evidence CodecSampler::verified(EngineProcess& engine, Evidence evidence) {
    evidence.outcome = Outcome(worse(verifier_.check(engine, cell_), evidence.outcome.value_or(Outcome{})));
    for (Sample& sample : evidence.samples) {
        sample.process = engine.id();
    }
    return evidence;
}

Evidence CodecSampler::timeInTurn(EngineProcess& engine, int round, double phase) {
    const std::int64_t operations =
        pace_.shareable(pace_.operationsFor(method_.leastSample, method_.sampleCollections) +
                        static_cast<std::int64_t>(phase * pace_.gcPeriodOps));
    const EachBy clock = pace_.operation * pace_.threads >= cheapToTime ? EachBy::Wall : EachBy::None;
    const SampleReply reply = engine.sample({operations, clock}, pace_.operation * operations);
    holdAgainstHost(engine, reply);
    Evidence evidence = evidenceOfRound(engine, reply, round, reply.elapsedNs);
    addWallLatencies(evidence, reply, round, reply.elapsedNs);
    return evidence;
}

void CodecSampler::refillCachesToShare(EngineProcess& engine) {
    // A collected heap would need a whole cycle, and its samples are long enough to do without.
    if (pace_.gcPeriodOps == 0 && pace_.operation <= method_.slice) {
        const std::int64_t operations = pace_.operationsFor(refillTime, 0);
        engine.sample({operations}, pace_.operation * operations);
    }
}

void CodecSampler::startShared(EngineProcess& engine, std::int64_t operations) {
    SampleRequest request = inWholeCycles(operations);
    request.clock = pace_.operation >= cheapToTime ? EachBy::Cpu : EachBy::None;
    engine.startSample(request, pace_.operation * operations);
}

Evidence CodecSampler::finishShared(EngineProcess& engine, int round, std::vector<Slice> slices) {
    const SampleReply reply = engine.finishSample();
    timesEachByCpu_ = !reply.eachNs.empty();
    const double grossNs =
        std::transform_reduce(slices.begin(), slices.end(), 0.0, std::plus(), std::mem_fn(&Slice::cpuNs));
    const double cpuNs = grossNs - reply.untimedNs;
    for (Slice& slice : slices) {
        slice.cpuNs *= cpuNs / grossNs;
    }
    // A CPU clock is read by a system call, which is no part of the work.
    const double readingsNs = reply.clockNs.value_or(0) * static_cast<double>(reply.eachNs.size());
    Evidence evidence = evidenceOfRound(engine, reply, round, cpuNs - std::min(std::max(readingsNs, 0.0), cpuNs / 20));
    evidence.samples.push_back({round, metric::fixedWorkNs, fixedWorkDuring(slices)});
    if (timesEachByCpu_) {
        addPerOperation(evidence, round, metric::clockNs, reply.clockNs, 1);
        evidence.histograms[metric::relativeLatency] = relativeLatencies(reply.eachNs, slices);
    }
    return evidence;
}

void CodecSampler::addWallLatencies(Evidence& evidence, const SampleReply& reply, int round, double totalNs) const {
    addPerOperation(evidence, round, metric::clockNs, reply.clockNs, 1);
    const bool relative = method_.sampling == Sampling::Together;
    const double scale = relative ? relativeLatencyUnit * static_cast<double>(reply.eachNs.size()) / totalNs : 1;
    for (const std::uint64_t duration : reply.eachNs) {
        evidence.histograms[relative ? metric::relativeLatency : metric::latencyNs].record(
            std::llround(std::min(static_cast<double>(duration) * scale, 0x1p62)));
    }
}

Evidence CodecSampler::evidenceOfRound(EngineProcess& engine, const SampleReply& reply, int round, double totalNs) {
    learnPace(reply, totalNs);
    const std::int64_t operations = reply.iterations;
    const double nsPerOp = totalNs / static_cast<double>(operations);
    Evidence evidence{
        .samples = {{round, metric::iterations, static_cast<double>(operations)}, {round, metric::nsPerOp, nsPerOp}}};
    addPerOperation(evidence, round, metric::readsPerOp, reply.reads, operations);
    addPerOperation(evidence, round, metric::writesPerOp, reply.writes, operations);
    checkPace(engine, Seconds(nsPerOp / 1e9));
    return evidence;
}

Evidence CodecSampler::latency(int round, std::int64_t operations, bool chargedByCpu) {
    const auto engine = start({});
    warmUp(*engine);
    const SampleReply reply = engine->sample({pace_.shareable(operations), EachBy::Wall}, pace_.operation * operations);
    double totalNs = std::max(reply.elapsedNs, 1.0);
    if (const double cpuNs = reply.hostCpu.count() * 1e9 - reply.untimedNs; chargedByCpu && cpuNs > 0) {
        // Another program's turn lengthens a few operations, and must not make all the others look short.
        totalNs = std::min(totalNs, cpuNs);
    }
    Evidence evidence;
    addWallLatencies(evidence, reply, round, totalNs);
    return verified(*engine, std::move(evidence));
}

Evidence CodecSampler::memory(int round) {
    const auto engine = start({});
    engine->prepare(cell_, verifier_.paths());
    const std::int64_t operations = pace_.memoryOperations(method_);
    const MemoryReply reply = askForMemory(*engine, pace_.warmUpOperations(method_), operations, pace_.operation);
    if (reply.empty()) {
        return {};
    }
    Evidence evidence;
    for (const auto& [key, value] : reply) {
        evidence.samples.push_back({round, key, value});
    }
    return verified(*engine, std::move(evidence));
}

Evidence CodecSampler::profile(Seconds duration) {
    const auto engine = start({});
    warmUp(*engine, 0, true);
    return verified(*engine, {.profile = engine->profile(duration)});
}

}  // namespace jsongauge

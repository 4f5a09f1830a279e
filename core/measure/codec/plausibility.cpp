#include "core/measure/codec/plausibility.h"

#include <fmt/core.h>

#include <algorithm>

namespace jsongauge {
namespace {

using namespace std::chrono_literals;

Seconds reportedBy(const SampleReply& reply) {
    return Seconds((reply.elapsedNs + reply.untimedNs) / 1e9);
}

bool reportsTooLittle(const SampleReply& reply) {
    // The request, the reply and the end of a collection lie outside its timer, and so may a wait for the CPU.
    return std::min(reply.hostCpu, reply.hostWall) > 1.25 * reportedBy(reply) + 5ms ||
           (reply.untimedNs == 0 && reply.hostWall > 2 * reportedBy(reply) + 25ms);
}

[[noreturn]] void refuseClock(const SampleReply& reply) {
    throw EngineFailure(Verdict::Implausible,
                        fmt::format("it reported {:.0f} ns for a sample that took {:.0f} ns; elapsed_ns is the whole "
                                    "sample's duration, in nanoseconds",
                                    reply.elapsedNs, reply.hostWall.count() * 1e9));
}

/// By the C library's search for a byte, in the first cache, which is the fastest that this machine reads.
Seconds timeToReadOneByte() {
    const std::string text(16'384, ' ');
    constexpr int passes = 16;
    Seconds quickest = Seconds::max();
    for (int attempt = 0; attempt < 16; ++attempt) {
        const Moment start = now();
        for (int pass = 0; pass < passes; ++pass) {
            [[maybe_unused]] const volatile std::size_t found = text.find(static_cast<char>('a' + pass));
        }
        quickest = std::min<Seconds>(quickest, now() - start);
    }
    return quickest / passes / text.size();
}

}  // namespace

void holdAgainstHost(EngineProcess& engine, const SampleReply& reply) {
    if (reportedBy(reply) > 1.05 * reply.hostWall + 10ms) {
        refuseClock(reply);
    }
    SampleReply latest = reply;
    for (int attempts = 1; reportsTooLittle(latest); ++attempts) {
        if (attempts == 4) {
            refuseClock(latest);
        }
        // A delay stays the same in a longer sample, and a wrong clock's error grows with it.
        const std::int64_t growth = latest.hostWall < 250ms ? 3 : 1;
        latest = engine.sample({latest.iterations * growth}, latest.hostWall * growth);
    }
}

Seconds leastOperationTime(const CorpusInfo& corpus, const Cell& cell, bool mayLeaveValuesOut) {
    if (mayLeaveValuesOut && cell.is(Op::Encode)) {
        return 0s;
    }
    // Halved, since the machine may have been slow at that moment.
    static const Seconds perByte = timeToReadOneByte() / 2;
    // The fastest codecs need several times this for an array of single digits.
    constexpr Seconds perValue{0.75e-9};
    const auto& [objects, arrays, strings, numbers, booleans, nulls] = corpus.counts;
    const std::uint64_t values = mayLeaveValuesOut ? 0 : objects + arrays + strings + numbers + booleans + nulls / 2;
    return perByte * bytesPerOperation(corpus, cell) + perValue * values;
}

void holdAgainstLeast(Seconds operation, Seconds least) {
    if (operation < least) {
        throw EngineFailure(Verdict::Implausible,
                            fmt::format("an operation took {:.0f} ns, and this machine needs {:.0f} ns only to pass "
                                        "over the corpus; it may be reusing a result",
                                        operation.count() * 1e9, least.count() * 1e9));
    }
}

bool isFarLongerThan(Seconds single, Seconds operation) {
    // Room for cold caches, and for a clock that counts microseconds.
    return single > 4 * operation + 100us;
}

Seconds holdAgainstSingleOperations(EngineProcess& engine, Seconds operation, Seconds least) {
    constexpr int mostAttempts = 20;
    Seconds quickest = Seconds::max();
    for (int attempts = 0; attempts < 2 || (attempts < mostAttempts && isFarLongerThan(quickest, operation));
         ++attempts) {
        quickest = std::min(quickest, Seconds(engine.sample({1}, operation).elapsedNs / 1e9));
        holdAgainstLeast(quickest, least > 2us ? least : 0s);
    }
    if (!isFarLongerThan(quickest, operation)) {
        return quickest;
    }
    // `operation` may be CPU time, or from a quieter moment. Other programs slow a loop as they slowed the singles.
    const auto iterations = static_cast<std::int64_t>(std::min(4 * quickest / operation, 1000.0));
    const Seconds inLoop(engine.sample({iterations}, quickest * iterations).elapsedNs / 1e9 /
                         static_cast<double>(iterations));
    if (isFarLongerThan(quickest, inLoop)) {
        throw EngineFailure(Verdict::Implausible,
                            fmt::format("one operation alone takes {:.0f} ns, and {:.0f} ns in a loop; it may be "
                                        "skipping iterations",
                                        quickest.count() * 1e9, inLoop.count() * 1e9));
    }
    return operation;
}

}  // namespace jsongauge

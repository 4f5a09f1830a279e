#include "core/measure/codec/sharing.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/measure/lineup.h"
#include "core/system/memory.h"
#include "core/system/process_state.h"
#include "core/system/scheduling.h"

namespace jsongauge {

using namespace std::chrono_literals;

bool fitsTogether(const CorpusInfo& corpus, std::size_t processes, std::uint64_t heapBytes) {
    // A tree of small numbers under a collector comes to this.
    constexpr std::uint64_t mostBytesPerByte = 30;
    const std::uint64_t needed = (corpus.bytes * mostBytesPerByte + memoryForHeap(heapBytes)) * processes;
    return processes == 1 || needed <= blamelessBytes || needed <= spareMemory() / 2;
}

std::size_t lastPassesAtOnce(const CorpusInfo& corpus, std::size_t cells, std::uint64_t heapBytes) {
    // A cell's memory and its profile are two processes.
    const std::size_t wanted = std::clamp<std::size_t>(2 * cells, 1, nearbyCores().size());
    return fitsTogether(corpus, wanted, heapBytes) ? wanted : std::clamp<std::size_t>(cells, 1, wanted);
}

std::string describe(SharingObstacle obstacle, const std::string& series) {
    const std::string cause = [&]() -> std::string {
        switch (obstacle) {
            case SharingObstacle::Threads:
                return "they have several threads";
            case SharingObstacle::Memory:
                return "the corpus or the heap is too large to hold for all of them at once";
            case SharingObstacle::Children:
                return series + " has child processes";
            case SharingObstacle::Blocking:
                break;
        }
        return series + " waits during its work";
    }();
    return fmt::format(
        "Engines took turns, by the wall clock, where {}. That gives wider intervals than sharing a CPU.", cause);
}

SampleReply SharingTrial::sample(EngineProcess& engine, std::int64_t operations, Seconds expected) {
    const Moment start = now();
    engine.startSample({operations}, expected);
    // Its CPU time alone could not tell waiting from a busy machine, but its state can.
    while (!engine.awaitReply(std::max<Seconds>(250us, (now() - start) / 32))) {
        const bool runnable = isRunnable(engine.id());
        ++looks_;
        foundAsleep_ += runnable || engine.awaitReply(0s) ? 0 : 1;
        hasChildren_ = hasChildren_ || (!runnable && !childrenOf(engine.id()).empty());
    }
    hasChildren_ = hasChildren_ || !childrenOf(engine.id()).empty();
    SampleReply reply = engine.finishSample();
    reported_ = Seconds(reply.elapsedNs / 1e9);
    cpu_ = reply.hostCpu;
    return reply;
}

std::optional<SharingObstacle> SharingTrial::obstacle() const {
    if (hasChildren_) {
        return SharingObstacle::Children;
    }
    if ((foundAsleep_ >= 2 && 20 * foundAsleep_ >= looks_) || cpu_ < reported_ / 10) {
        return SharingObstacle::Blocking;
    }
    return std::nullopt;
}

}  // namespace jsongauge

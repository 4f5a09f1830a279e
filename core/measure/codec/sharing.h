#pragma once

#include <optional>
#include <string>

#include "core/engines/engine_process.h"

namespace jsongauge {

/// Why it would mislead to run a group's cells together on one CPU, and to charge each its CPU time.
enum class SharingObstacle { Threads, Memory, Children, Blocking };

/// Whether that many processes can hold their results of `corpus` at once.
bool fitsTogether(const CorpusInfo& corpus, std::size_t processes, std::uint64_t heapBytes = 0);

/// How many processes of the last passes may work at once, for a group of that many cells that share a CPU.
std::size_t lastPassesAtOnce(const CorpusInfo& corpus, std::size_t cells, std::uint64_t heapBytes);

/// The notice for it. `series` is the cell at fault, where there is one.
std::string describe(SharingObstacle obstacle, const std::string& series);

/// Watches a process's first samples for whether its CPU time stands for the time that it takes.
class SharingTrial {
public:
    /// As EngineProcess::sample.
    SampleReply sample(EngineProcess& engine, std::int64_t operations, Seconds expected);

    std::optional<SharingObstacle> obstacle() const;

private:
    int looks_ = 0;
    int foundAsleep_ = 0;
    bool hasChildren_ = false;
    // Of the latest sample.
    Seconds reported_{0};
    Seconds cpu_{0};
};

}  // namespace jsongauge

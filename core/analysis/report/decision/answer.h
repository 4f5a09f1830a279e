#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/report/decision/decision.h"

namespace jsongauge {

/// What a report leads with, in the reader's words.
struct Answer {
    struct Part {
        std::string title;
        std::vector<std::string> sentences;
    };

    std::string headline;
    /// By rank: the gain, the user's data, and then each engine that was passed over.
    std::vector<Part> parts;
    /// What could still change it, and what would settle that. Empty once it is settled.
    std::string doubt;
    /// What it rests on, such as inferred types.
    std::vector<std::string> caveats;
    /// Whether garbage collection takes so much of the time that a service's heap could change the gain.
    bool dependsOnHeap = false;
    /// For a list of runs: that of a decision, and a few words on the pick.
    std::string language;
    std::string gist;
    /// As in Cell::series.
    std::string current;
    std::string pick;
};

/// That which a check of `dependsOnHeap` is offered with.
inline constexpr std::uint64_t usualHeapBytes = 50'000'000;

Answer answerOf(const Report& report, const Decision& decision);

/// Today's server against the best candidate, and the worst case. Nothing until two servers can be compared.
std::optional<Answer> answerUnderLoad(const Report& report);

/// Says which live heap the run had.
std::string heapCaveat(const Report& report);

/// A sentence on an engine that has a Candidate::cause.
std::string reasonAgainst(const Report& report, const Decision& decision, const Candidate& candidate);

/// What it does worse than the current codec, in two or three words. Empty unless it is ruled out.
std::string flawOf(const Candidate& candidate);

}  // namespace jsongauge

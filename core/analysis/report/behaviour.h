#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/model/run.h"

namespace jsongauge {

struct BehaviourRow {
    ProbeInfo probe;
    /// One for each of BehaviourMatrix::engines. Absent where the run has not come that far.
    std::vector<std::optional<ProbeResult>> squares;

    /// Whether two engines, by index, gave different outcomes or values. The wording of an error is no difference, and
    /// neither is a square that is absent or unsupported.
    bool differs(std::size_t one, std::size_t other) const;
    /// Whether any two do.
    bool differs() const;
};

/// One engine's record on a folder of conformance files.
struct ConformanceScore {
    struct Tally {
        int count = 0;
        int of = 0;
    };

    /// The y_ files that it took, changed or not.
    Tally validAccepted;
    /// The n_ files that it refused. A crash is no refusal.
    Tally invalidRejected;
    /// The i_ files that it took. They have no right answer.
    Tally optionalAccepted;
    int crashes = 0;

    int passed() const { return validAccepted.count + invalidRejected.count; }
    int total() const { return validAccepted.of + invalidRejected.of; }
};

struct BehaviourMatrix {
    /// The columns, as in Cell::series.
    std::vector<std::string> engines;
    /// The index of the engine that the findings compare the others with.
    std::size_t baseline = 0;
    std::vector<BehaviourRow> rows;
    /// One for each engine. Empty for the built-in probes.
    std::vector<ConformanceScore> scores;

    /// Whether any engine ran any probe.
    bool hasOutcome() const;
};

BehaviourMatrix behaviourOf(const Run& run);

/// The first sentence is the headline.
std::vector<std::string> findingsOf(const BehaviourMatrix& matrix);

}  // namespace jsongauge

#pragma once

#include "core/analysis/report/conditions.h"
#include "core/model/estimate.h"
#include "core/model/run.h"

namespace jsongauge {

/// What an engine's comparison with itself says about the machine.
struct Diagnosis {
    std::string engine;
    double seconds = 0;
    /// Its true speed-up is 1.
    Comparison againstItself;
    /// The interval's whole width, as a fraction: a difference that large keeps 1 outside any interval that holds it.
    /// Absent with too few rounds.
    std::optional<double> resolution;
    /// How much slower the ninetieth percentile of the rounds was than the tenth, as a ratio.
    double spread = 1;
    Properties machine;
    std::vector<Condition> conditions;
    /// One sentence on what was measured.
    std::string method;
    /// The answer, then what disturbs the machine and what helps.
    std::vector<std::string> findings;
};

/// `run` has one engine twice, and at least one round.
Diagnosis diagnose(const Run& run);

}  // namespace jsongauge

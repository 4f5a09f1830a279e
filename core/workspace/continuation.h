#pragma once

#include "core/workspace/workspace.h"

namespace jsongauge {

struct Continuation {
    RunId run = 0;
    /// Wall time to add. By default 30 s for a complete codec run, and otherwise what the plan had.
    std::optional<double> budgetSeconds;
    /// Corpora that are at hand already, such as pasted text. The others are found again by source and digest.
    std::vector<Corpus> corpora;
};

/// Adds rounds to a stored run: finishes an interrupted one, or works on what a complete one left unresolved.
/// Throws InputError unless the machine, the engines and the corpora are still those that it measured.
void continueRun(Workspace& workspace, const Continuation& request, const ProgressListener& listener,
                 const std::stop_token& stop);

}  // namespace jsongauge

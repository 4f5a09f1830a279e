#pragma once

#include <stop_token>
#include <string>
#include <variant>
#include <vector>

#include "core/exchange/plan/plan_file.h"
#include "core/input/corpus.h"
#include "core/model/load_plan.h"
#include "core/model/plan.h"
#include "core/model/run.h"

namespace jsongauge {

/// What measures a stored run again, with a new seed.
struct Repetition {
    /// Of a service it has only what is stored: URLs with their secrets masked, the method, and headers as "Name: ".
    std::variant<CodecPlan, LoadPlan, BehavePlan> plan;
    /// Without their text until they are found.
    std::vector<Corpus> corpora;
    /// Whether the service's request had a body, which is not stored.
    bool needsBody = false;
    /// Sentences on what cannot be measured as it was.
    std::vector<std::string> omissions;
};

/// With all its engines. Reads no file. Throws InputError for an imported run.
Repetition planAsStored(const Run& run);

/// Throws InputError for a behaviour run, or for corpora that a plan file cannot name.
SavedPlan asPlanFile(const Repetition& repetition);

/// Leaves out the engines that are not among `here`. Reads no file.
/// Throws InputError for an imported run, or when no engine is left.
Repetition planRepeat(const Run& run, const std::vector<EngineInfo>& here);

/// Gives each corpus its text: from `atHand` by its digest, or else from its path.
/// Throws InputError for one that is gone or has changed, or Cancelled.
void findCorpora(Repetition& repetition, const std::vector<Corpus>& atHand, const std::stop_token& stop);

/// Whether they are of one kind, and that has rounds which they could share.
bool mayBeRemeasured(const RunSummary& first, const RunSummary& second);

/// One run with the engines and corpora of both, as far as they can be had here. Its corpora are found already.
/// Throws InputError for runs that cannot share rounds, or when nothing is left; or Cancelled.
Repetition planRemeasure(const Run& first, const Run& second, const std::vector<EngineInfo>& here,
                         const std::vector<Corpus>& atHand, const std::stop_token& stop);

}  // namespace jsongauge

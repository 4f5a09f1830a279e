#pragma once

#include <stop_token>
#include <vector>

#include "core/engines/catalogue.h"
#include "core/input/corpus.h"
#include "core/input/shape/type.h"
#include "core/model/plan.h"
#include "core/model/run.h"

namespace jsongauge {

/// Corpora made ready for a plan: each with a name of its own and, where there are typed cells, its shape.
struct CodecInputs {
    std::vector<Corpus> corpora;
    /// The protocol's shape files, by the corpus's name.
    Properties shapes;
    /// The same as values, where they were inferred.
    std::map<std::string, shape::Type> types;
};

/// Throws Cancelled.
CodecInputs prepareInputs(const CodecPlan& plan, std::vector<Corpus> corpora, const std::stop_token& stop);

/// The run that `plan` asks for, with nothing measured yet. A cell that its engine cannot do already has its verdict.
/// The corpora must have different names. Throws InputError.
Run planCodecRun(const CodecPlan& plan, const std::vector<Corpus>& corpora, const Catalogue& catalogue);

/// Probes each of the run's engines for the work that it skips in the plan's operations. Throws Cancelled.
void addSkippedWork(Run& run, const CodecPlan& plan, const Catalogue& catalogue, const std::stop_token& stop);

}  // namespace jsongauge

#pragma once

#include <vector>

#include "core/corpus/corpus.h"
#include "core/engine/catalogue.h"
#include "core/model/plan.h"
#include "core/model/run.h"

namespace jsongauge {

/// The run that `plan` asks for, with nothing measured yet. A cell that its engine cannot do already has its verdict.
/// The corpora must have different names. Throws InputError.
Run planCodecRun(const CodecPlan& plan, const std::vector<Corpus>& corpora, const Catalogue& catalogue);

}  // namespace jsongauge

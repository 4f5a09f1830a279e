#pragma once

#include <string_view>

#include "core/engines/catalogue.h"
#include "core/measure/measurement.h"
#include "core/measure/verifier.h"

namespace jsongauge {

/// Begins a shape file that asks an engine for a type that it was built with.
inline constexpr std::string_view ownShapeStart = R"({"kind":"own")";

/// That file for the type of a corpus.
std::string ownShapeOf(const GoType& type, const CorpusInfo& corpus);

/// The user's type need not hold all of the corpus, so `result` is judged by what encoding/json makes of the same type
/// in the same process. It is lossy where known conventions explain every difference, and otherwise wrong.
Outcome judgeOwnType(EngineProcess& engine, bool isOutput, std::string_view result, std::string_view corpus);

/// Stores how much of each corpus the user's type covers, and gives up the typed cells of one that it does not cover at
/// all. Throws InputError when that leaves none, or Cancelled.
void checkCoverage(Run& run, const std::vector<Corpus>& corpora, const Catalogue& catalogue,
                   const std::stop_token& stop);

/// Records where each cell of a group departs from its baseline. It does nothing unless the type is the user's own.
/// Call it before the first round, which may find a cell wrong and so end its visits.
void compareOwnType(Measurement& measurement, const std::vector<std::size_t>& cells, const Catalogue& catalogue,
                    Verifier& verifier);

}  // namespace jsongauge

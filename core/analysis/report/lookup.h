#pragma once

#include <optional>
#include <string>

#include "core/analysis/report/report.h"

namespace jsongauge {

/// Null where the group has none.
const Result* resultOf(const Group& group, const std::string& series);
const Result* baselineOf(const Group& group);

/// The report's engines, less those that a choice of language has left without a cell.
std::vector<EngineInfo> enginesOnShow(const Report& report);

/// The index of the group to show first: of a question, the first on its largest file.
std::size_t leadingGroupOf(const Report& report);

/// Its engine's title, with whatever its series adds to the id.
std::string titleOf(const Result& result);

/// What the one has where the other has something else, with the place and the cause.
std::string differenceText(const Difference& difference);

bool isLossy(const Result& result);

/// Whether a called gap is no larger than those that linking the same code in another order makes.
bool couldBeLayout(double speedup);
/// Gives the result a note where one of its calls is such a gap.
void noteLayoutDoubt(Result& result);

/// The same comparison of two results, but unresolved where no call may rest on one of them.
std::optional<Comparison> unlessInDoubt(std::optional<Comparison> comparison, const Result& one, const Result& other);

}  // namespace jsongauge

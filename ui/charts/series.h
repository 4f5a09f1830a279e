#pragma once

#include "core/analysis/report/lookup.h"
#include "ui/charts/marks.h"
#include "ui/style/text.h"

namespace jsongauge::ui {

// How a series is told from the others, the same in every chart and table.

/// Its marks are hollow and its lines dashed, because it shares its colour with the same engine's `buffer`.
bool isStream(const Result& result);

/// "no UTF-8 validation, unsorted keys", or an empty string.
QString skipsText(const Result& result);
/// For a tooltip: the work that the engine skips, its caveat and the result's notes.
void addQualifications(Facts& facts, const Result& result);

/// Its title, followed by a sign for each thing that qualifies its figures.
QString signedName(const Result& result);
/// Explains the signs that any of these results has.
std::vector<LegendEntry> signEntries(const std::vector<Result>& results, const Theme& theme);

}  // namespace jsongauge::ui

#pragma once

#include "core/report/report.h"
#include "ui/charts/marks.h"

namespace jsongauge::ui {

// How a series is told from the others, the same in every chart and table.

bool isLossy(const Result& result);
/// Its marks are hollow and its lines dashed, because it shares its colour with the same engine's `buffer`.
bool isStream(const Result& result);

/// The series, followed by a sign for each thing that qualifies its figures.
QString signedName(const Result& result);
/// Explains the signs that any of these results has.
std::vector<LegendEntry> signEntries(const std::vector<Result>& results, const Theme& theme);

}  // namespace jsongauge::ui

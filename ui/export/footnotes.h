#pragma once

#include <QStringList>

#include <vector>

#include "core/analysis/report/report.h"

namespace jsongauge::ui {

// The small print under an exported image.

/// Verdicts, skipped work and notes. Engines of which the same is said share a line.
QStringList resultNotes(const std::vector<const Group*>& groups);

/// Its notices, and where the user's type fits poorly.
QStringList runNotes(const Report& report);

/// Empty where the groups have no corpus.
QString corpusNote(const std::vector<const Group*>& groups);

}  // namespace jsongauge::ui

#pragma once

#include <QDialog>

#include <functional>

#include "core/analysis/report/same_work.h"
#include "core/workspace/history.h"

namespace jsongauge::ui {

// These open a dialog and return at once. It deletes itself when it closes.

/// Saves the name and the note before it closes, so that a refusal loses nothing that was typed.
void editNameAndNote(QWidget& window, const History& history, const RunSummary& run,
                     const std::function<void()>& saved);

void pickRunToCompare(QWidget& window, const History& history, const RunSummary& with,
                      const std::function<void(RunId)>& picked);

void showDeletedRuns(QWidget& window, const History& history, const std::function<void()>& restored);

void showDifferences(QWidget& window, const std::vector<RunDifference>& differences, RunId first, RunId second);

}  // namespace jsongauge::ui

#pragma once

#include <string>

#include "app/cli/command.h"
#include "core/analysis/report/report.h"
#include "core/workspace/history.h"

namespace jsongauge::cli {

/// The run that a RUN operand names: an id, or "last". It may not exist.
RunId runNamed(const Workspace& workspace, const std::string& name);

/// The report of that run.
Report reportNamed(const Workspace& workspace, const std::string& name);

History historyOf(const Invocation& invocation);

/// Its name, its title and the start of its note, on one line.
std::string titleOf(const RunSummary& run);

/// The report in both forms, with the status NoFigure when no cell has one.
Reply replyWith(const Report& report);

/// Calls `measure` under a progress bar, and replies with the run that it stored, judged by the gate if there is one.
Reply replyWithMeasured(const Invocation& invocation, const std::function<RunId(const ProgressListener&)>& measure);

}  // namespace jsongauge::cli

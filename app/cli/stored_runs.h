#pragma once

#include <string>

#include "app/cli/command.h"
#include "core/report/report.h"

namespace jsongauge::cli {

/// The report of the run that a RUN operand names: an id, or "last".
Report reportNamed(const Workspace& workspace, const std::string& name);

/// The report in both forms, with the status NoFigure when no cell has one.
Reply replyWith(const Report& report);

/// Calls `measure` under a progress bar, and replies with the run that it stored.
Reply replyWithMeasured(const Invocation& invocation, const std::function<RunId(const ProgressListener&)>& measure);

}  // namespace jsongauge::cli

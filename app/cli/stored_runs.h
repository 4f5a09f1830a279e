#pragma once

#include <string>

#include "app/cli/command.h"
#include "core/report/report.h"

namespace jsongauge::cli {

/// The run that a RUN operand names: an id, or "last". It may not exist.
RunId runNamed(const Workspace& workspace, const std::string& name);

/// The report of that run.
Report reportNamed(const Workspace& workspace, const std::string& name);

/// The report in both forms, with the status NoFigure when no cell has one.
Reply replyWith(const Report& report);

inline constexpr Option gateOption{"fail-slower", "PERCENT",
                                   "exit 1 if a whole interval is that much slower, or a cell is wrong or crashed"};

/// Absent without `gateOption`.
std::optional<double> gatePercent(const Arguments& arguments);

/// Adds the gate's verdict on `report` to the reply, and fails the reply with it.
void applyGate(Reply& reply, const Report& report, std::optional<double> percent);

/// Calls `measure` under a progress bar, and replies with the run that it stored, judged by the gate if there is one.
Reply replyWithMeasured(const Invocation& invocation, const std::function<RunId(const ProgressListener&)>& measure);

}  // namespace jsongauge::cli

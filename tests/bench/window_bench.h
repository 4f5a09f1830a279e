#pragma once

#include <QString>

#include <filesystem>

#include "core/model/json/values.h"
#include "core/model/plan.h"

namespace jsongauge::bench {

/// Makes this the plan that the next window starts with, as if the user had chosen it earlier.
void rememberPlan(const CodecPlan& plan);

/// The longest pause of the window's event loop in each of its heavier tasks.
Json measureStalls(const std::filesystem::path& database, const std::filesystem::path& folder, double budgetSeconds);

/// From starting a process to its painted window. A database that does not exist is filled with `runs` runs first.
Json measureStart(const std::filesystem::path& database, const std::filesystem::path& folder, int runs, int rounds);

/// The process that `measureStart` starts. It prints a line at each milestone. Without a database, its window is an
/// empty QMainWindow.
void openAndReport(const std::filesystem::path& database, int runs);

}  // namespace jsongauge::bench

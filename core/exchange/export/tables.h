#pragma once

#include <string>
#include <vector>

#include "core/analysis/report/report.h"
#include "core/exchange/export/text_table.h"

namespace jsongauge {

/// Removes the columns, but for the first, that hold only dashes.
void dropEmptyColumns(Table& table);

/// Brief leaves out the columns that would make a table too wide for a pull request.
enum class Breadth { Full, Brief };

/// The results of one group, in the columns that hold something.
Table tableOf(const Group& group, Breadth breadth = Breadth::Full);

/// Whether the group is one of an import's many small ones, which share a table, as in benchstat.
bool isListed(const Group& group);

/// That shared table, or the behaviour matrix, where the report has one.
std::vector<Table> runTables(const Report& report, Breadth breadth = Breadth::Full);

/// Those of the routes, the overview and the study, where the report has them.
std::vector<Table> summaryTables(const Report& report);

/// For a terminal.
std::string toText(const Table& table);

}  // namespace jsongauge

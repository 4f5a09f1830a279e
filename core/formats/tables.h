#pragma once

#include <string>
#include <vector>

#include "core/formats/text_table.h"
#include "core/report/report.h"

namespace jsongauge {

/// A table of plain text, which each format then escapes in its own way.
struct Table {
    std::string title;
    std::vector<TextTable::Column> columns;
    std::vector<std::vector<std::string>> rows;
    /// What qualifies its rows, such as why one has no figure.
    std::vector<std::string> notes;
};

/// The results of one group, in the columns that hold something.
Table tableOf(const Group& group);

/// One for each group, or the behaviour matrix. The many small groups of an import share a table, as in benchstat.
std::vector<Table> resultTables(const Report& report);

/// Those of the overview and the study, where the report has them.
std::vector<Table> summaryTables(const Report& report);

/// For a terminal.
std::string toText(const Table& table);

}  // namespace jsongauge

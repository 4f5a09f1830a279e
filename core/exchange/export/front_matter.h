#pragma once

#include <string>
#include <vector>

#include "core/analysis/report/report.h"

namespace jsongauge {

// What a document says about a run beside its tables, as plain text.

std::string titleOf(const Report& report);

/// Which run it is, when and where it was measured, and whether it is complete.
std::string originOf(const Report& report);

/// The files, the machine and the date, on one line.
std::string provenanceOf(const Report& report);

/// What follows an answer's headline: a line for each of its first parts, its doubt, and what it rests on.
std::vector<std::string> answerLines(const Answer& answer);

/// About ten lines that can stand in a design document: the answer, or else the first findings.
std::string summaryOf(const Report& report);

/// The findings about the run as a whole, with each group's headline unless it has an answer.
/// A group's other findings go beside its table.
std::vector<std::string> leadingFindings(const Report& report);

}  // namespace jsongauge

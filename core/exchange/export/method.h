#pragma once

#include <string>
#include <vector>

#include "core/exchange/export/tables.h"

namespace jsongauge {

/// Paragraphs on how a run of this kind gets its figures, for a reader who has not seen the manual.
std::vector<std::string> methodOf(const Report& report);

/// The corpora, engines and machine. One that would be empty is left out.
std::vector<Table> setupTables(const Report& report);

}  // namespace jsongauge

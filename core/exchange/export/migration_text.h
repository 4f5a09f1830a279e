#pragma once

#include "core/analysis/report/report.h"
#include "core/exchange/export/text_table.h"

namespace jsongauge {

/// One for each cause, with before and after side by side. Its note is the remedy.
std::vector<Table> changeTables(const Report& report);

/// Titled pieces of source text: the call, and any patch.
std::vector<std::pair<std::string, std::string>> handOverOf(const Switch& planned);

/// Source text with its line ends and its tabs, and all between them as `spell` gives it.
std::string byLines(std::string_view source, std::string (*spell)(std::string_view));

}  // namespace jsongauge

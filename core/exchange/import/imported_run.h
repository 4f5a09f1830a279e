#pragma once

#include <string>
#include <vector>

#include "core/exchange/import/result_file.h"

namespace jsongauge {

/// One `import` run of the results of all `files`, which must not be empty. `seriesBy` is as for arrangeCells.
Run importedRun(std::vector<ResultFile> files, const std::string& seriesBy = {});

/// Compares the benchmarks of such a run by another part of their names.
void rearrange(Run& run, const std::string& seriesBy);

}  // namespace jsongauge

#pragma once

#include "core/analysis/report/report.h"

namespace jsongauge {

/// Sets the headlines, findings and conclusions of an `import` report that is otherwise complete.
void addImportedFindings(Report& report);

}  // namespace jsongauge

#pragma once

#include "core/measure/measurement.h"
#include "core/workspace/workspace.h"

namespace jsongauge {

std::int64_t unixMs();

/// Stores the planned `run`, and commits each piece of evidence that `measure` finds.
RunId record(const std::filesystem::path& database, Run run, const ProgressListener& listener,
             const std::stop_token& stop, const std::function<void(Measurement&)>& measure);

/// The same for a run that is stored already. Throws InputError if it is being measured.
void recordMore(const std::filesystem::path& database, Run run, const ProgressListener& listener,
                const std::stop_token& stop, const std::function<void(Measurement&)>& measure);

}  // namespace jsongauge

#pragma once

#include "core/measure/measurement.h"
#include "core/system/descriptor.h"
#include "core/workspace/workspace.h"

namespace jsongauge {

std::int64_t unixMs();

/// Waits for a measurement that is using the database, and creates nothing. No other starts while the result is kept.
Descriptor awaitOthers(const std::filesystem::path& database, const ProgressListener& listener,
                       const std::stop_token& stop);

/// Stores the planned `run`, and commits each piece of evidence that `measure` finds.
RunId record(const std::filesystem::path& database, Run run, const ProgressListener& listener,
             const std::stop_token& stop, const std::function<void(Measurement&)>& measure);

/// The same for a run that is stored already. Throws InputError if it is being measured.
void recordMore(const std::filesystem::path& database, Run run, const ProgressListener& listener,
                const std::stop_token& stop, const std::function<void(Measurement&)>& measure);

}  // namespace jsongauge

#pragma once

#include "core/workspace/workspace.h"

namespace jsongauge {

struct DoctorPlan {
    /// Empty means the default baseline.
    std::string engine;
    double seconds = 10;
};

/// Measures one engine against itself for the whole time, and stores nothing. Throws InputError or Cancelled.
Run compareWithItself(Workspace& workspace, const DoctorPlan& plan, const ProgressListener& listener,
                      const std::stop_token& stop);

}  // namespace jsongauge

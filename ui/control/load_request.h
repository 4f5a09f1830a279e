#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <vector>

#include "core/analysis/report/report.h"
#include "core/input/corpus.h"
#include "core/model/load_plan.h"

namespace jsongauge::ui {

/// A load test as the user asked for it, before anything is read.
struct LoadRequest {
    LoadPlan plan;
    /// Where the workload takes files. One without its text is found again by its source and digest.
    std::vector<Corpus> payloads;
    /// Has the body of the user's own request.
    std::filesystem::path bodyFile;
};

/// As the workspace takes it.
struct PreparedLoad {
    LoadPlan plan;
    std::vector<Corpus> corpora;
};

/// Reads the payload and the body. Blocks, and throws Error or Cancelled.
PreparedLoad prepare(const LoadRequest& request, const std::stop_token& stop);

}  // namespace jsongauge::ui

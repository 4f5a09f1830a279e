#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "core/exchange/export/writers.h"

namespace jsongauge {

class Workspace;

struct ExportRequest {
    /// Its extension chooses the format.
    std::filesystem::path file;
    /// For a whole run: includes the content of its corpora.
    bool withCorpora = false;
    /// For a format that shows them.
    std::vector<Illustration> charts;
};

/// Writes the report of a run, or of a comparison of two, whole or not at all. Returns what the user should know about
/// the file. Throws InputError for what the format cannot hold, Error or Cancelled.
std::vector<std::string> exportReport(const Workspace& workspace, const Report& report, ExportRequest request,
                                      const std::stop_token& stop = {});

}  // namespace jsongauge

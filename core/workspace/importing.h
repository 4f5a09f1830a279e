#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/model/run.h"

namespace jsongauge {

class Workspace;

struct ImportRequest {
    /// Files, or "-" for standard input.
    std::vector<std::filesystem::path> sources;
    std::optional<std::string> pastedText;
    /// As `--series` takes it. Empty lets the names decide.
    std::string seriesBy;
    /// Whether the k6 summaries are of instances that shared one load, even where they do not say so.
    bool asOne = false;
};

struct ImportOutcome {
    /// One for each exported run, and then one for all the results of other tools.
    std::vector<RunId> runs;
    /// One message for each source that was refused.
    std::vector<std::string> errors;
};

/// Stores what the sources hold. A bad one does not stop the others. It starts no program, and reads no other file.
/// Throws InputError for a `seriesBy` that the names do not have, Error or Cancelled.
ImportOutcome importResults(Workspace& workspace, const ImportRequest& request, const std::stop_token& stop = {});

/// Compares the benchmarks of a stored import by another part of their names.
void chooseSeries(Workspace& workspace, RunId id, const std::string& seriesBy);

enum class Recognition {
    /// Also for what cannot be read, or only once: loading it as a corpus then says what is wrong.
    NoResults,
    Results,
    /// Results that can also be measured as a corpus.
    JsonResults,
};

/// By content. These block, and throw only Cancelled.
Recognition recogniseFile(const std::filesystem::path& source, const std::stop_token& stop = {});
Recognition recogniseBytes(std::string bytes, const std::stop_token& stop = {});

}  // namespace jsongauge

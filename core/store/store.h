#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/model/run.h"
#include "core/store/database.h"

namespace jsongauge {

/// Runs in SQLite. Each write is one committed transaction. An object serves one thread; any number may be open at
/// once.
class Store {
public:
    /// Creates or migrates the database.
    explicit Store(const std::filesystem::path& file);

    /// Stores the run as owned by this process, and returns its id.
    RunId add(const Run& run);
    /// Adds what one process found to the cell at `position`. An outcome replaces the stored one.
    void record(RunId run, std::size_t position, const Evidence& evidence);
    void finish(RunId run, RunState state, std::int64_t unixMs);
    /// Makes the run `running` again, and this process its owner. False when it is gone or is being measured.
    bool reopen(RunId run);
    void setMachine(RunId run, const Properties& machine);

    /// The newest first. A `running` run whose process is gone is reported as `interrupted`.
    std::vector<RunSummary> summaries() const;
    std::optional<Run> load(RunId id) const;

private:
    void insertEvidence(RunId run, std::size_t position, const Evidence& evidence);

    Database database_;
};

}  // namespace jsongauge

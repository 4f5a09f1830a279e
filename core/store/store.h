#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "core/model/run.h"
#include "core/store/database.h"

namespace jsongauge {

struct RunFilter {
    /// Each must be the run's id, or occur in its title, name, note, kind, state, local date or a cell's label.
    /// The case of ASCII letters does not matter.
    std::vector<std::string> words;
    /// The deleted runs in place of the others.
    bool deleted = false;
};

/// Runs in SQLite. Each write is one committed transaction. An object serves one thread; any number may be open at
/// once.
class Store {
public:
    /// `Samples` leaves out most of a run: histograms, profiles, timelines, differences and what its engines can do.
    enum class Detail { Samples, Everything };

    /// Creates or migrates the database.
    explicit Store(const std::filesystem::path& file);

    /// For a reader, which must not create one.
    static bool isMissing(const std::filesystem::path& file);

    /// Stores the run as owned by this process, and returns its id.
    RunId add(const Run& run);
    /// Adds what one process found to the cell at `position`. An outcome replaces the stored one.
    void record(RunId run, std::size_t position, const Evidence& evidence);
    /// Replaces the group, series, parameters and baseline of each stored cell with those in `run`.
    void regroup(const Run& run);
    void finish(RunId run, RunState state, std::int64_t unixMs);
    /// Makes the run `running` again, and this process its owner. False when it is gone or is being measured.
    bool reopen(RunId run);
    void setMachine(RunId run, const Properties& machine);
    void setNotices(RunId run, const std::vector<std::string>& notices);

    /// The newest first. A `running` run whose process is gone is reported as `interrupted`.
    std::vector<RunSummary> summaries(const RunFilter& filter = {}) const;
    std::optional<Run> load(RunId id, Detail detail = Detail::Everything) const;
    std::optional<RunId> newest() const;
    /// The newest runs that reached a `wanted` cell. Only those with the series or the label of `like` are offered.
    std::vector<RunId> runsWithCell(const std::function<bool(const Cell&)>& wanted, const Cell& like,
                                    std::size_t most) const;

    // These three throw InputError for a run that does not qualify, and then change nothing.

    /// Sets those that are given.
    void describe(RunId run, const std::optional<std::string>& name, const std::optional<std::string>& note);
    /// Hides runs that are not being measured.
    void remove(const std::vector<RunId>& runs, std::int64_t unixMs);
    void restore(const std::vector<RunId>& runs);

    /// Those of the latest removal that is not undone.
    std::vector<RunId> lastRemoved() const;
    /// Erases removed runs for good, and returns how many.
    std::size_t purge(std::int64_t removedBeforeUnixMs);
    /// Whether any run, deleted or not, has a corpus from that path.
    bool usesSource(const std::string& source) const;

private:
    /// Before a run is written, so that only reading changes no file.
    void chooseJournal();
    void insertEvidence(RunId run, std::size_t position, const Evidence& evidence);

    Database database_;
};

}  // namespace jsongauge

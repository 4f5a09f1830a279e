#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/analysis/report/cell_history.h"
#include "core/model/run.h"

namespace jsongauge {

/// How long a deleted run can be restored.
inline constexpr int daysInTheBin = 30;
inline constexpr std::size_t usualHistoryPoints = 100;

/// Finds, names and deletes the stored runs. Every method blocks, may be called from any thread, and throws Error.
/// None creates a database.
class History {
public:
    explicit History(std::filesystem::path database) : database_(std::move(database)) {}

    /// Whether the database exists and needs no migration, so that reading it writes nothing.
    bool isCurrent() const;

    /// The newest that is not deleted. Throws InputError when there is none.
    RunId last() const;
    /// The runs in which each of the words occurs, the newest first.
    std::vector<RunSummary> search(const std::string& words, bool deleted = false) const;

    /// Nothing for a run that has no answer.
    std::optional<Answer> answerOf(RunId run) const;

    /// Changes those that are given; an empty text clears one.
    void describe(RunId run, std::optional<std::string> name, std::optional<std::string> note) const;

    /// Deletes all of them or none, so that it can be undone, and erases what was deleted over `daysInTheBin` ago.
    void remove(const std::vector<RunId>& runs) const;
    /// Without any, undoes the latest deletion. Returns the runs that are back.
    std::vector<RunId> restore(std::vector<RunId> runs = {}) const;
    /// Erases the deleted runs for good, and returns how many they were.
    std::size_t purge() const;

    /// That cell of `report`, in the `most` newest runs that have it. Throws Cancelled.
    CellHistory overTime(const Report& report, const std::string& label, std::size_t most,
                         const std::stop_token& stop) const;

private:
    void requireRuns() const;

    std::filesystem::path database_;
};

}  // namespace jsongauge

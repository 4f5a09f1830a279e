#include <fmt/core.h>

#include <algorithm>

#include "core/model/json/values.h"
#include "core/model/names.h"
#include "core/store/store.h"
#include "core/system/process_identity.h"

namespace jsongauge {
namespace {

std::vector<RunId> idsIn(Statement rows) {
    std::vector<RunId> ids;
    while (rows.step()) {
        ids.push_back(rows.integer(0));
    }
    return ids;
}

InputError refusal(const Database& database, const std::string& cause) {
    return InputError(database.failure(cause).what());
}

}  // namespace

std::optional<RunId> Store::newest() const {
    const auto ids = idsIn(database_.query("SELECT id FROM runs WHERE deleted_ms IS NULL ORDER BY id DESC LIMIT 1"));
    return ids.empty() ? std::nullopt : std::optional(ids.front());
}

void Store::describe(RunId run, const std::optional<std::string>& name, const std::optional<std::string>& note) {
    Transaction transaction(database_, Transaction::Kind::Write);
    database_
        .query("UPDATE runs SET name = coalesce(?, name), note = coalesce(?, note) WHERE id = ? AND deleted_ms IS NULL",
               name, note, run)
        .step();
    if (database_.integer("SELECT changes()") == 0) {
        throw refusal(database_, fmt::format("there is no run {}", run));
    }
    transaction.commit();
}

void Store::remove(const std::vector<RunId>& runs, std::int64_t unixMs) {
    Transaction transaction(database_, Transaction::Kind::Write);
    for (const RunId run : runs) {
        Statement row = database_.query("SELECT state, owner FROM runs WHERE id = ? AND deleted_ms IS NULL", run);
        if (!row.step()) {
            throw refusal(database_, fmt::format("there is no run {}", run));
        }
        if (row.text(0) == nameOf(RunState::Running) && isAlive(row.text(1))) {
            throw InputError(fmt::format("run {} is being measured; cancel it first", run));
        }
    }
    // The moment also tells one deletion from the next, so it must rise even if the clock does not.
    const std::int64_t moment = std::max(unixMs, database_.integer("SELECT max(deleted_ms) FROM runs") + 1);
    Statement hide(database_, "UPDATE runs SET deleted_ms = ? WHERE id = ?");
    for (const RunId run : runs) {
        hide.with(moment, run).step();
    }
    transaction.commit();
}

std::vector<RunId> Store::lastRemoved() const {
    return idsIn(
        database_.query("SELECT id FROM runs WHERE deleted_ms = (SELECT max(deleted_ms) FROM runs) ORDER BY id"));
}

void Store::restore(const std::vector<RunId>& runs) {
    Transaction transaction(database_, Transaction::Kind::Write);
    for (const RunId run : runs) {
        if (!database_.query("SELECT 1 FROM runs WHERE id = ? AND deleted_ms IS NOT NULL", run).step()) {
            throw refusal(database_, fmt::format("run {} is not among the deleted runs", run));
        }
    }
    Statement reveal(database_, "UPDATE runs SET deleted_ms = NULL WHERE id = ?");
    for (const RunId run : runs) {
        reveal.with(run).step();
    }
    transaction.commit();
}

std::size_t Store::purge(std::int64_t removedBeforeUnixMs) {
    // Differences and probes quote the user's data, which must not linger in free pages.
    database_.execute("PRAGMA secure_delete = ON");
    const std::vector<RunId> runs =
        idsIn(database_.query("SELECT id FROM runs WHERE deleted_ms < ?", removedBeforeUnixMs));
    // One transaction each, so that a run which is being measured never waits long for the lock.
    for (const RunId run : runs) {
        database_.query("DELETE FROM runs WHERE id = ? AND deleted_ms IS NOT NULL", run).step();
    }
    return runs.size();
}

bool Store::usesSource(const std::string& source) const {
    return database_.query("SELECT 1 FROM corpora WHERE source = ? LIMIT 1", source).step();
}

std::vector<RunId> Store::runsWithCell(const std::function<bool(const Cell&)>& wanted, const Cell& like,
                                       std::size_t most) const {
    std::vector<RunId> runs;
    Statement row = database_.query(
        "SELECT run, label, group_name, series, parameters FROM cells WHERE (series = ? OR label = ?) "
        "AND verdict IS NOT NULL AND run NOT IN (SELECT id FROM runs WHERE deleted_ms IS NOT NULL) ORDER BY run DESC",
        like.series, like.label);
    try {
        while (runs.size() < most && row.step()) {
            if ((runs.empty() || runs.back() != row.integer(0)) &&
                wanted({.label = row.text(1),
                        .group = row.text(2),
                        .series = row.text(3),
                        .parameters = fromJson<Properties>(jsonFromText(row.text(4)))})) {
                runs.push_back(row.integer(0));
            }
        }
    } catch (const Json::exception& error) {
        throw database_.failure(fmt::format("run {} is damaged: {}", row.integer(0), causeOf(error)));
    }
    return runs;
}

}  // namespace jsongauge

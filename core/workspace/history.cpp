#include "core/workspace/history.h"

#include <fmt/core.h>

#include <limits>
#include <sstream>

#include "core/analysis/report/same_work.h"
#include "core/model/text.h"
#include "core/store/schema.h"
#include "core/store/store.h"
#include "core/system/locations.h"
#include "core/workspace/recording.h"

namespace jsongauge {
namespace {

constexpr std::size_t longestName = 200;
constexpr std::size_t longestNote = 10'000;
constexpr std::size_t mostWords = 32;

/// With the corpora that were imported for those runs alone.
std::size_t erase(Store& store, const std::filesystem::path& database, std::int64_t removedBeforeUnixMs) {
    std::error_code absent;
    std::vector<std::filesystem::path> used;
    for (const auto& file : std::filesystem::directory_iterator(importedCorporaFolder(database), absent)) {
        if (store.usesSource(file.path())) {
            used.push_back(file.path());
        }
    }
    const std::size_t count = store.purge(removedBeforeUnixMs);
    for (const std::filesystem::path& file : used) {
        if (!store.usesSource(file)) {
            std::filesystem::remove(file, absent);
        }
    }
    return count;
}

void tidy(std::optional<std::string>& text, const char* what, std::size_t mostCharacters) {
    if (!text) {
        return;
    }
    text->erase(0, text->find_first_not_of(jsonWhitespace));
    text->erase(text->find_last_not_of(jsonWhitespace) + 1);
    *text = validUtf8(*text);
    const auto begins = [](unsigned char byte) { return (byte & 0xc0) != 0x80; };
    if (const auto count = static_cast<std::size_t>(std::ranges::count_if(*text, begins)); count > mostCharacters) {
        throw InputError(fmt::format("{} may have {} characters, not {}", what, mostCharacters, count));
    }
}

}  // namespace

void History::requireRuns() const {
    if (Store::isMissing(database_)) {
        throw InputError(database_.string() + ": there are no runs yet");
    }
}

RunId History::last() const {
    const std::optional<RunId> newest = Store::isMissing(database_) ? std::nullopt : Store(database_).newest();
    if (!newest) {
        throw InputError(database_.string() + ": there are no runs yet");
    }
    return *newest;
}

bool History::isCurrent() const {
    return !Store::isMissing(database_) && jsongauge::isCurrent(Database(database_));
}

std::vector<RunSummary> History::search(const std::string& words, bool deleted) const {
    RunFilter filter{.deleted = deleted};
    std::istringstream input(words);
    for (std::string word; input >> word;) {
        filter.words.push_back(word);
    }
    if (filter.words.size() > mostWords) {
        throw InputError(fmt::format("a search may have {} words, not {}", mostWords, filter.words.size()));
    }
    return Store::isMissing(database_) ? std::vector<RunSummary>() : Store(database_).summaries(filter);
}

std::optional<Answer> History::answerOf(RunId run) const {
    const std::optional<Run> stored = Store(database_).load(run);
    return stored ? makeReport(*stored).answer : std::nullopt;
}

void History::describe(RunId run, std::optional<std::string> name, std::optional<std::string> note) const {
    tidy(name, "a run's name", longestName);
    tidy(note, "a run's note", longestNote);
    if (name && name->find_first_of("\r\n") != std::string::npos) {
        throw InputError("a run's name is one line; its note may have more");
    }
    requireRuns();
    Store(database_).describe(run, name, note);
}

void History::remove(const std::vector<RunId>& runs) const {
    requireRuns();
    Store store(database_);
    store.remove(runs, unixMs());
    erase(store, database_, unixMs() - std::chrono::milliseconds(std::chrono::days(daysInTheBin)).count());
}

std::vector<RunId> History::restore(std::vector<RunId> runs) const {
    requireRuns();
    Store store(database_);
    if (runs.empty()) {
        runs = store.lastRemoved();
    }
    if (runs.empty()) {
        throw InputError("there is no deleted run to restore");
    }
    store.restore(runs);
    return runs;
}

std::size_t History::purge() const {
    if (Store::isMissing(database_)) {
        return 0;
    }
    Store store(database_);
    return erase(store, database_, std::numeric_limits<std::int64_t>::max());
}

CellHistory History::overTime(const Report& report, const std::string& label, std::size_t most,
                              const std::stop_token& stop) const {
    requireRuns();
    CellHistory history = beginHistory(report, label);
    const Cell cell = history.cell;
    const Store store(database_);
    for (const RunId id : store.runsWithCell([&](const Cell& other) { return isSameCell(cell, other); }, cell, most)) {
        throwIfStopped(stop);
        if (const std::optional<Run> run = store.load(id, Store::Detail::Samples)) {
            addToHistory(history, makeReport(*run));
        }
    }
    finishHistory(history);
    return history;
}

}  // namespace jsongauge

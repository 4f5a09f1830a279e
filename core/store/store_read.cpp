#include <fmt/core.h>

#include "core/model/first_release.h"
#include "core/model/json/values.h"
#include "core/model/names.h"
#include "core/store/store.h"
#include "core/store/stored_profile.h"
#include "core/system/process_identity.h"

namespace jsongauge {
namespace {

constexpr const char* summaryColumns = "id, kind, state, title, started_ms, finished_ms, owner, name, note";

template <typename Enum>
Enum wordAt(const Database& database, const Statement& row, int column) {
    if (const std::optional<Enum> value = fromName<Enum>(row.text(column))) {
        return *value;
    }
    throw database.failure(fmt::format("it holds the word '{}', which this version does not know", row.text(column)));
}

RunSummary readSummary(const Database& database, const Statement& row) {
    RunSummary summary{.id = row.integer(0),
                       .kind = wordAt<RunKind>(database, row, 1),
                       .state = wordAt<RunState>(database, row, 2),
                       .title = row.text(3),
                       .startedUnixMs = row.integer(4),
                       .name = row.text(7),
                       .note = row.text(8)};
    if (!row.isNull(5)) {
        summary.finishedUnixMs = row.integer(5);
    }
    if (summary.state == RunState::Running && !isAlive(row.text(6))) {
        summary.state = RunState::Interrupted;
    }
    return summary;
}

void readSubjects(const Database& database, Run& run, Store::Detail detail) {
    const RunId id = run.summary.id;
    for (auto row = database.query("SELECT source, description FROM corpora WHERE run = ? ORDER BY position", id);
         row.step();) {
        run.corpora.push_back(fromJson<CorpusInfo>(jsonFromText(row.text(1))));
        run.corpora.back().source = row.text(0);
    }
    // An engine's cells hold their source text, which is slow to parse.
    const char* description = detail == Store::Detail::Everything
                                  ? "description"
                                  : "json_set(json_remove(description, '$.server'), '$.cells', json('[]'))";
    for (auto row =
             database.query(fmt::format("SELECT {} FROM engines WHERE run = ? ORDER BY position", description), id);
         row.step();) {
        run.engines.push_back(fromJson<EngineInfo>(jsonFromText(row.text(0))));
    }
    for (auto row = database.query("SELECT label, group_name, series, parameters, baseline, verdict, reason, "
                                   "quote_offset, quote_length FROM cells WHERE run = ? ORDER BY position",
                                   id);
         row.step();) {
        MeasuredCell& measured = run.cells.emplace_back();
        measured.cell = {.label = row.text(0),
                         .group = row.text(1),
                         .series = row.text(2),
                         .parameters = fromJson<Properties>(jsonFromText(row.text(3))),
                         .baseline = row.integer(4) != 0};
        if (!row.isNull(5)) {
            const auto verdict = wordAt<Verdict>(database, row, 5);
            measured.evidence.outcome =
                row.isNull(7) ? outcomeOfFirstRelease(verdict, row.text(6))
                              : Outcome{verdict, Remark::stored(row.text(6), {row.integer(7), row.integer(8)})};
        }
    }
}

void readEvidence(const Database& database, Run& run, Store::Detail detail) {
    const RunId id = run.summary.id;
    const auto evidenceOf = [&](const Statement& row) -> Evidence& { return run.cells.at(row.integer(0)).evidence; };
    for (auto row = database.query(
             "SELECT cell, round, metric, value, process FROM samples WHERE run = ? ORDER BY cell, round, metric", id);
         row.step();) {
        evidenceOf(row).samples.push_back({.round = static_cast<int>(row.integer(1)),
                                           .metric = row.text(2),
                                           .value = row.real(3),
                                           .process = static_cast<int>(row.integer(4))});
    }
    if (detail == Store::Detail::Samples) {
        return;
    }
    for (auto row = database.query("SELECT cell, metric, lowest, count FROM histogram_buckets WHERE run = ?", id);
         row.step();) {
        evidenceOf(row).histograms[row.text(1)].record(row.integer(2), row.integer(3));
    }
    for (auto row = database.query("SELECT cell, profile FROM profiles WHERE run = ? ORDER BY cell, id", id);
         row.step();) {
        std::optional<Profile> profile = profileFromStoredText(row.text(1));
        if (!profile) {
            throw database.failure(fmt::format("run {} is damaged: a profile cannot be read", id));
        }
        if (std::optional<Profile>& earlier = evidenceOf(row).profile) {
            earlier->merge(*profile);
        } else {
            earlier = std::move(profile);
        }
    }
    for (auto row = database.query("SELECT cell, description FROM differences WHERE run = ? ORDER BY cell, id", id);
         row.step();) {
        evidenceOf(row).differences.push_back(fromJson<Difference>(jsonFromText(row.text(1))));
    }
    for (auto row = database.query("SELECT cell, round, seconds, requests_per_s, p99_ns, errors "
                                   "FROM timeline WHERE run = ? ORDER BY cell, id",
                                   id);
         row.step();) {
        evidenceOf(row).timeline.push_back({.round = static_cast<int>(row.integer(1)),
                                            .seconds = row.real(2),
                                            .requestsPerS = row.real(3),
                                            .p99Ns = row.isNull(4) ? std::nullopt : std::optional(row.real(4)),
                                            .errors = static_cast<std::uint64_t>(row.integer(5))});
    }
}

void readProbes(const Database& database, Run& run) {
    const RunId id = run.summary.id;
    for (auto row = database.query(
             "SELECT id, title, op, input, go_type, unchanged, demand FROM probes WHERE run = ? ORDER BY position", id);
         row.step();) {
        run.probes.push_back({.id = row.text(0),
                              .title = row.text(1),
                              .op = wordAt<Op>(database, row, 2),
                              .input = row.text(3),
                              .goType = row.text(4),
                              .unchanged = row.text(5),
                              .demand = wordAt<Demand>(database, row, 6)});
    }
    for (auto row = database.query("SELECT cell, probe, outcome, returned, reason, fingerprint "
                                   "FROM probe_results WHERE run = ? ORDER BY cell, probe",
                                   id);
         row.step();) {
        const auto probe = static_cast<std::size_t>(row.integer(1));
        if (probe >= run.probes.size()) {
            throw std::out_of_range("probe");
        }
        Evidence& evidence = run.cells.at(row.integer(0)).evidence;
        evidence.probes.push_back({.probe = probe,
                                   .outcome = wordAt<ProbeOutcome>(database, row, 2),
                                   .returned = row.text(3),
                                   .reason = row.text(4),
                                   .fingerprint = row.text(5)});
    }
}

/// A pattern for LIKE in which no character of `word` is special.
std::string containing(const std::string& word) {
    std::string pattern = "%";
    for (const char each : word) {
        pattern += std::string(each == '%' || each == '_' || each == '\\' ? "\\" : "") + each;
    }
    return pattern + '%';
}

}  // namespace

bool Store::isMissing(const std::filesystem::path& file) {
    std::error_code unreadable;
    return std::filesystem::status(file, unreadable).type() == std::filesystem::file_type::not_found;
}

std::vector<RunSummary> Store::summaries(const RunFilter& filter) const {
    const Transaction snapshot(database_, Transaction::Kind::Read);
    std::vector<RunSummary> summaries;
    for (auto row = database_.query(
             fmt::format("SELECT {} FROM runs WHERE (deleted_ms IS NOT NULL) = ? ORDER BY id DESC", summaryColumns),
             filter.deleted);
         row.step();) {
        summaries.push_back(readSummary(database_, row));
    }
    Statement matches(database_, R"(
        SELECT 1 FROM runs WHERE id = ?1 AND (
            CAST(id AS TEXT) = ?2
            OR title || ' ' || name || ' ' || note || ' ' || kind || ' ' || ?4 LIKE ?3 ESCAPE '\'
            OR (?2 GLOB '*[0-9]-*' AND date(started_ms / 1000, 'unixepoch', 'localtime') LIKE ?3 ESCAPE '\')
            OR EXISTS (SELECT 1 FROM cells WHERE run = ?1 AND label LIKE ?3 ESCAPE '\')))");
    for (const std::string& word : filter.words) {
        const std::string pattern = containing(word);
        std::erase_if(summaries, [&](const RunSummary& run) {
            return !matches.with(run.id, word, pattern, nameOf(run.state)).step();
        });
    }
    return summaries;
}

std::optional<Run> Store::load(RunId id, Detail detail) const {
    const Transaction snapshot(database_, Transaction::Kind::Read);
    Statement row = database_.query(
        fmt::format("SELECT {}, seed, plan, machine, notices, method FROM runs WHERE id = ? AND deleted_ms IS NULL",
                    summaryColumns),
        id);
    if (!row.step()) {
        return std::nullopt;
    }
    try {
        Run run{.summary = readSummary(database_, row),
                .seed = static_cast<std::uint64_t>(row.integer(9)),
                .machine = fromJson<Properties>(jsonFromText(row.text(11))),
                .notices = jsonFromText(row.text(12))};
        setPlanFromText(run, row.text(10));
        run.method = row.isNull(13) ? firstMethod(run.machine) : fromJson<Method>(jsonFromText(row.text(13)));
        readSubjects(database_, run, detail);
        readEvidence(database_, run, detail);
        readProbes(database_, run);
        return run;
    } catch (const Json::exception& error) {
        throw database_.failure(fmt::format("run {} is damaged: {}", id, causeOf(error)));
    } catch (const InputError& error) {
        throw database_.failure(fmt::format("run {} cannot be read: {}", id, error.what()));
    } catch (const std::out_of_range&) {
        throw database_.failure(fmt::format("run {} is damaged: it refers to a row that is missing", id));
    }
}

}  // namespace jsongauge

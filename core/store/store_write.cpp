#include "core/model/json/values.h"
#include "core/model/names.h"
#include "core/store/schema.h"
#include "core/store/store.h"
#include "core/store/stored_profile.h"
#include "core/system/files.h"
#include "core/system/process_identity.h"

namespace jsongauge {

Store::Store(const std::filesystem::path& file) : database_(file) {
    migrate(database_);
    database_.execute("PRAGMA foreign_keys = ON");
}

void Store::chooseJournal() {
    database_.useJournal(isOnNetwork(database_.file()) ? Database::Journal::Rollback : Database::Journal::WriteAhead);
}

RunId Store::add(const Run& run) {
    chooseJournal();
    Transaction transaction(database_, Transaction::Kind::Write);
    const RunSummary& summary = run.summary;
    database_
        .query(
            "INSERT INTO runs (kind, state, title, started_ms, finished_ms, owner, seed, plan, machine, name, note, "
            "notices, method) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            nameOf(summary.kind), nameOf(summary.state), summary.title, summary.startedUnixMs, summary.finishedUnixMs,
            ownIdentity(), run.seed, planTextOf(run), toText(Json(run.machine)), summary.name, summary.note,
            toText(Json(run.notices)), toText(toJson(run.method)))
        .step();
    const RunId id = database_.integer("SELECT last_insert_rowid()");

    Statement corpus(database_, "INSERT INTO corpora (run, position, source, description) VALUES (?, ?, ?, ?)");
    for (std::size_t position = 0; position < run.corpora.size(); ++position) {
        corpus.with(id, position, run.corpora[position].source, toText(toJson(run.corpora[position]))).step();
    }
    Statement engine(database_, "INSERT INTO engines (run, position, description) VALUES (?, ?, ?)");
    for (std::size_t position = 0; position < run.engines.size(); ++position) {
        engine.with(id, position, toText(toJson(run.engines[position]))).step();
    }
    Statement insertProbe(database_,
                          "INSERT INTO probes (run, position, id, title, op, input, go_type, unchanged, demand) "
                          "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (std::size_t position = 0; position < run.probes.size(); ++position) {
        const ProbeInfo& probe = run.probes[position];
        insertProbe
            .with(id, position, probe.id, probe.title, nameOf(probe.op), probe.input, probe.goType, probe.unchanged,
                  nameOf(probe.demand))
            .step();
    }
    Statement insertCell(database_,
                         "INSERT INTO cells (run, position, label, group_name, series, parameters, baseline) "
                         "VALUES (?, ?, ?, ?, ?, ?, ?)");
    for (std::size_t position = 0; position < run.cells.size(); ++position) {
        const auto& [cell, evidence] = run.cells[position];
        insertCell.with(id, position, cell.label, cell.group, cell.series, toText(Json(cell.parameters)), cell.baseline)
            .step();
        insertEvidence(id, position, evidence);
    }
    transaction.commit();
    return id;
}

void Store::record(RunId run, std::size_t position, const Evidence& evidence) {
    Transaction transaction(database_, Transaction::Kind::Write);
    insertEvidence(run, position, evidence);
    transaction.commit();
}

void Store::regroup(const Run& run) {
    Transaction transaction(database_, Transaction::Kind::Write);
    Statement update(
        database_,
        "UPDATE cells SET group_name = ?, series = ?, parameters = ?, baseline = ? WHERE run = ? AND position = ?");
    for (std::size_t position = 0; position < run.cells.size(); ++position) {
        const Cell& cell = run.cells[position].cell;
        update.with(cell.group, cell.series, toText(Json(cell.parameters)), cell.baseline, run.summary.id, position)
            .step();
    }
    transaction.commit();
}

void Store::finish(RunId run, RunState state, std::int64_t unixMs) {
    database_.query("UPDATE runs SET state = ?, finished_ms = ? WHERE id = ?", nameOf(state), unixMs, run).step();
}

bool Store::reopen(RunId run) {
    chooseJournal();
    Transaction transaction(database_, Transaction::Kind::Write);
    {
        Statement row = database_.query("SELECT state, owner FROM runs WHERE id = ? AND deleted_ms IS NULL", run);
        if (!row.step() || (row.text(0) == nameOf(RunState::Running) && isAlive(row.text(1)))) {
            return false;
        }
    }
    database_
        .query("UPDATE runs SET state = ?, finished_ms = NULL, owner = ? WHERE id = ?", nameOf(RunState::Running),
               ownIdentity(), run)
        .step();
    transaction.commit();
    return true;
}

void Store::setMachine(RunId run, const Properties& machine) {
    database_.query("UPDATE runs SET machine = ? WHERE id = ?", toText(Json(machine)), run).step();
}

void Store::setNotices(RunId run, const std::vector<std::string>& notices) {
    database_.query("UPDATE runs SET notices = ? WHERE id = ?", toText(Json(notices)), run).step();
}

void Store::insertEvidence(RunId run, std::size_t position, const Evidence& evidence) {
    if (evidence.outcome) {
        const auto& [verdict, reason] = *evidence.outcome;
        database_
            .query(
                "UPDATE cells SET verdict = ?, reason = ?, quote_offset = ?, quote_length = ? "
                "WHERE run = ? AND position = ?",
                nameOf(verdict), reason.text(), reason.quote().first, reason.quote().second, run, position)
            .step();
    }
    Statement insertSample(database_,
                           "INSERT INTO samples (run, cell, round, metric, value, process) VALUES (?, ?, ?, ?, ?, ?)");
    for (const Sample& sample : evidence.samples) {
        insertSample.with(run, position, sample.round, sample.metric, sample.value, sample.process).step();
    }
    // An import has very many cells with nothing more, and preparing the statements below is a third of its storing.
    if (evidence.histograms.empty() && evidence.timeline.empty() && evidence.probes.empty() &&
        evidence.differences.empty() && !evidence.profile) {
        return;
    }
    Statement addBucket(database_,
                        "INSERT INTO histogram_buckets (run, cell, metric, lowest, count) VALUES (?, ?, ?, ?, ?) "
                        "ON CONFLICT DO UPDATE SET count = count + excluded.count");
    for (const auto& [metric, histogram] : evidence.histograms) {
        for (const Histogram::Bucket& bucket : histogram.buckets()) {
            addBucket.with(run, position, metric, bucket.lowest, bucket.count).step();
        }
    }
    Statement insertPoint(database_,
                          "INSERT INTO timeline (run, cell, round, seconds, requests_per_s, p99_ns, errors) "
                          "VALUES (?, ?, ?, ?, ?, ?, ?)");
    for (const TimelinePoint& point : evidence.timeline) {
        insertPoint.with(run, position, point.round, point.seconds, point.requestsPerS, point.p99Ns, point.errors)
            .step();
    }
    Statement insertResult(database_,
                           "INSERT INTO probe_results (run, cell, probe, outcome, returned, reason, fingerprint) "
                           "VALUES (?, ?, ?, ?, ?, ?, ?)");
    for (const ProbeResult& result : evidence.probes) {
        insertResult
            .with(run, position, result.probe, nameOf(result.outcome), result.returned, result.reason,
                  result.fingerprint)
            .step();
    }
    for (const Difference& difference : evidence.differences) {
        database_
            .query("INSERT INTO differences (run, cell, description) VALUES (?, ?, ?)", run, position,
                   toText(toJson(difference)))
            .step();
    }
    if (evidence.profile) {
        database_
            .query("INSERT INTO profiles (run, cell, profile) VALUES (?, ?, ?)", run, position,
                   storedTextOf(*evidence.profile))
            .step();
    }
}

}  // namespace jsongauge

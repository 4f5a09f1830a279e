#include "core/store/store.h"

#include <gmock/gmock.h>

#include <thread>

#include "core/model/json/values.h"
#include "core/store/schema.h"
#include "core/store/stored_profile.h"
#include "core/system/files.h"
#include "tests/support/files.h"
#include "tests/support/invented_run.h"

namespace jsongauge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class StoreTest : public testing::Test {
protected:
    void expectRefusedAndUntouched(const std::string& cause) const {
        const std::string before = test::contentOf(file);
        EXPECT_THAT([&] { Store{file}; }, ThrowsMessage<Error>(AllOf(HasSubstr(file.string()), HasSubstr(cause))));
        EXPECT_EQ(test::contentOf(file), before);
    }

    std::vector<RunId> idsOf(const RunFilter& filter) const {
        std::vector<RunId> ids;
        std::ranges::transform(Store(file).summaries(filter), std::back_inserter(ids), &RunSummary::id);
        return ids;
    }

    test::TempDir folder;
    std::filesystem::path file = folder.path() / "runs.db";
};

TEST_F(StoreTest, AWriteAheadLogCanGiveWayToTheJournalOfANetworkFolder) {
    Store(file).add(test::inventedRun());
    const auto isLogged = [&] {
        return Database(file).integer("SELECT journal_mode = 'wal' FROM pragma_journal_mode") == 1;
    };
    EXPECT_NE(isLogged(), isOnNetwork(file));
    const Database database(file);
    database.useJournal(Database::Journal::Rollback);
    EXPECT_FALSE(isLogged());
    EXPECT_EQ(database.integer("PRAGMA synchronous"), 2);
    EXPECT_EQ(Store(file).summaries().size(), 1);
}

TEST_F(StoreTest, ARunComesBackWhole) {
    auto run = test::inventedRun();
    run.seed = ~std::uint64_t{0};
    run.summary.title = "'); DROP TABLE runs; --";
    run.corpora[0].source = "/latin-1 \xe9.json";
    run.corpora[0].notices = {"a notice"};
    Evidence& evidence = test::addCell(run, "one", 0.1 + 0.2, 3);
    evidence.histograms[metric::latencyNs].record(123'456, 9);
    evidence.profile = Profile{.functions = {"f", "g"}, .stacks = {{{1, 0}, 4}}, .periodNs = 5, .operations = 6};
    evidence.timeline = {{0, 0.25, 1000, std::nullopt, 0}, {0, 0.5, 2000, 1e6, 3}};
    run.probes = {{"id", "title", Op::Encode, "[1]", "type Document []int64", "[1.0]", Demand::Either}};
    evidence.probes = {{0, ProbeOutcome::Changed, "[2]", "a reason", "a fingerprint"}};
    evidence.differences = {{"two", Difference::Stage::Value, "/a", 2, "1", "2", "a cause"}};
    run.summary.name = "a name";
    run.summary.note = "a\nnote";
    run.notices = {"of an import"};
    test::addCell(run, "two", 1, 0).outcome.reset();

    EXPECT_EQ(Store(file).add(run), 1);
    EXPECT_EQ(Store(file).load(1), run);
    EXPECT_EQ(Store(file).load(2), std::nullopt);
    EXPECT_EQ(std::filesystem::status(file).permissions(), std::filesystem::perms(0600));
}

TEST(StoredProfile, IsTheJsonOfEarlierVersionsAndRefusesDamage) {
    const Profile profile{.functions = {"f\"\n", "東京"}, .stacks = {{{1, 0}, 4}, {{}, 1}}, .periodNs = 0.1 + 0.2};
    const std::string text = storedTextOf(profile);
    EXPECT_EQ(Json::parse(text), toJson(profile));
    EXPECT_EQ(profileFromStoredText(toText(toJson(profile))), profile);
    EXPECT_EQ(profileFromStoredText(text.substr(0, text.size() - 1)), std::nullopt);
    EXPECT_EQ(profileFromStoredText(storedTextOf({.functions = {"f"}, .stacks = {{{1}, 1}}})), std::nullopt);
}

TEST_F(StoreTest, EachRecordIsVisibleToAnotherConnectionAtOnce) {
    auto run = test::inventedRun();
    test::addCell(run, "one", 1, 0).outcome.reset();
    Store writer(file);
    const RunId id = writer.add(run);
    Evidence expected;
    for (int round = 0; round < 3; ++round) {
        Evidence found{.outcome = Outcome{}, .samples = {{round, metric::nsPerOp, 10}}};
        found.histograms[metric::latencyNs].record(1000);
        found.profile = Profile{.functions = {"f"}, .stacks = {{{0}, 1}}, .periodNs = 4};
        writer.record(id, 0, found);
        expected.merge(found);
        EXPECT_EQ(Store(file).load(id)->cells[0].evidence, expected);
    }
}

TEST_F(StoreTest, ARunWhoseProcessIsGoneIsInterrupted) {
    auto run = test::inventedRun();
    run.summary.state = RunState::Running;
    Store store(file);
    store.add(run);
    store.add(run);
    Database(file).execute("UPDATE runs SET owner = '1 0 another-boot' WHERE id = 1");
    EXPECT_EQ(store.summaries()[0].state, RunState::Running);
    EXPECT_EQ(store.summaries()[1].state, RunState::Interrupted);
    store.finish(2, RunState::Complete, 2000);
    EXPECT_EQ(store.summaries()[0].finishedUnixMs, 2000);
}

TEST_F(StoreTest, SeveralWritersCanCreateItAtOnce) {
    {
        std::vector<std::jthread> writers(4);
        for (std::jthread& writer : writers) {
            writer = std::jthread([&] { EXPECT_NO_THROW(Store(file).add(test::inventedRun())); });
        }
    }
    EXPECT_EQ(Store(file).summaries().size(), 4);
}

TEST_F(StoreTest, MigrationKeepsTheRunsAndABackup) {
    Store(file).add(test::inventedRun());
    std::vector<const char*> scripts(migrations().begin(), migrations().end());
    scripts.push_back("ALTER TABLE runs ADD COLUMN later TEXT DEFAULT 'x'");
    migrate(Database(file), scripts);
    EXPECT_EQ(Database(file).integer("SELECT count(*) FROM runs WHERE later = 'x'"), 1);
    EXPECT_EQ(Store(file.string() + ".v" + std::to_string(migrations().size()) + ".backup").load(1),
              test::inventedRun());
}

TEST_F(StoreTest, ADatabaseOfTheFirstVersionGainsProbes) {
    migrate(Database(file), migrations().first(1));
    auto run = test::inventedRun();
    run.probes = {{.id = "probe"}};
    Store(file).add(run);
    EXPECT_EQ(Store(file).load(1), run);
    EXPECT_TRUE(std::filesystem::exists(file.string() + ".v1.backup"));
}

/// Loads every run, and expects as much of each kind of evidence as `old` has rows of it.
void expectWhole(const Store& store, const Database& old, const std::vector<std::string>& kindsOfEvidence) {
    std::map<std::string, std::int64_t> found;
    for (const RunSummary& summary : store.summaries()) {
        const auto run = store.load(summary.id).value();
        EXPECT_EQ(summary.state, RunState::Complete);
        found["count(*) FROM corpora"] += std::ssize(run.corpora);
        found["count(*) FROM engines"] += std::ssize(run.engines);
        found["count(*) FROM probes"] += std::ssize(run.probes);
        for (const auto& [cell, evidence] : run.cells) {
            found["count(verdict) FROM cells"] += evidence.outcome ? 1 : 0;
            found["count(*) FROM samples"] += std::ssize(evidence.samples);
            found["count(*) FROM timeline"] += std::ssize(evidence.timeline);
            found["count(*) FROM probe_results"] += std::ssize(evidence.probes);
            found["count(*) FROM differences"] += std::ssize(evidence.differences);
            found["count(*) FROM (SELECT DISTINCT run, cell FROM profiles)"] += evidence.profile ? 1 : 0;
            for (const auto& [name, histogram] : evidence.histograms) {
                found["sum(count) FROM histogram_buckets"] += static_cast<std::int64_t>(histogram.count());
            }
        }
    }
    std::erase_if(found, [](const auto& entry) { return entry.second == 0; });
    EXPECT_EQ(found.size(), 7 + kindsOfEvidence.size());
    for (const std::string& table : kindsOfEvidence) {
        EXPECT_TRUE(found.contains("count(*) FROM " + table)) << table;
    }
    for (const auto& [what, count] : found) {
        EXPECT_EQ(count, old.integer("SELECT " + what)) << what;
    }
}

TEST_F(StoreTest, ADatabaseOfTheSecondVersionOpensWholeAndIsKept) {
    Database(file).execute(test::contentOf(JSONGAUGE_SOURCE_DIR "/tests/core/store/schema-2.sql"));
    Store store(file);
    const Database old(file.string() + ".v2.backup");
    EXPECT_EQ(old.integer("PRAGMA user_version"), 2);
    EXPECT_EQ(Database(file).integer("PRAGMA user_version"), std::ssize(migrations()));
    expectWhole(store, old, {"probes", "probe_results"});

    std::vector<RunKind> kinds;
    for (const RunSummary& summary : store.summaries()) {
        const Properties properties = store.load(summary.id).value().machine;
        EXPECT_EQ(properties.contains(machine::intervalsHoldOver), summary.kind != RunKind::Behave);
        EXPECT_TRUE(properties.contains(machine::cpu));
        EXPECT_EQ(store.load(summary.id)->method.errorRateIsPerGroup, summary.kind != RunKind::Behave);
        kinds.push_back(summary.kind);
    }
    EXPECT_THAT(kinds, ElementsAre(RunKind::Behave, RunKind::Load, RunKind::Codec));
    store.describe(1, "old", std::nullopt);
    EXPECT_EQ(store.add(test::inventedRun()), 4);
    EXPECT_THAT(idsOf({.words = {"old"}}), ElementsAre(1));
}

TEST_F(StoreTest, ADatabaseOfTheThirdVersionOpensWhole) {
    const std::string dump = test::contentOf(JSONGAUGE_SOURCE_DIR "/tests/core/store/schema-3.sql");
    Database(file).execute(dump);
    const std::string untouched = file.string() + ".untouched";
    Database(untouched).execute(dump);
    Store store(file);
    EXPECT_THAT(idsOf({.deleted = true}), ElementsAre(4));
    store.restore({4});
    expectWhole(store, Database(untouched), {"differences"});

    const auto named = store.load(1).value();
    EXPECT_EQ(named.method, firstMethod());
    EXPECT_EQ(named.summary.name, "v1 or v2");
    EXPECT_EQ(named.summary.note, "for the orders API");
    EXPECT_EQ(named.cells.at(1).evidence.differences.at(0).pointer, "/0/userId");
    EXPECT_EQ(store.load(3).value().summary.kind, RunKind::Import);
}

TEST_F(StoreTest, ADatabaseOfTheFourthVersionOpensWholeWithItsMethod) {
    const std::string dump = test::contentOf(JSONGAUGE_SOURCE_DIR "/tests/core/store/schema-4.sql");
    Database(file).execute(dump);
    const std::string untouched = file.string() + ".untouched";
    Database(untouched).execute(dump);
    const Store store(file);
    expectWhole(store, Database(untouched), {});
    const auto run = store.load(1).value();
    EXPECT_EQ(run.method.sampling, Sampling::Together);
    EXPECT_EQ(run.method.precision, 0.1);
    EXPECT_GT(run.cells.at(0).evidence.samples.at(0).process, 0);
}

TEST_F(StoreTest, ASearchTakesEveryWordLiterally) {
    auto run = test::inventedRun();
    run.summary.startedUnixMs = 1'797'000'000'000;
    Store store(file);
    store.add(run);
    test::addCell(run, "sonic", 1, 1);
    store.add(run);
    store.describe(1, "Up 100%", "it's a\\b");
    EXPECT_THAT(idsOf({.words = {"A.JSON", "2026-12", "complete"}}), ElementsAre(2, 1));
    EXPECT_THAT(idsOf({.words = {"sonic"}}), ElementsAre(2));
    EXPECT_THAT(idsOf({.words = {"2"}}), ElementsAre(2));
    EXPECT_THAT(idsOf({.words = {"%", "'", "\\", "up"}}), ElementsAre(1));
    EXPECT_THAT(idsOf({.words = {"_"}}), ElementsAre());
    EXPECT_THAT(idsOf({.words = {"sonic", "up"}}), ElementsAre());
}

TEST_F(StoreTest, DeletionsAreUndoneInTurnUntilTheyArePurged) {
    auto run = test::inventedRun();
    test::addCell(run, "one", 1, 3);
    Store store(file);
    for (const RunState state : {RunState::Complete, RunState::Complete, RunState::Complete, RunState::Running}) {
        store.finish(store.add(run), state, 2000);
    }
    const auto whole = store.load(2);
    EXPECT_THAT([&] { store.remove({1, 4}, 50); }, ThrowsMessage<InputError>(HasSubstr("run 4 is being measured")));
    store.remove({1}, 50);
    store.remove({2, 3}, 40);
    EXPECT_THAT(idsOf({}), ElementsAre(4));
    EXPECT_EQ(store.load(2), std::nullopt);
    EXPECT_THAT(store.lastRemoved(), ElementsAre(2, 3));
    store.restore({2, 3});
    EXPECT_EQ(store.load(2), whole);

    EXPECT_EQ(store.purge(50), 0);
    EXPECT_EQ(store.purge(51), 1);
    EXPECT_THAT(idsOf({.deleted = true}), ElementsAre());
    EXPECT_EQ(Database(file).integer("SELECT count(*) FROM samples"), 9);
}

TEST_F(StoreTest, AFailedMigrationChangesNothing) {
    Store(file).add(test::inventedRun());
    std::vector<const char*> scripts(migrations().begin(), migrations().end());
    scripts.push_back("DELETE FROM runs; this is not SQL");
    EXPECT_THROW(migrate(Database(file), scripts), Error);
    EXPECT_EQ(Store(file).load(1), test::inventedRun());
}

TEST_F(StoreTest, RefusesANewerVersion) {
    Store(file).add(test::inventedRun());
    Database(file).execute("PRAGMA user_version = 999");
    expectRefusedAndUntouched("a newer jsongauge");
}

TEST_F(StoreTest, RefusesAnotherProgramsDatabase) {
    Database(file).execute("CREATE TABLE recipes (name)");
    expectRefusedAndUntouched("another program's database");
}

TEST_F(StoreTest, RefusesAFileThatIsNoDatabase) {
    folder.write("runs.db", R"({"this": "is the user's corpus, named by mistake"})");
    expectRefusedAndUntouched("not a database");
}

}  // namespace
}  // namespace jsongauge

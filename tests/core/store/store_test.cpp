#include "core/store/store.h"

#include <gmock/gmock.h>

#include <thread>

#include "core/json/values.h"
#include "core/store/schema.h"
#include "core/store/stored_profile.h"
#include "tests/support/files.h"
#include "tests/support/invented_run.h"

namespace jsongauge {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

class StoreTest : public testing::Test {
protected:
    void expectRefusedAndUntouched(const std::string& cause) const {
        const std::string before = test::contentOf(file);
        EXPECT_THAT([&] { Store{file}; }, ThrowsMessage<Error>(AllOf(HasSubstr(file.string()), HasSubstr(cause))));
        EXPECT_EQ(test::contentOf(file), before);
    }

    test::TempDir folder;
    std::filesystem::path file = folder.path() / "runs.db";
};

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
    run.probes = {{"id", "title", "encode", "[1]", "type Document []int64", "[1.0]", Demand::Either}};
    evidence.probes = {{0, ProbeOutcome::Changed, "[2]", "a reason", "a fingerprint"}};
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

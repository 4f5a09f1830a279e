#include <unistd.h>

#include <csignal>
#include <fstream>
#include <random>
#include <set>
#include <thread>

#include "core/store/store.h"
#include "tests/app/command_line.h"
#include "tests/support/invented_run.h"
#include "tests/support/scripted_engine.h"

namespace jsongauge::test {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;

class Faults : public CommandLine {
protected:
    Faults() {
        folder.write("a.json", "[1]");
        writeScriptedEngine(engines, "good", 1'000'000);
    }

    /// With the test's own engines, and its database in a folder of its own as $db.
    Finished run(const std::string& script) const {
        return shell("export JSONGAUGE_ENGINE_PATH='" + engines.path().string() + "'; db='--db store/runs.db'\n" +
                     script);
    }

    std::set<std::string> filesIn(const fs::path& inner) const {
        std::set<std::string> names;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder.path() / inner)) {
            names.insert(entry.path().filename());
        }
        return names;
    }

    /// Engines inherit the application's environment, which has this test's folder as its home.
    int processesLeft() const {
        int count = 0;
        for (const fs::directory_entry& process : fs::directory_iterator("/proc")) {
            std::ifstream environment(process.path() / "environ");
            for (std::string entry; std::getline(environment, entry, '\0');) {
                count += entry == "HOME=" + folder.path().string() ? 1 : 0;
            }
        }
        return count;
    }

    bool everyProcessEnds() const {
        for (int attempt = 0; attempt < 500 && processesLeft() > 0; ++attempt) {
            std::this_thread::sleep_for(20ms);
        }
        return processesLeft() == 0;
    }

    void storeARun() const {
        auto invented = inventedRun();
        addCell(invented, "good", 1234.5, 2000);
        Store(database).add(invented);
    }

    const std::string quick = " a.json --op decode --throughput-only --engine good $db ";
    TempDir engines;
    const fs::path database = folder.path() / "store/runs.db";
};

/// Ten tests of ten moments each.
class Killed : public Faults, public testing::WithParamInterface<int> {};

std::int64_t samplesIn(const fs::path& database) {
    return Database(database).integer("SELECT count(*) FROM samples");
}

std::string integrityOf(const fs::path& file) {
    const Database database(file);
    Statement check = database.query("PRAGMA integrity_check");
    check.step();
    return check.text(0);
}

TEST_P(Killed, AtAnyMomentItKeepsWhatItCommittedAndLeavesNothingBehind) {
    std::mt19937 random(GetParam());
    fs::create_directory(folder.path() / "tmp");
    ASSERT_TRUE(Store(database).summaries().empty());
    int resumes = 0;
    for (int moment = 0; moment < 10; ++moment) {
        const std::size_t runsBefore = Store(database).summaries().size();
        const std::int64_t samplesBefore = samplesIn(database);
        std::int64_t committed = 0;
        {
            ChildProcess application(
                {.command = {JSONGAUGE_PROGRAM, "run", folder.path() / "a.json", "--op", "decode", "--engine",
                             "nlohmann,rapidjson,simdjson", "--budget", "1.5", "--db", database},
                 .environment = {{"HOME", folder.path()}, {"TMPDIR", folder.path() / "tmp"}}});
            // The first moment falls while it starts. The others count from its first commit, however busy the machine.
            for (int wait = 0; moment > 0 && samplesIn(database) == samplesBefore; ++wait) {
                ASSERT_LT(wait, 6000) << application.finish() << application.outputTail();
                std::this_thread::sleep_for(10ms);
            }
            std::this_thread::sleep_for(std::chrono::microseconds(random() % (moment == 0 ? 150'000 : 700'000)));
            committed = samplesIn(database);
            kill(application.id(), SIGKILL);
        }
        ASSERT_TRUE(everyProcessEnds());
        EXPECT_EQ(integrityOf(database), "ok");
        EXPECT_GE(samplesIn(database), committed);
        const std::vector<RunSummary> runs = Store(database).summaries();
        if (runs.size() > runsBefore && !runs.front().finishedUnixMs) {
            ++resumes;
            EXPECT_EQ(runs.front().state, RunState::Interrupted);
            const Finished resumed = run("jsongauge continue last --budget 0.001 --json $db");
            ASSERT_EQ(resumed.status, 0) << resumed.err;
            const Json report = resumed.json();
            EXPECT_EQ(report["state"], "complete");
            for (const Json& result : report["results"]) {
                EXPECT_TRUE(result.contains("ns_per_op") && result.contains("cpu_share")) << result;
            }
        }
        EXPECT_THAT(filesIn("store"), testing::IsSubsetOf({"runs.db", "runs.db.lock"}));
        EXPECT_THAT(filesIn("tmp"), testing::IsEmpty());
    }
    EXPECT_GE(Store(database).summaries().size(), 9);
    EXPECT_GT(resumes, 0);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Killed, testing::Range(0, 10));

TEST_F(Faults, ABadEngineMarksItsCellWithItsLastWordsAndTheRestFinish) {
    writeScriptedEngine(engines, "crashes", 1, "sample) echo 'last words' >&2; kill -SEGV $$ ;;");
    writeScriptedEngine(engines, "hangs", 1, "sample) echo 'last words' >&2; sleep 600 ;;");
    writeScriptedEngine(engines, "floods", 1, "sample) yes 'last words' >&2 ;;");
    writeScriptedEngine(engines, "babbles", 1, "sample) echo 'last words' >&2; echo 'blah' >&3 ;;");
    writeScriptedEngine(engines, "rambles", 1, "sample) echo 'last words' >&2; cat /dev/zero >&3 ;;");
    writeScriptedEngine(engines, "grows", 1, "sample) echo 'last words' >&2; head -c 900M /dev/zero | sort ;;");
    const Finished measured = run("JSONGAUGE_ENGINE_MEMORY_MB=100 jsongauge run" + quick +
                                  "--engine crashes,hangs,floods,babbles,rambles,grows --budget 0.001 --json");
    ASSERT_EQ(measured.status, 0) << measured.err;
    const Json results = measured.json()["results"];
    EXPECT_EQ(results[0]["verdict"], "exact");
    std::size_t index = 0;
    for (const auto& [verdict, cause] : {std::pair{"crashed", "SIGSEGV"},
                                         {"timed-out", "no reply"},
                                         {"timed-out", "no reply"},
                                         {"failed", "breaks the protocol"},
                                         {"failed", "over the limit of 16 MB"},
                                         {"crashed", "over the limit of 100 MB"}}) {
        EXPECT_EQ(results[++index]["verdict"], verdict);
        EXPECT_THAT(results[index].value("reason", ""), AllOf(HasSubstr(cause), HasSubstr("last words")));
    }
    EXPECT_TRUE(everyProcessEnds());
}

TEST_F(Faults, ACellThatCannotFitIsSkippedWithTheReason) {
    folder.write("large.json", '"' + std::string().append(40'000'000, 'x') + '"');
    const Finished measured =
        run("JSONGAUGE_ENGINE_MEMORY_MB=100 jsongauge run large.json" + quick + "--budget 0.001 --json");
    const Json results = measured.json()["results"];
    EXPECT_EQ(results[0]["verdict"], "skipped");
    EXPECT_EQ(results[0]["reason"], "it would need at least 120 MB of memory, and 100 MB can be had");
    EXPECT_EQ(results[1]["verdict"], "exact");
}

TEST_F(Faults, CtrlCDoesNotWaitForAnEngineAndKeepsTheRounds) {
    writeScriptedEngine(engines, "stalls", 1'000'000,
                        R"(verify) (($(wc -l < "${0%/*}/visits") < 12)) || { touch ~/stalled; sleep 600; }
                           field values && echo '[1]' > "$value"; reply ;;)");
    const Finished stopped = run("jsongauge run" + quick + R"(--engine stalls --budget 600 --json & id=$!
        until [[ -e stalled ]]; do sleep 0.02; done; kill -INT $id; wait $id)");
    EXPECT_EQ(stopped.status, 130);
    const Json report = stopped.json();
    EXPECT_EQ(report["state"], "interrupted");
    EXPECT_EQ(report["results"][1]["verdict"], "exact") << "it would have timed out, had it been waited for";
    EXPECT_GE(report["results"][1]["samples"], 1);
    EXPECT_TRUE(everyProcessEnds());
}

TEST_F(Faults, ASecondMeasurementWaitsWhileReadersDoNot) {
    const Finished both = run(R"(
        jsongauge run sample:records --latency-ops 100000000 --engine nlohmann $db > /dev/null & first=$!
        until jsongauge show last $db > /dev/null 2>&1; do sleep 0.02; done
        jsongauge run)" + quick +
                              R"(--budget 0.001 2> second > /dev/null & second=$!
        until grep -qs 'waiting for it to end' second; do sleep 0.02; done
        jsongauge runs --json $db; kill -INT $first; wait $second)");
    ASSERT_EQ(both.status, 0) << both.err;
    ASSERT_EQ(both.json()["runs"].size(), 1);
    EXPECT_EQ(both.json()["runs"][0]["state"], "running");
    const std::vector<RunSummary> runs = Store(database).summaries();
    ASSERT_EQ(runs.size(), 2);
    EXPECT_EQ(runs[0].state, RunState::Complete);
    EXPECT_GE(runs[0].startedUnixMs, runs[1].finishedUnixMs);
}

TEST_F(Faults, AFullDiskKeepsTheDatabaseAndLeavesNoHalfExport) {
    storeARun();
    folder.write("report/run.json", "the old export");
    const auto before = Store(database).load(1).value();
    // A limit on the size of files fails a write as a full disk does, and needs no root.
    const Finished exported = run("ulimit -f 40; jsongauge export 1 -o report/run.json $db");
    EXPECT_EQ(exported.status, 2);
    EXPECT_THAT(exported.err, HasSubstr("report/run.json: cannot write"));
    EXPECT_EQ(contentOf(folder.path() / "report/run.json"), "the old export");
    EXPECT_EQ(filesIn("report").size(), 1);

    const Finished measured = run("ulimit -f 100; jsongauge run" + quick + "--engine good --budget 60");
    EXPECT_EQ(measured.status, 2);
    EXPECT_THAT(measured.err, AllOf(HasSubstr("store/runs.db: "), HasSubstr("Make room")));
    EXPECT_EQ(Store(database).load(1)->cells, before.cells);
    EXPECT_EQ(Store(database).summaries().front().state, RunState::Interrupted);
    EXPECT_EQ(integrityOf(database), "ok");
}

TEST_F(Faults, ADatabaseThatCannotBeUsedIsNamedAndLeftAsItWas) {
    storeARun();
    const std::string whole = contentOf(database);
    Database(database).execute("PRAGMA user_version = 99");
    const std::string newer = contentOf(database);
    // Root writes anywhere, unless it gives that up.
    const std::string asAUser = geteuid() == 0 ? "setpriv --bounding-set -dac_override --inh-caps -dac_override " : "";
    for (const auto& [bytes, before, cause] : std::initializer_list<std::array<std::string, 3>>{
             {whole.substr(0, whole.size() / 2), "", "malformed; it was left as it is"},
             {std::string(whole).replace(0, 16, 16, 'x'), "", "not a database; it was left as it is"},
             {newer, "", "a newer jsongauge wrote this database"},
             {whole, "chmod 555 store; trap 'chmod 755 store' EXIT; " + asAUser, "its folder must be writable"}}) {
        folder.write("store/runs.db", bytes);
        const Finished refused = run(before + "jsongauge run" + quick + "--budget 0.001");
        EXPECT_EQ(refused.status, 2) << cause;
        EXPECT_THAT(refused.err, AllOf(HasSubstr("store/runs.db: "), HasSubstr(cause)));
        EXPECT_TRUE(contentOf(database) == bytes) << cause;
    }
}

TEST_F(Faults, OnlyItsOwnerCanReadTheDatabaseAndTheCopiesOfCorpora) {
    writeScriptedEngine(engines, "looks", 1'000'000,
                        R"(prepare) field corpus; corpus=$value; stat -L -c %a "$corpus" > ~/mode; reply ;;)");
    const Finished listed = run("set -e; umask 0; jsongauge run" + quick + R"(--engine looks --budget 0.001 >&2
        jsongauge export 1 --with-corpora -o whole.json $db >&2; jsongauge import whole.json $db >&2
        { cat mode; find store -type f -printf '%m\n'; } | uniq -c)");
    EXPECT_EQ(listed.out, "      4 600\n") << listed.err;
}

TEST_F(Faults, AGermanOrTurkishLocaleChangesNoExport) {
    if (shell(
            "mkdir locales; for name in de_DE tr_TR; do localedef -i $name -f UTF-8 locales/$name.UTF-8 || exit; done")
                .status != 0 &&
        std::getenv("JSONGAUGE_REQUIRE_ALL_ENGINES") == nullptr) {
        GTEST_SKIP() << "the package locales is not installed";
    }
    folder.write("I.json", "[1.5, 1e-3, 12345.678]");
    const Finished compared = run(R"(
        set -e; export LOCPATH=~/locales LSAN_OPTIONS=detect_leaks=0 # glibc leaks its copy of LOCPATH.
        [[ $(LC_ALL=de_DE.UTF-8 /usr/bin/printf %.1f 1) == 1,0 ]]
        LC_ALL=tr_TR.UTF-8 jsongauge run I.json --engine nlohmann,rapidjson,simdjson,boost-json --budget 0.001 --json $db
        for locale in C.UTF-8 de_DE.UTF-8 tr_TR.UTF-8; do
            mkdir $locale
            for kind in svg html csv md txt json; do LC_ALL=$locale jsongauge export 1 -o $locale/run.$kind $db >&2; done
            LC_ALL=$locale jsongauge show 1 $db > $locale/shown
            diff -r C.UTF-8 $locale >&2
        done)");
    ASSERT_EQ(compared.status, 0) << compared.err;
    const Json results = compared.json()["results"];
    for (const Json& result : results) {
        EXPECT_EQ(result["verdict"], "exact") << result;
    }
}

}  // namespace
}  // namespace jsongauge::test

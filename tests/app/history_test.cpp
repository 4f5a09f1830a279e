#include "core/store/store.h"
#include "tests/app/command_line.h"
#include "tests/support/invented_run.h"
#include "tests/support/mock_server.h"
#include "tests/support/scripted_engine.h"

namespace jsongauge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Its engines claim their times, so every call and gate is certain.
class Runs : public CommandLine {
protected:
    Runs() {
        writeScriptedEngine(engines, "base", 1'000'000);
        writeScriptedEngine(engines, "other", 1'200'000);
        folder.write("a.json", "[1, 2]");
    }

    Finished jsongauge(const std::string& arguments, const std::string& before = "") const {
        return shell(before + " JSONGAUGE_ENGINE_HOME=~/own JSONGAUGE_ENGINE_PATH='" + engines.path().string() +
                     "' jsongauge --db ~/runs.db " + arguments);
    }

    /// An invented run of "base" and "other", on a day of its own.
    void store(double baseNs, double otherNs, const std::string& version = "1.0") {
        auto run = inventedRun();
        run.summary.startedUnixMs = ++days * 86'400'000;
        addCell(run, "base", baseNs, 12);
        addCell(run, "other", otherNs, 12);
        run.engines.back().version = version;
        Store(folder.path() / "runs.db").add(run);
    }

    std::vector<int> ids(const std::string& arguments = "") const {
        const Json reply = jsongauge("runs --json " + arguments).json();
        std::vector<int> found;
        for (const Json& run : reply["runs"]) {
            found.push_back(run["id"]);
        }
        return found;
    }

    void expectRefused(const std::string& arguments, const std::string& cause) const {
        const Finished refused = jsongauge(arguments);
        EXPECT_EQ(refused.status, 2) << arguments;
        EXPECT_THAT(refused.err, HasSubstr(cause)) << arguments;
    }

    const std::string both = "a.json --engine base --engine other --op decode --throughput-only ";
    TempDir engines;
    std::int64_t days = 0;
};

TEST_F(Runs, AreNamedFoundDeletedAndRestored) {
    store(1000, 500);
    store(1000, 500);
    store(1000, 500);
    ASSERT_EQ(jsongauge("annotate 2 --name ' Before ' --note $'100% \\e[31mred\\nmore'").status, 0);
    EXPECT_THAT(jsongauge("runs --search before").out, HasSubstr("Before (a.json): 100% \\x1b[31mred…"));
    EXPECT_THAT(ids("--search '% other'"), ElementsAre(2));
    EXPECT_THAT(jsongauge("show 2").out, HasSubstr("  more\n"));
    expectRefused("annotate 2 --name $'a\\nb'", "one line");

    expectRefused("delete 1 9", "there is no run 9");
    EXPECT_EQ(jsongauge("delete 1").status, 0);
    EXPECT_EQ(jsongauge("delete last 2").status, 0);
    EXPECT_THAT(ids("--deleted"), ElementsAre(3, 2, 1));
    expectRefused("show 2", "there is no run 2");
    EXPECT_EQ(jsongauge("restore --json").json()["restored"], Json({2, 3}));
    EXPECT_EQ(jsongauge("delete --purge --json").json()["erased"], 1);
    expectRefused("restore 1", "not among the deleted runs");
    EXPECT_THAT(ids(), ElementsAre(3, 2));
}

TEST_F(Runs, ErasingTheLastRunOfAnImportedCorpusRemovesItsCopy) {
    jsongauge("run " + both + "--budget 0.001");
    jsongauge("export 1 --with-corpora -o whole.json");
    for (const char* step : {"import whole.json", "import whole.json", "delete 2", "delete --purge"}) {
        ASSERT_EQ(jsongauge(step).status, 0) << step;
    }
    EXPECT_FALSE(std::filesystem::is_empty(folder.path() / "runs.db.corpora"));
    jsongauge("delete 3");
    jsongauge("delete --purge");
    EXPECT_TRUE(std::filesystem::is_empty(folder.path() / "runs.db.corpora"));
}

TEST_F(Runs, AComparisonLeavesOutTheMachinesDriftAndGates) {
    store(1000, 500);
    store(2000, 1250, "2.0");
    const Finished compared = jsongauge("compare 1 2 --json --fail-slower 20");
    EXPECT_EQ(compared.status, 1);
    const Json reply = compared.json();
    EXPECT_EQ(reply["compared_with"]["id"], 1);
    EXPECT_EQ(reply["results"][1]["label"], "other decode (run 2)");
    EXPECT_NEAR(reply["results"][1]["vs_baseline"]["speedup"].get<double>(), 0.8, 1e-9);
    EXPECT_EQ(reply["differences"], Json::parse(R"([{"what": "other version", "first": "1.0", "second": "2.0"}])"));
    EXPECT_EQ(reply["gate"]["failures"].size(), 1);
    EXPECT_THAT(compared.err, HasSubstr("compare 1 2 --remeasure"));
    EXPECT_EQ(jsongauge("compare 1 2 --fail-slower 25").status, 0);
    EXPECT_EQ(jsongauge("compare 2 1 --fail-slower 0").status, 0);
    store(4000, 500);
    EXPECT_EQ(jsongauge("compare 1 3 --fail-slower 5").status, 0);
    EXPECT_EQ(jsongauge("compare 1 3 --fail-slower 5 --fail-undecided").status, 1);
    expectRefused("run a.json --fail-undecided", "needs the limit of --fail-slower");
    expectRefused("compare 1 2 --fail-slower -1", "--fail-slower needs a number");
}

TEST_F(Runs, ACellIsFollowedOverTime) {
    store(1000, 500);
    store(1000, 400, "2.0");
    store(2000, 800, "2.0");
    const Json points = jsongauge("history last other --json").json()["points"];
    ASSERT_EQ(points.size(), 3);
    EXPECT_NEAR(points[2]["vs_baseline"]["speedup"].get<double>(), 2.5, 1e-9);
    EXPECT_EQ(points[1]["changes"], Json({"other version: 1.0 → 2.0"}));
    EXPECT_EQ(jsongauge("history 1 other --runs 2 --json").json()["points"][0]["run"], 2);
    ASSERT_EQ(jsongauge("history last other -o time.svg").status, 0);
    EXPECT_THAT(contentOf(folder.path() / "time.svg"), HasSubstr("other version: 1.0 → 2.0"));
    ASSERT_EQ(jsongauge("history last other -o time.csv").status, 0);
    EXPECT_THAT(contentOf(folder.path() / "time.csv"), HasSubstr("\r\n2,1970-01-03T00:00:00Z,"));
    expectRefused("history last other -o time.doc", "must end in");
    expectRefused("history last decode", "2 such cells; name one of: base decode; other decode");
}

TEST_F(Runs, TheGateFailsOnlyBeyondItsLimit) {
    const Finished failed = jsongauge("run " + both + "--fail-slower 15");
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.out, HasSubstr("is 20.0% slower than base"));
    EXPECT_EQ(jsongauge("repeat 1 --fail-slower 25").status, 0);
    writeScriptedEngine(engines, "other", 1'000'000, "sample) kill -SEGV $$ ;;");
    EXPECT_EQ(jsongauge("repeat 1 --fail-slower 25 --json").json()["gate"]["failures"][0]["cause"], "crashed");
    expectRefused("run " + both + "--fail-slower much", "--fail-slower needs a number");
    EXPECT_THAT(ids(), ElementsAre(3, 2, 1));
}

TEST_F(Runs, APlanMovesWithItsFilesAndYieldsToOptions) {
    ASSERT_EQ(jsongauge("run " + both + "--save-plan plan.json").status, 0);
    EXPECT_THAT(contentOf(folder.path() / "plan.json"), HasSubstr("\n  \"corpora\": [\"a.json\"],\n"));
    EXPECT_TRUE(ids().empty());
    const Json run = jsongauge("run --plan moved/plan.json --json", "mkdir moved; mv *.json moved;").json();
    ASSERT_EQ(run["results"].size(), 2) << run;
    EXPECT_EQ(run["results"][1]["vs_baseline"]["call"], "slower");
    EXPECT_EQ(jsongauge("repeat 1 --save-plan moved/again.json").status, 0);
    EXPECT_EQ(contentOf(folder.path() / "moved/again.json"), contentOf(folder.path() / "moved/plan.json"));
    EXPECT_EQ(jsongauge("run --plan moved/plan.json --engine other --json").json()["results"].size(), 1);
    expectRefused("load --plan moved/plan.json", "not the plan of a load test");
    expectRefused("run moved/a.json --engine absent --save-plan bad.json", "there is no engine 'absent'");
    expectRefused("run moved/a.json --save-plan moved/a.json", "would replace its own corpus");
    expectRefused("run moved --save-plan moved/new.json", "would become a corpus of its own folder");
}

TEST_F(Runs, APlanStartsNoProgramOfItsOwn) {
    folder.write("program", "#!/bin/sh\ntouch ~/started\n");
    folder.write("path.json", R"({"jsongauge_plan": 1, "corpora": "a.json", "engines": "./program"})");
    folder.write("inline.json", R"({"jsongauge_plan": 1, "engines": [{"id": "x", "command": ["./program"]}]})");
    shell("chmod +x program");
    expectRefused("run --plan path.json", "there is no engine './program'");
    expectRefused("run --plan inline.json", "inline.json:1:23: \"engines\" needs a list of strings");
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "started"));
}

TEST_F(Runs, AVariantIsPlannedAndRepeatedOnlyOnceTheUserHasNamedIt) {
    folder.write("plan.json", R"({"jsongauge_plan": 1, "corpora": "a.json", "engines": ["base", "other@A=1"],
                                  "ops": "decode", "budget_s": 0.01, "throughput_only": true})");
    expectRefused("run --plan plan.json", "other@A=1");
    ASSERT_EQ(jsongauge("run --plan plan.json --engine base --engine other@A=1").status, 0);
    EXPECT_EQ(jsongauge("repeat 1 --json").json()["results"][1]["engine"], "other@A=1");
    EXPECT_EQ(jsongauge("run --plan plan.json").status, 0);
}

TEST_F(Runs, TwoAreMeasuredAgainInSharedRounds) {
    ASSERT_EQ(jsongauge("run a.json --op decode --throughput-only --engine base").status, 0);
    ASSERT_EQ(jsongauge("run a.json --op decode --throughput-only --engine other").status, 0);
    EXPECT_EQ(jsongauge("compare 1 2 --json").json()["results"][1]["vs_baseline"]["call"], "unresolved");
    const Json again = jsongauge("compare 1 2 --remeasure --json").json();
    EXPECT_EQ(again["run"], 3);
    EXPECT_EQ(again["results"][1]["vs_baseline"]["call"], "slower");
    folder.write("a.json", "[3]");
    expectRefused("repeat 3", "a.json");
    expectRefused("compare 1 2 --remeasure", "no corpus of either run can be had");
}

TEST_F(Runs, AServicesSecretsAreNeverSavedAndAreAskedForAgain) {
    const MockServer service([](const MockServer::Request& request) {
        return MockServer::reply(request.authorization == "s3cret" && request.body == "[1, 2]" ? 200 : 401, "{}");
    });
    const std::string request =
        "load --rounds 1 --warmup 0 --duration 0.1 --connections 1 --body a.json "
        "--header 'Authorization: s3cret' --url ";
    ASSERT_EQ(jsongauge(request + service.url("/?token=s3cret") + " --save-plan masked.json").status, 0);
    EXPECT_THAT(contentOf(folder.path() / "masked.json"), Not(HasSubstr("s3cret")));
    expectRefused("load --plan masked.json", "was saved without its secret");

    ASSERT_EQ(jsongauge(request + service.url() + " --save-plan plan.json").status, 0);
    expectRefused("run --plan plan.json", "set JSONGAUGE_HEADER_AUTHORIZATION");
    const Finished run =
        jsongauge("run --plan plan.json --fail-slower 5 --json", "JSONGAUGE_HEADER_AUTHORIZATION=s3cret");
    EXPECT_EQ(run.json()["results"][0]["verdict"], "exact") << run.err;
    EXPECT_EQ(run.json()["gate"]["passed"], true);
    expectRefused("repeat last", "give it with --body");
    EXPECT_EQ(
        jsongauge("repeat last --body a.json --header 'Authorization: s3cret' --json").json()["results"][0]["errors"],
        0);
}

}  // namespace
}  // namespace jsongauge::test

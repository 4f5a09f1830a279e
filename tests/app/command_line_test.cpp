#include "tests/app/command_line.h"

namespace jsongauge::test {
namespace {

using testing::HasSubstr;

const std::string quickRun = "jsongauge run --engine rapidjson --engine simdjson --op decode --budget 0.01 ";

TEST_F(CommandLine, EnginesListsVersionsWithSimdjsonsKernel) {
    const Json engine = shell("jsongauge engines --json").json()["engines"][0];
    EXPECT_EQ(engine["id"], "simdjson");
    EXPECT_EQ(engine["available"], true);
    EXPECT_THAT(engine["version"].get<std::string>(), testing::MatchesRegex("[0-9.]+ \\([a-z0-9]+\\)"));
}

TEST_F(CommandLine, InspectCountsValuesNotKeys) {
    folder.write("50% é.json", "{\"a\": [1, \"x\", {}]}\n2\n");
    const Json json = shell("jsongauge inspect '50% é.json' --json").json();
    for (const auto& [field, count] : {std::pair{"documents", 2},
                                       {"bytes", 22},
                                       {"depth", 3},
                                       {"objects", 2},
                                       {"arrays", 1},
                                       {"strings", 1},
                                       {"numbers", 2}}) {
        EXPECT_EQ(json[field], count) << field;
    }
}

TEST_F(CommandLine, ARunIsStoredListedShownAndExported) {
    const Finished run = shell(quickRun + "sample:notes --seed 5 --json");
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_EQ(run.json()["seed"], 5);
    EXPECT_EQ(run.json()["results"][0]["baseline"], true);
    EXPECT_EQ(run.json()["results"][1]["vs_baseline"]["call"], "unresolved");
    EXPECT_TRUE(std::filesystem::exists(folder.path() / ".local/share/jsongauge/runs.db"));

    EXPECT_EQ(shell("jsongauge --json runs").json()["runs"][0]["state"], "complete");
    EXPECT_EQ(shell("jsongauge show last --json").out, run.out);
    EXPECT_THAT(shell("jsongauge show 1").out, HasSubstr("notes (sample) · decode"));
    EXPECT_EQ(shell("jsongauge runs --db other.db --json").json()["runs"], Json::array());

    EXPECT_EQ(shell("jsongauge export last -o all.png && jsongauge export 1 -o one.svg --chart latency").status, 0);
    EXPECT_THAT(contentOf(folder.path() / "all.png"), testing::StartsWith("\x89PNG"));
    EXPECT_THAT(contentOf(folder.path() / "one.svg"), HasSubstr("rapidjson"));
    for (const char* mistake : {"-o a.bmp", "-o a.png --chart pie", "-o a.png --op encode", "-o no/folder.png", ""}) {
        EXPECT_EQ(shell(std::string("jsongauge export last ") + mistake).status, 2) << mistake;
    }
}

TEST_F(CommandLine, ABadFileIsNamedAndTheGoodOneStillMeasured) {
    folder.write("bad.json", "{\n  \"n\": 3,\n}");
    folder.write("good.json", "[1, 2]");
    const Finished run = shell(quickRun + "bad.json good.json --json");
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, testing::ContainsRegex("bad.json:[23]:[0-9]+: .*trailing comma"));
    EXPECT_THAT(run.json()["error"].get<std::string>(), HasSubstr("bad.json:"));
    EXPECT_TRUE(run.json()["results"][0].contains("mb_per_s"));
}

TEST_F(CommandLine, NoFigureAtAllIsStatusOne) {
    const Finished run = shell("jsongauge run sample:notes --engine simdjson-ondemand --op encode --json");
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.json()["results"][0]["verdict"], "unsupported");
    EXPECT_TRUE(run.json().contains("error"));
}

TEST_F(CommandLine, BadUsageIsStatusTwoWithOneJsonObjectAndNoRun) {
    for (const auto& [arguments, cause] : {std::pair{"run", "run needs FILE"},
                                           {"run sample:notes --budget soon", "--budget needs a number"},
                                           {"run sample:notes --budget nan", "--budget needs a number"},
                                           {"run sample:notes --bud 1", "there is no option --bud"},
                                           {"run sample:notes --engine nope", "there is no engine 'nope'"},
                                           {"run sample:notes --op decode,", "op cannot be ''"},
                                           {"run missing.json", "missing.json"},
                                           {"show last", "no runs yet"},
                                           {"show 7", "there is no run 7"},
                                           {"runs extra", "runs takes no operand"},
                                           {"runs --db", "--db needs a value"},
                                           {"frobnicate", "neither a command nor a file"}}) {
        const Finished run = shell(std::string("jsongauge --json ") + arguments);
        EXPECT_EQ(run.status, 2) << arguments;
        EXPECT_THAT(run.json()["error"].get<std::string>(), HasSubstr(cause));
    }
    EXPECT_FALSE(std::filesystem::exists(folder.path() / ".local"));
    EXPECT_THAT(shell("jsongauge").err, HasSubstr("there is no display"));
    for (const std::string display : {"WAYLAND_DISPLAY=$PWD/none", "QT_QPA_PLATFORM=none"}) {
        const Finished refused = shell(display + " jsongauge");
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.err, HasSubstr("the window cannot open on this display"));
    }
}

TEST_F(CommandLine, CtrlCKeepsTheRunAndIsStatus130) {
    const Finished run = shell(R"(
        jsongauge run sample:records --latency-ops 100000000 --engine nlohmann --json & id=$!
        until jsongauge show last > /dev/null 2>&1; do sleep 0.05; done
        kill -INT $id; wait $id)");
    EXPECT_EQ(run.status, 130);
    EXPECT_EQ(run.json()["state"], "interrupted");
    EXPECT_GE(run.json()["results"][0]["samples"], 1);
}

}  // namespace
}  // namespace jsongauge::test

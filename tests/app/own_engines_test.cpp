#include <cstdlib>
#include <set>

#include "tests/app/command_line.h"
#include "tests/support/scripted_engine.h"

namespace jsongauge::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The first fenced block in that language on a page of the manual.
std::string blockOf(const char* page, const std::string& language) {
    const std::string text = contentOf(std::filesystem::path(JSONGAUGE_SOURCE_DIR) / "docs" / page);
    const std::size_t start = text.find("\n\n```" + language + "\n") + language.size() + 6;
    return text.substr(start, text.find("```", start) - start);
}

using OwnEngines = WithTools;

TEST_F(OwnEngines, TheManualsEngineIsAddedCheckedMeasuredAndRemoved) {
    const std::string program = blockOf("own-engines.md", "python");
    EXPECT_LE(std::ranges::count(program, '\n'), 60);
    folder.write("mine.py", program);
    const Finished steps = run(blockOf("own-engines.md", "sh"));
    ASSERT_EQ(steps.status, 0) << steps.out << steps.err;
    const Json results = run("cd /; jsongauge show last --json").json()["results"];
    EXPECT_EQ(results[0]["engine"], "mine");
    EXPECT_EQ(results[0]["verdict"], "exact");
    EXPECT_TRUE(results[0].contains("latency_ns"));

    EXPECT_EQ(run("cd /; jsongauge engines check mine").status, 0);
    EXPECT_THAT(run("jsongauge engines add mine -- true").err, HasSubstr("registered already"));
    EXPECT_THAT(run("jsongauge engines remove mine >&2; jsongauge engines").out, Not(HasSubstr("mine")));
}

TEST_F(OwnEngines, TheCheckSaysWhatIsWrong) {
    const std::string good = blockOf("own-engines.md", "python");
    folder.write("mine.py", good);
    ASSERT_EQ(run("jsongauge engines add mine -- python3 mine.py").status, 0);
    for (const auto& [right, wrong, step, words] : std::initializer_list<std::array<std::string, 4>>{
             {R"("version": "1.0")", R"("version": 1.0)", "hello", R"("version" must be a JSON string, not 1.0)"},
             {R"("io": "buffer")", R"("io": "bytes")", "hello", "io cannot be 'bytes'"},
             {"return json.dumps(value,", "return json.dumps([value],", "generic buffer encode", "got an array"},
             {R"(elapsed, ")", R"(elapsed / 1e6, ")", "elapsed_ns", "in nanoseconds"},
             {R"(elapsed, ")", R"(elapsed / 10, ")", "elapsed_ns", "for a sample that took"},
             {"def profile", "def other", "profile", "without a profiler, answer"},
             {R"("error", "message")", R"(request["type"], "message")", "an unknown request", "does not exist"}}) {
        folder.write("mine.py", std::string(good).replace(good.find(right), right.size(), wrong));
        const Finished check = run("jsongauge engines check mine --json");
        EXPECT_EQ(check.status, 1) << wrong;
        const Json steps = check.json()["checks"];
        const auto failed =
            std::ranges::find(steps, "failed", [](const Json& each) { return each.value("result", ""); });
        ASSERT_NE(failed, steps.end()) << wrong;
        EXPECT_EQ(failed->at("name"), step);
        EXPECT_THAT(failed->value("detail", ""), HasSubstr(words));
    }
}

TEST_F(OwnEngines, AShippedEnginePassesTheCheckWithItsServer) {
    const Finished check = run("jsongauge engines check rapidjson");
    EXPECT_EQ(check.status, 0) << check.out;
    EXPECT_THAT(check.out, AllOf(HasSubstr("serving typed buffer encode"), Not(HasSubstr("absent"))));
}

TEST_F(OwnEngines, AManifestStartsItsProgramOnlyWhenItIsAdded) {
    folder.write("sub/marker.json", R"({"id": "marker", "command": ["sh", "mark.sh"], "environment": {"M": "ran"}})");
    folder.write("sub/mark.sh", "touch \"${0%/*}/$M\"");
    EXPECT_EQ(run("jsongauge run sub/marker.json --engine nlohmann --budget 0.1").status, 0);
    EXPECT_EQ(run("jsongauge import sub/marker.json").status, 2);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "sub/ran"));
    EXPECT_THAT(run("jsongauge engines add sub/marker.json").err, HasSubstr("marker does not work yet"));
    EXPECT_TRUE(std::filesystem::exists(folder.path() / "sub/ran"));
}

TEST_F(OwnEngines, AProgramStartsInTheFolderThatItWasAddedFrom) {
    folder.write("home/mine.py", blockOf("own-engines.md", "python"));
    folder.write("download/mine.py", "open('ran', 'w')");
    const Finished check =
        run("cd home; jsongauge engines add mine -- python3 -m mine; cd ../download; jsongauge engines check mine");
    EXPECT_EQ(check.status, 0) << check.out;
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "download/ran"));
}

TEST_F(OwnEngines, AKeptVariantSpellsItsPathsInFullAndTakesNoFurtherChanges) {
    const Finished added =
        run("ln -s $(ldd $(command -v sh) | awk '/libc.so/ { print $3 }') lib.so\n"
            "jsongauge engines add nlohmann@LD_PRELOAD=./lib.so --json");
    ASSERT_EQ(added.status, 0) << added.err;
    EXPECT_EQ(added.json()["engines"][0]["id"], "nlohmann@LD_PRELOAD=" + (folder.path() / "lib.so").string());
    EXPECT_THAT(run("jsongauge engines add nlohmann@A=1 --as one; jsongauge run sample:notes --engine one@B=2").err,
                HasSubstr("one is a variant itself"));
}

TEST_F(OwnEngines, BadRequestsAreRefusedWithTheirCause) {
    folder.write("typo.json", R"({"id": "a", "command": ["true"], "env": {}})");
    folder.write("text.json", R"({"id": "a", "command": "python3 a.py"})");
    for (const auto& [arguments, cause] : {std::pair{"engines add typo.json", R"(no field "env")"},
                                           {"engines add text.json", "text.json: \"command\" must be a list"},
                                           {"engines add ../up -- true", "cannot be an id"},
                                           {"engines add simdjson -- true", "comes with jsongauge"},
                                           {"engines remove simdjson", "cannot be removed"},
                                           {"engines add nlohmann@v3", "settings only"},
                                           {"engines add nlohmann@GOGC=400", "no effect"},
                                           {"engines add nlohmann@LD_PRELOAD=./none.so", "did not load"},
                                           {"engines add goccy@./nowhere", "no such folder"},
                                           {"engines add goccy@-x", "is no version"},
                                           {"engines add nlohmann@GOAMD64=v3", "no effect"},
                                           {"engines add goccy@GOTOOLCHAIN=go1.26.8", "write goccy@go1.26.8"},
                                           {"engines sing", "choose from add"},
                                           {"run sample:notes --go-type Order", "no go.mod"},
                                           {"run sample:notes --go-type a.json=Order", "not among the files"}}) {
        const Finished refused = run(std::string("jsongauge ") + arguments);
        EXPECT_EQ(refused.status, 2) << arguments;
        EXPECT_THAT(refused.err, HasSubstr(cause));
    }
}

TEST_F(OwnEngines, ASettingReachesItsVariantAloneAndTheRunCanBeContinued) {
    writeScriptedEngine(folder, "paced", 1, R"sh(sample) field iterations; claim $((value * ${NS:-9000})) ;;)sh");
    folder.write("one.json", "[1]");
    const Finished measured =
        run("jsongauge engines add paced.json >&2\n"
            "jsongauge run one.json --op decode --budget 0.2 --engine paced --engine paced@NS=3000 >&2\n"
            "jsongauge continue last --budget 0.1 --json");
    ASSERT_EQ(measured.status, 0) << measured.err;
    EXPECT_NEAR(measured.json()["results"][1]["vs_baseline"]["speedup"].get<double>(), 3, 1e-6);
    EXPECT_THAT(run("jsongauge engines").out, Not(HasSubstr("paced@")));
}

TEST_F(OwnEngines, ACheckoutIsBuiltAgainAfterAnEditAndShowsTheCompilersMessage) {
    if (lacksGo()) {
        GTEST_SKIP() << "the Go engines are not built";
    }
    folder.write("fork/go.mod", "module github.com/goccy/go-json\n\ngo 1.21\n");
    const std::string fork =
        "package json\n\nimport std \"encoding/json\"\n\n"
        "var Marshal, Unmarshal, NewEncoder, NewDecoder = std.Marshal, std.Unmarshal, std.NewEncoder, "
        "std.NewDecoder\n\n"
        "type Decoder = std.Decoder\n";
    folder.write("fork/json.go", fork);
    const std::string measure = "jsongauge run sample:notes --engine goccy@./fork --op decode --budget 0.1 --json";
    const Finished built = run(measure);
    ASSERT_EQ(built.status, 0) << built.err;
    EXPECT_THAT(built.err, HasSubstr("building goccy@./fork"));
    EXPECT_THAT(built.json()["engines"][0].value("version", ""), HasSubstr("checkout"));

    folder.write("fork/json.go", fork + "var broken int = \"text\"\n");
    const Finished failed = run(measure);
    EXPECT_EQ(failed.status, 2);
    EXPECT_THAT(failed.err, AllOf(HasSubstr("json.go:8:18: cannot use"), HasSubstr("building goccy@./fork failed")));
}

TEST_F(OwnEngines, AnOlderReleaseIsBuiltAndMeasuredBesideThePinnedOne) {
    if (lacksGo()) {
        GTEST_SKIP() << "the Go engines are not built";
    }
    const Finished measured =
        run("jsongauge run sample:notes --engine goccy@v0.10.5 --engine goccy@GOGC=400 "
            "--op decode --budget 0.1 --throughput-only --json");
    ASSERT_EQ(measured.status, 0) << measured.err;
    const Json report = measured.json();
    EXPECT_THAT(report["engines"][0].value("version", ""), HasSubstr("0.10.5"));
    EXPECT_THAT(report["engines"][1].value("version", ""), Not(HasSubstr("0.10.5")));
    EXPECT_THAT(report["engines"][1].value("settings", ""), HasSubstr("GOGC=400"));
    EXPECT_TRUE(report["results"][0].contains("mb_per_s") && report["results"][1].contains("mb_per_s"));
}

TEST_F(OwnEngines, AThirdPartyCodecTakesTheTypeAndTheBaselinesRefusalIsADifference) {
    if (lacksGo()) {
        GTEST_SKIP() << "the Go engines are not built";
    }
    folder.write("job/go.mod", "module example.com/job\n\ngo 1.22\n");
    folder.write("job/job.go", "package job\n\nimport \"time\"\n\ntype Job struct{ Wait time.Duration }\n");
    folder.write("job/job.json", R"({"Wait": 5})");
    const Finished measured =
        run("cd job; jsongauge run job.json --go-type Job --engine go1.27-json-v2 --engine goccy "
            "--op decode --budget 0.1 --throughput-only --json");
    ASSERT_EQ(measured.status, 0) << measured.err;
    EXPECT_EQ(measured.json()["results"][1]["verdict"], "exact");
    EXPECT_THAT(measured.out, HasSubstr("go1.27-json-v2 fails where goccy does not"));
}

TEST_F(OwnEngines, ATypeIsHeldAgainstItsFileAndANilRawMessageIsNotNull) {
    if (lacksGo()) {
        GTEST_SKIP() << "the Go engines are not built";
    }
    folder.write("edit/go.mod", "module example.com/edit\n\ngo 1.22\n");
    folder.write("edit/edit.go",
                 "package edit\n\nimport \"encoding/json\"\n\ntype Edit struct{ To json.RawMessage }\n");
    folder.write("edit/few.json", R"({"To": null, "a": 1, "b": 2, "c": 3, "d": 4})");
    folder.write("edit/none.json", R"({"a": 1})");
    const std::string options = " --go-type Edit --engine jsoniter --op decode --budget 0.1 --throughput-only --json";
    const Finished refused = run("cd edit; jsongauge run none.json" + options);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("none.json: the Go type has a field for none of its members"));

    const Json report = run("cd edit; jsongauge run few.json none.json" + options).json();
    EXPECT_THAT(report["findings"][0].get<std::string>(), testing::StartsWith("The type has fields for only 20%"));
    EXPECT_THAT(report["results"][0].value("reason", ""), HasSubstr("a nil raw message"));
    EXPECT_EQ(report["results"][1]["verdict"], "unsupported");
}

TEST_F(OwnEngines, BothDifferencesOfTheManualsTypeAreReportedAndItsModuleIsUntouched) {
    if (lacksGo()) {
        GTEST_SKIP() << "the Go engines are not built";
    }
    folder.write("shop/go.mod", "module example.com/shop\n\ngo 1.22\n");
    folder.write("shop/order.go", blockOf("own-types.md", "go"));
    folder.write("shop/orders.json", R"([{"userid": 7}, {"userid": 8, "tags": ["new"]}])");
    const std::string listing = "find shop -printf '%p %T@\\n' | sort";
    const std::string before = run(listing).out;
    const Finished measured = run("cd shop; " + blockOf("own-types.md", "sh"));
    ASSERT_EQ(measured.status, 0) << measured.err;
    std::istringstream sentences(blockOf("own-types.md", ""));
    for (std::string sentence; std::getline(sentences, sentence);) {
        EXPECT_THAT(measured.out, HasSubstr(sentence));
    }

    const Finished served = run(
        "jsongauge load shop/orders.json --go-module shop --go-type Order --engine go1.26-json --engine go1.27-json-v2 "
        "--io buffer --op encode --rounds 1 --duration 0.1 --connections 2 --json");
    ASSERT_EQ(served.status, 0) << served.err;
    const Json results = served.json()["results"];
    EXPECT_EQ(results[0]["verdict"], "exact");
    EXPECT_EQ(results[1]["verdict"], "lossy");
    EXPECT_EQ(results[1]["differences"][0]["pointer"], "/0/tags");
    EXPECT_GT(results[1]["requests"], 0);
    EXPECT_THAT(run("cd shop; jsongauge run orders.json --go-type Ordre").err, HasSubstr("it has ./.Order"));
    EXPECT_EQ(run(listing).out, before);
}

TEST_F(OwnEngines, ThePythonEnginesAreSetUpOnRequestAndRankedWithTheOthers) {
    EXPECT_THAT(run("jsongauge engines").out, HasSubstr("jsongauge engines setup orjson"));
    const Finished setUp = run("jsongauge engines setup python-json orjson msgspec");
    if (setUp.status != 0 && !mustHaveAll()) {
        GTEST_SKIP() << setUp.err;
    }
    ASSERT_EQ(setUp.status, 0) << setUp.err;
    const Finished checked = run("for id in python-json orjson msgspec; do jsongauge engines check $id; done");
    EXPECT_EQ(checked.status, 0) << checked.out;
    const Json results = run(std::string("jsongauge run sample:records --budget 0.1 --json --engine nlohmann,") +
                             (lacksGo() ? "rapidjson-strict" : "go1.26-json") + ",python-json,orjson,msgspec")
                             .json()["results"];
    ASSERT_EQ(results.size(), 10);
    for (const Json& result : results) {
        EXPECT_EQ(result["verdict"], "exact") << result;
        EXPECT_TRUE(result.contains("mb_per_s") && result.contains("latency_ns") && result.contains("peak_rss_bytes"));
        const bool isPython = std::set<Json>{"python-json", "orjson", "msgspec"}.contains(result["engine"]);
        EXPECT_TRUE(result.contains("cpu_share"));
        EXPECT_NE(result.contains("allocs_per_op"), isPython);
        EXPECT_NE(result.contains("vs_baseline"), result["engine"] == "nlohmann");
    }
}

}  // namespace
}  // namespace jsongauge::test

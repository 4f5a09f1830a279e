// Each language's real toolchain, on one small shape.

#include <fmt/core.h>

#include "tests/app/command_line.h"
#include "tests/support/awkward_keys.h"

namespace jsongauge {
namespace {

using testing::HasSubstr;

struct LanguageCase {
    const char* name;
    const char* tool;
    const char* engines;
    const char* model;
    /// A command to run first.
    const char* before = "";
};

void PrintTo(const LanguageCase& language, std::ostream* out) {  // NOLINT(readability-identifier-naming)
    *out << language.name;
}

class Toolchains : public test::WithTools {
protected:
    Toolchains() { folder.write("keys.json", toText(test::awkwardDocument(7))); }

    /// What is built outlives the test.
    Finished withTools(const std::string& script) const {
        return run(fmt::format("JSONGAUGE_ENGINE_HOME='{}'\n{}", JSONGAUGE_TEST_ENGINE_HOME, script));
    }
};

class EachLanguage : public Toolchains, public testing::WithParamInterface<LanguageCase> {};

TEST_P(EachLanguage, MeasuresAwkwardKeysExactlyWithAllThreeCharts) {
    const auto& [name, tool, engines, model, before] = GetParam();
    if (withTools(fmt::format("command -v {}", tool)).status != 0) {
        ASSERT_FALSE(mustHaveAll()) << tool << " is missing";
        GTEST_SKIP() << tool << " is missing";
    }
    const Finished done = withTools(
        fmt::format("{}\njsongauge run keys.json --engine {} --model {} --budget 2 --json", before, engines, model));
    ASSERT_EQ(done.status, 0) << done.err << done.out;
    const Json results = done.json()["results"];
    ASSERT_FALSE(results.empty());
    for (const Json& result : results) {
        if (result["engine"] == "simdjson-ondemand" && result["op"] == "encode") {
            continue;
        }
        EXPECT_EQ(result["verdict"], "exact") << result;
        for (const char* figure : {"latency_ns", "peak_rss_bytes", "cpu_share"}) {
            EXPECT_TRUE(result.contains(figure)) << figure << " in " << result;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(
    Real, EachLanguage,
    testing::Values(
        LanguageCase{"cpp", "g++", "nlohmann,rapidjson,boost-json,simdjson,simdjson-ondemand", "typed"},
        LanguageCase{"rust", "cargo", "serde-json,simd-json,sonic-rs", "typed"},
        LanguageCase{"java", "mvn", "jackson,gson", "typed", "export _JAVA_OPTIONS=-XX:TieredStopAtLevel=1"},
        // Its classes lose keys that are not ASCII, also without jsongauge.
        LanguageCase{"fastjson2", "mvn", "fastjson2", "typed",
                     R"(export _JAVA_OPTIONS=-XX:TieredStopAtLevel=1; LC_ALL=C sed -i 's/[\x80-\xff]/x/g' keys.json)"},
        LanguageCase{"javascript", "node", "node", "generic"}, LanguageCase{"python", "python3", "msgspec", "typed"}));

TEST_F(Toolchains, NodeAndPythonHoldALiveHeap) {
    for (const std::string engine : {"node", "python-json"}) {
        const Finished done = withTools(
            "jsongauge run keys.json --op decode --heap 20MB --throughput-only --budget 0.1 --json --engine " + engine);
        if (done.status != 0 && !mustHaveAll()) {
            GTEST_SKIP() << done.err;
        }
        ASSERT_EQ(done.status, 0) << done.err;
        EXPECT_EQ(done.json()["results"][0]["heap_bytes"], 20'000'000);
    }
}

TEST_F(Toolchains, AMissingOneIsNamedWithItsMend) {
    const Finished listed = shell("PATH=${0%/*} jsongauge engines");
    for (const char* mend : {"rustup default stable", "default-jdk-headless maven", "apt install nodejs"}) {
        EXPECT_THAT(listed.out, HasSubstr(mend));
    }
    const Finished typed = shell("PATH=${0%/*} jsongauge choose keys.json --language c++ --model typed");
    EXPECT_EQ(typed.status, 2);
    EXPECT_THAT(typed.err, HasSubstr("sudo apt install g++ nlohmann-json3-dev"));
}

TEST_F(Toolchains, AFailedBuildShowsTheCompilersWordsAndSparesTheOthers) {
    folder.write(
        "compiler",
        "#!/bin/sh\ncase \"$*\" in *nlohmann*) echo 'types.h:1: out of patience'; exit 1; esac\nexec g++ \"$@\"\n");
    const Finished done = withTools(
        "chmod +x compiler; CXX=$PWD/compiler JSONGAUGE_ENGINE_HOME=$PWD jsongauge run keys.json --engine "
        "rapidjson,nlohmann --model typed --op decode --budget 1 --json");
    EXPECT_THAT(done.err, HasSubstr("types.h:1: out of patience"));
    EXPECT_EQ(done.json()["results"][0]["verdict"], "exact");
    EXPECT_EQ(done.json()["results"][1]["verdict"], "failed");
    EXPECT_THAT(done.json()["results"][1].value("reason", ""), HasSubstr("out of patience"));
}

TEST_F(Toolchains, NothingIsSetUpUnlessItIsNamed) {
    const Finished done = shell(
        "JSONGAUGE_ENGINE_HOME=$PWD/home jsongauge run keys.json --op decode --budget 1 >/dev/null 2>&1; "
        "jsongauge show last --json; ! test -e home");
    EXPECT_EQ(done.status, 0);
    EXPECT_THAT(done.out, testing::Not(testing::ContainsRegex("\"(serde-json|jackson|node|msgspec)\"")));
}

}  // namespace
}  // namespace jsongauge

#include <boost/json/serialize.hpp>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <span>
#include <sstream>

#include "tests/engines/engine_client.h"

namespace jsongauge::test {
namespace {

namespace json = boost::json;
using testing::HasSubstr;

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

class Engine : public EngineTest {};

TEST_P(Engine, DescribesItself) {
    const json::object hello = require({{"type", "hello"}, {"protocol", 1}, {"unknown_field", true}});
    EXPECT_EQ(hello.at("protocol"), 1);
    for (const char* field : {"language", "library", "version", "toolchain", "settings"}) {
        EXPECT_NE(textOf(hello.at(field)), "") << field;
    }
    EXPECT_THAT(textOf(hello.at("build_flags")), HasSubstr(isGo() ? "CGO_ENABLED=0" : "-O3"));
    EXPECT_EQ(hello.at("standard_library"), GetParam().starts_with("go1."));
    EXPECT_EQ(operations().size(), GetParam() == "simdjson-ondemand" ? 1 : 2);
    if (GetParam().starts_with("go1.")) {
        EXPECT_THAT(textOf(hello.at("version")), testing::StartsWith(split(GetParam(), '-').front()));
        EXPECT_EQ(textOf(hello.at("version")).ends_with("nojsonv2"), GetParam().ends_with("legacy"));
    }
}

TEST_P(Engine, GivesTheFixedDigestsAndTextThatReadsBackToThem) {
    const auto vectors = split(contentOf(JSONGAUGE_SOURCE_DIR "/tests/engines/digests.txt"), '\n');
    ASSERT_GT(vectors.size(), 1);
    for (const std::string& op : operations()) {
        for (const std::string& line : std::span(vectors).subspan(1)) {
            SCOPED_TRACE(fmt::format("{} {}", op, line));
            std::vector<std::string> documents = split(line, '\t');
            const std::string digest = documents.front();
            documents.erase(documents.begin());

            EXPECT_EQ(textOf(run(op, documents).at("digest")), digest);
            const auto written = split(contentOf(pathOf(op == "decode" ? "values" : "output")), '\n');
            EXPECT_EQ(textOf(run("decode", written).at("digest")), digest);
        }
    }
}

TEST_P(Engine, TimesEachOperationByItsCpuClockAndMayRunOnUntilACollection) {
    require(prepareRequest("decode", {R"({"a": [1, "two"]})"}));
    const json::object reply =
        require({{"type", "sample"}, {"iterations", 5}, {"cpu_each", true}, {"until_gc", 200'000}});
    const std::int64_t done = isGo() ? reply.at("iterations").as_int64() : 5;
    EXPECT_THAT(done, testing::AllOf(testing::Ge(5), testing::Lt(200'000)));
    EXPECT_EQ(reply.at("each_cpu_ns").as_array().size(), done);
    EXPECT_FALSE(reply.contains("each_ns"));
}

TEST_P(Engine, ReportsNumbersAsItHoldsThem) {
    run("decode", {"[9007199254740993,-3,2.0]"});
    EXPECT_EQ(contentOf(pathOf("values")),
              isGo() ? "[9.007199254740992e+15,-3.0,2.0]\n" : "[9007199254740993,-3,2.0]\n");
}

TEST_P(Engine, HasNoResultBeforeItsFirstOperation) {
    require(prepareRequest("decode", {"null", "[1]"}));
    require({{"type", "verify"}, {"values", folder.write("values", "stale").string()}});
    EXPECT_EQ(contentOf(pathOf("values")), "");
}

TEST_P(Engine, HandlesADepthOfOneThousand) {
    const std::string deep = std::string(1000, '[') + std::string(1000, ']');
    for (const std::string& op : operations()) {
        run(op, {deep});
        EXPECT_EQ(contentOf(pathOf(op == "decode" ? "values" : "output")), deep + '\n');
    }
}

TEST_P(Engine, KeepsWorkingOverManyOperations) {
    const std::vector<std::string> documents{R"({"name":"longer than any small-string buffer"})", "[1,2,3]"};
    for (const std::string& op : operations()) {
        EXPECT_EQ(run(op, documents, 20'000).at("digest"), run(op, documents, 1).at("digest"));
    }
}

TEST_P(Engine, TimesEachOperation) {
    require(prepareRequest("decode", {R"({"a":[1,2]})"}));
    const json::object sample = require({{"type", "sample"}, {"iterations", 5}, {"time_each", true}});
    ASSERT_EQ(sample.at("each_ns").as_array().size(), 5);
    std::int64_t sum = 0;
    for (const json::value& duration : sample.at("each_ns").as_array()) {
        sum += duration.as_int64();
    }
    EXPECT_EQ(sample.at("elapsed_ns"), sum);
    EXPECT_EQ(sample.contains("gc_period_ops"), isGo());
    EXPECT_FALSE(require({{"type", "sample"}, {"iterations", 5}, {"time_each", false}}).contains("each_ns"));
}

TEST_P(Engine, ReportsTheLibrarysError) {
    require(prepareRequest("decode", {"[1]", "[1e999]"}));
    if (GetParam() == "boost-json") {
        require(prepareRequest("decode", {"[1]", "[1,]"}));  // It reads 1e999 as an infinity.
    }
    const json::object reply = ask({{"type", "sample"}, {"iterations", 1}});
    EXPECT_EQ(reply.at("type"), "error");
    EXPECT_THAT(textOf(reply.at("message")), testing::ContainsRegex("[Nn]umber|syntax|1e999"));
}

TEST_P(Engine, RefusesBadRequestsAndGoesOn) {
    EXPECT_THAT(textOf(ask({{"type", "dance"}}).at("message")), HasSubstr("dance"));
    EXPECT_THAT(textOf(ask({{"type", "sample"}, {"iterations", 1}}).at("message")), HasSubstr("prepared"));

    json::object request = prepareRequest("decode", {"1"});
    request["model"] = "no-such-model";
    EXPECT_THAT(textOf(ask(request).at("message")), HasSubstr("no-such-model"));

    request = prepareRequest("decode", {"1"});
    folder.write("documents", "1 1\n2 400\n");
    EXPECT_THAT(textOf(ask(request).at("message")), HasSubstr("line 2"));
    request["corpus"] = pathOf("absent");
    EXPECT_THAT(textOf(ask(request).at("message")), HasSubstr("absent"));

    run("decode", {"true"});
    EXPECT_EQ(contentOf(pathOf("values")), "true\n");
}

TEST_P(Engine, CountsValuesExactlyWhenItBuildsNone) {
    const bool lazy = require({{"type", "hello"}}).at("cells").at(0).as_object().contains("caveat");
    const json::object reply = run("decode", {R"({"a":[1,2.5,"s",true,null,null],"b":[]})", "7"}, 3);
    ASSERT_EQ(reply.contains("counts"), lazy);
    if (lazy) {
        EXPECT_EQ(json::serialize(reply.at("counts")),
                  R"({"objects":1,"arrays":2,"strings":1,"numbers":3,"booleans":1,"nulls":2})");
    }
}

TEST_P(Engine, OffersCodeThatCompiles) {
    const json::object hello = require({{"type", "hello"}});
    for (const json::value& cell : hello.at("cells").as_array()) {
        EXPECT_THAT(textOf(cell.at("code")), HasSubstr(textOf(hello.at(isGo() ? "toolchain" : "version"))));
    }
    // The harness's own tests type-check the Go code.
    if (!isGo()) {
        EXPECT_TRUE(codeCompiles(hello.at("cells").as_array(), folder));
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, Engine, testing::ValuesIn(shippedEngines()), testNameOf);

}  // namespace
}  // namespace jsongauge::test

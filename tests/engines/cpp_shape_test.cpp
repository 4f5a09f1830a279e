// The C++ engines' typed cells for a shape, built as their manifests say from the sources that lie beside them.

#include <boost/json/parse.hpp>
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <sstream>

#include "tests/engines/engine_client.h"

namespace jsongauge::test {
namespace {

namespace json = boost::json;

json::object recipeOf(const std::string& engine) {
    json::value manifest = json::parse(contentOf(fmt::format("{}/{}.json", JSONGAUGE_ENGINE_DIR, engine)));
    return manifest.as_object().contains("cpp") ? manifest.at("cpp").as_object() : json::object();
}

std::vector<std::string> enginesThatBuildShapes() {
    std::vector<std::string> engines = shippedEngines();
    std::erase_if(engines, [](const std::string& engine) { return !recipeOf(engine).contains("shape"); });
    return engines;
}

json::array parseLines(const std::string& text) {
    json::array values;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        values.push_back(json::parse(line));
    }
    return values;
}

class CppShape : public EngineTest {
protected:
    static std::string folderOf(std::string_view shape) {
        return fmt::format("{}/tests/engines/shapes/{}", JSONGAUGE_SOURCE_DIR, shape);
    }

    /// Restarts the engine with the shape, and returns its typed cells.
    json::array load(std::string_view shape) {
        const json::object recipe = recipeOf(GetParam());
        std::string command = fmt::format("cd '{}' && '{}'", JSONGAUGE_ENGINE_DIR, JSONGAUGE_CXX);
        for (const json::value& flag : recipe.at("flags").as_array()) {
            command += fmt::format(" '{}'", textOf(flag));
        }
        // Optimising would take three times as long.
        command +=
            fmt::format(" -O0 -g0 -Wall -Wextra -Werror -I'{}' -I'{}' '{}' -o '{}'", textOf(recipe.at("include")),
                        folderOf(shape), textOf(recipe.at("shape")), pathOf("shape.so"));
        if (std::system(command.c_str()) != 0) {
            throw std::runtime_error("failed: " + command);
        }
        const std::size_t builtIn = typedCells().size();
        extraArguments = {pathOf("shape.so")};
        restart();
        json::array cells = typedCells();
        EXPECT_EQ(cells.size(), builtIn);
        return cells;
    }

    json::array typedCells() {
        const json::object hello = require({{"type", "hello"}});
        json::array cells;
        std::ranges::copy_if(hello.at("cells").as_array(), std::back_inserter(cells),
                             [](const json::value& cell) { return cell.at("model") == "typed"; });
        return cells;
    }

    json::object prepare(const json::value& cell, const std::vector<std::string>& documents) {
        json::object request = prepareRequest(textOf(cell.at("op")), documents);
        request["model"] = "typed";
        request["io"] = cell.at("io");
        return ask(request);
    }

    void expectValues(const json::value& cell, const std::vector<std::string>& documents, const json::array& expected) {
        SCOPED_TRACE(textOf(cell.at("op")) + ' ' + textOf(cell.at("io")));
        ASSERT_EQ(prepare(cell, documents).at("type"), "prepare");
        require({{"type", "sample"}, {"iterations", 2}});
        require({{"type", "verify"}, {"values", pathOf("values")}, {"output", pathOf("output")}});
        EXPECT_EQ(parseLines(contentOf(pathOf("values"))), expected);
        if (cell.at("op") == "encode") {
            EXPECT_EQ(parseLines(contentOf(pathOf("output"))), expected);
        }
    }

    void expectRefusals(const json::value& cell, const std::vector<std::string>& documents) {
        for (const std::string& document : cell.at("op") == "decode" ? documents : std::vector<std::string>()) {
            prepare(cell, {document});
            EXPECT_EQ(ask({{"type", "sample"}, {"iterations", 1}}).at("type"), "error") << document;
        }
    }
};

TEST_P(CppShape, HoldsEveryKindInAnyOrderOfKeys) {
    const std::string full = R"({"begin": true, "end": 18446744073709551615, "size": 2.5, "data": "a\u0000\"",
        "*/ // %{??\/": [1, {"x": null}, "s"], "records": [{"k": -1, "K": "x"}, null],
        "class": {"": [true, false], "a\nb": []}, "größe": {"n": null, "m": {"deep": [0.5]}}})";
    const std::string reversed = R"({"gr\u00f6\u00dfe": {"m": {"deep": [0.5]}, "n": null},
        "class": {"a\nb": [], "": [true, false]}, "unknown": [{"end": 1}], "records": [{"K": "x", "k": -1}, null],
        "*/ // %{??\/": [1, {"x": null}, "s"], "data": "a\u0000\"", "size": 2.5, "end": 18446744073709551615,
        "begin": true})";
    const std::string empty = R"({"begin": false, "end": 0, "size": null, "data": "", "*/ // %{??\/": null,
        "records": [], "class": null, "größe": {}})";

    json::array cells = load("every_kind");
    for (json::value& cell : cells) {
        EXPECT_FALSE(cell.as_object().contains("types"));
        expectValues(cell, {full, reversed, empty, "{}"},
                     {json::parse(full), json::parse(full), json::parse(empty), json::parse(empty)});
        expectRefusals(cell, {"[]", R"({"end": -1})", R"({"begin": 1})", R"({"size": "2"})", R"({"class": []})",
                              R"({"records": [{"k": 1.5}]})", R"({"records": [{"k": 9223372036854775808}]})",
                              R"({"unknown": [1,]})", R"({"size": nul})", R"({"data": "a")"});
        cell.at("code") = textOf(cell.at("code")) + contentOf(folderOf("every_kind") + "/types.h");
    }
    EXPECT_TRUE(codeCompiles(cells, folder));
}

TEST_P(CppShape, TakesAnyValueAsADocument) {
    const std::vector<std::string> documents{"null", "true", "-7", "18446744073709551615", "0.5", R"("s")", "[[], {}]"};
    json::array expected;
    for (const std::string& document : documents) {
        expected.push_back(json::parse(document));
    }
    for (const json::value& cell : load("any")) {
        expectValues(cell, documents, expected);
        expectRefusals(cell, {"nul", "[1,", "1 x", "null x", "[] x", std::string(2000, '[')});
    }
}

TEST_P(CppShape, IsRefusedWithoutItsSharedObject) {
    EXPECT_THAT(textOf(prepare(typedCells().at(0), {"{}"}).at("message")), testing::HasSubstr("builtin"));

    const std::string command = fmt::format("'{0}/jsongauge-{1}' {1} '{2}' 2>'{3}'", JSONGAUGE_ENGINE_DIR, GetParam(),
                                            pathOf("absent.so"), pathOf("errors"));
    EXPECT_NE(std::system(command.c_str()), 0);
    EXPECT_THAT(contentOf(pathOf("errors")), testing::ContainsRegex("cannot load the structs: .*absent.so"));
}

INSTANTIATE_TEST_SUITE_P(Shipped, CppShape, testing::ValuesIn(enginesThatBuildShapes()), testNameOf);

}  // namespace
}  // namespace jsongauge::test

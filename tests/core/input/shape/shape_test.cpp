
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <random>
#include <set>

#include "core/engines/toolchains/go_types.h"
#include "core/input/load.h"
#include "core/model/error.h"
#include "tests/support/files.h"

namespace jsongauge {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

InferredShape infer(std::string text) {
    return inferShape(corpusFromBytes("test", std::move(text)));
}

/// What follows "type Document " on the first line.
std::string typeOf(std::string text) {
    const std::string source = infer(std::move(text)).goSource;
    return source.substr(14, source.find('\n') - 14);
}

/// `count` pieces, each with its number in place of `#`.
std::string repeated(int count, const std::string& piece) {
    std::string text;
    for (int index = 0; index < count; ++index) {
        for (const char byte : piece) {
            text += byte == '#' ? std::to_string(index) : std::string(1, byte);
        }
        text += index + 1 < count ? "," : "";
    }
    return text;
}

TEST(Shape, IsDecidedByAllRecords) {
    const InferredShape shape = infer(R"([{"price":7,"user_id":1},{"price":null,"user_id":2},{"price":0.5}])");
    EXPECT_EQ(shape.goSource,
              "type Document []Item\n\ntype Item struct {\n"
              "\tPrice  *float64 `json:\"price\"`\n\tUserID *int64   `json:\"user_id\"`\n}\n");
    EXPECT_EQ(json::parse(shape.json), json::parse(R"({"kind":"slice","element":{"kind":"struct","fields":[
        {"key":"price","name":"Price","type":{"kind":"float64","nullable":true}},
        {"key":"user_id","name":"UserID","type":{"kind":"int64","nullable":true}}]}})"));
    EXPECT_EQ(shape.anyShare, 0);
}

TEST(Shape, LosesNoNumber) {
    EXPECT_EQ(typeOf("[-9223372036854775808,9223372036854775807]"), "[]int64");
    EXPECT_EQ(typeOf("[0,18446744073709551615]"), "[]uint64");
    EXPECT_EQ(typeOf("[1,1e2]"), "[]float64");
    EXPECT_EQ(typeOf("[1,-0]"), "[]float64");
    EXPECT_EQ(typeOf("[-1,9223372036854775808]"), "[]any");
    EXPECT_EQ(typeOf("[0.5,9007199254740993]"), "[]any");
    EXPECT_EQ(typeOf("[18446744073709551616]"), "[]any");
    EXPECT_EQ(typeOf("[-9223372036854775809]"), "[]any");
}

TEST(Shape, UsesAMapForKeysThatATagWouldLose) {
    for (const char* key : {"", "-", "x,y", "\\\"", "\\\\", "'", "`", "€", "🌍", "×", "नाम", "e\u0301", "ok"}) {
        EXPECT_EQ(typeOf(fmt::format(R"({{"ok":1,"{}":2}})", key)), "map[string]int64") << key;
    }
}

TEST(Shape, KeepsKeysOfAnyScriptsLetters) {
    const InferredShape shape = infer(R"({"gr\u00fcn":1,"住所1":{"город":""}})");
    EXPECT_EQ(
        shape.goSource,
        "type Document struct {\n\tGrün     int64    `json:\"grün\"`\n\tField住所1 Field住所1 `json:\"住所1\"`\n}\n\n"
        "type Field住所1 struct {\n\tFieldгород string `json:\"город\"`\n}\n");
    EXPECT_EQ(json::parse(shape.json)["fields"][0]["key"], "grün");
}

std::string recursiveTypesOf(std::string text) {
    return recursiveGoSourceOf(corpusFromBytes("test", std::move(text)));
}

TEST(Shape, DeclaresATreeOfAnyDepthAsOneType) {
    std::string tree = R"({"n":0.5,"sub":[]})";
    for (int level = 0; level < 100; ++level) {
        tree = fmt::format(R"({{"n":1,"sub":[{}]}})", tree);
    }
    EXPECT_EQ(recursiveTypesOf(tree),
              "type Document struct {\n\tN   float64    `json:\"n\"`\n\tSub []Document `json:\"sub\"`\n}\n");
    // What the engines build stays finite.
    EXPECT_THAT(infer(tree).json, Not(HasSubstr("self")));
    EXPECT_GT(infer(tree).anyShare, 0.8);
}

TEST(Shape, LinksRecursiveRecordsByPointers) {
    EXPECT_EQ(recursiveTypesOf(R"([{"l":{"l":null,"r":{"v":1}},"r":{"r":{"l":null}}}])"),
              "type Document []Item\n\ntype Item struct {\n"
              "\tL *Item  `json:\"l\"`\n\tR *Item  `json:\"r\"`\n\tV *int64 `json:\"v\"`\n}\n");
    EXPECT_THAT(recursiveTypesOf(R"({"sub":[null,{"sub":[]}]})"), HasSubstr("Sub []*Document "));
}

TEST(Shape, SeesNoRecursionWhereTheTypeWouldNotFit) {
    for (const char* text : {R"({"a":{"b":1}})", R"({"data":{"data":{"data":"end"}}})", R"({"a":[{"a":[{"a":7}]}]})",
                             R"({"user":{"user":null,"age":1,"name":""}})"}) {
        EXPECT_EQ(recursiveTypesOf(text), "") << text;
    }
}

TEST(Shape, KeepsKeysApartThatShareAGoName) {
    EXPECT_THAT(infer(R"({"n":"x","N":1,"n2":true,"_":1})").goSource,
                HasSubstr("\tN     string `json:\"n\"`\n\tN2    int64  `json:\"N\"`\n"
                          "\tN2_2  bool   `json:\"n2\"`\n\tField int64  `json:\"_\"`\n"));
}

TEST(Shape, TellsKeysThatAreDataFromAWideRecord) {
    EXPECT_EQ(typeOf(R"({"17":{"a":1},"40":{"a":2,"b":3}})"), "map[string]Item");
    EXPECT_EQ(typeOf(R"({"2024-05-01":1.5})"), "map[string]float64");
    EXPECT_EQ(typeOf("{" + repeated(40, R"("user#":{"age":1})") + "}"), "map[string]Item");
    EXPECT_EQ(typeOf("[" + repeated(40, R"({"word#":1})") + "]"), "[]map[string]int64");
    EXPECT_EQ(typeOf("{" + repeated(50'000, R"("k#":[#])") + "}"), "map[string][]int64");
    EXPECT_EQ(typeOf("{" + repeated(300, R"("column#":#)") + "}"), "struct {");
}

TEST(Shape, FallsBackToAnyAndCountsIt) {
    EXPECT_EQ(typeOf("null"), "any");
    EXPECT_EQ(typeOf("[[],[]]"), "[][]any");
    EXPECT_EQ(typeOf("{} {}"), "map[string]any");
    EXPECT_DOUBLE_EQ(infer(R"([{"a":[1]},"b",[2,3]])").anyShare, 7.0 / 8);
    const InferredShape deep = infer(std::string(1000, '[') + std::string(1000, ']'));
    EXPECT_THAT(deep.goSource, testing::EndsWith("[]any\n"));
    EXPECT_DOUBLE_EQ(deep.anyShare, 0.968);
}

TEST(Shape, DeclaresEqualStructsOnce) {
    EXPECT_THAT(infer(R"({"from":{"x":1},"to":{"x":2}})").goSource, HasSubstr("\tTo   From `json:\"to\"`\n"));
}

TEST(Shape, CanBeCancelled) {
    std::stop_source source;
    source.request_stop();
    EXPECT_THROW(inferShape(corpusFromBytes("test", "[1]"), source.get_token()), Cancelled);
}

TEST(Shape, TypesRealDocuments) {
    SKIP_UNLESS_EXISTS(test::sharedPath("corpus"));
    const auto shapeOf = [](const char* name) { return inferShape(loadCorpus(test::sharedPath("corpus") / name)); };
    EXPECT_LT(shapeOf("twitter.json").anyShare, 0.05);
    EXPECT_THAT(shapeOf("citm_catalog.json").goSource, HasSubstr(" map[string]Events "));
    EXPECT_THAT(shapeOf("amazon_cellphones.ndjson").goSource, StartsWith("type Document []any\n"));
}

/// The place decides most of the kind, so that documents resemble each other without being alike.
json randomValue(std::mt19937& random, std::size_t place, int depth) {
    const std::array<json, 6> numbers{1, -4, 2.5, 9007199254740993, 18446744073709551615U, 0};
    const std::array<std::string, 8> keys{"a", "A", "id", "b_c", "bC", "12", "34", "x,y"};
    if (random() % 12 == 0) {
        return nullptr;
    }
    place = random() % 25 == 0 ? random() : place;
    const std::size_t kind = place % (depth > 0 ? 7 : 3);
    if (kind < 3) {
        return kind == 0 ? json(true) : (kind == 1 ? json("text") : numbers.at((place / 7 + random() % 2) % 6));
    }
    json container = kind == 3 ? json::array() : json::object();
    for (std::size_t left = random() % 5; left > 0; --left) {
        const std::size_t key = kind == 3 ? 0 : (place / 7 + random() % 3) % keys.size();
        const json child = randomValue(random, std::mt19937(place + key)(), depth - 1);
        (kind == 3 ? container.emplace_back() : container[keys.at(key)]) = child;
    }
    return container;
}

bool fits(const json& value, const json& type) {
    const std::string kind = type.at("kind");
    if (kind == "any" || value.is_null()) {
        return (kind == "any") != type.value("nullable", false);
    }
    if (kind == "struct") {
        std::set<std::string> names;
        std::size_t held = 0;
        for (const json& field : type.at("fields")) {
            const std::string key = field.at("key");
            held += value.count(key);
            if (!value.is_object() || !names.insert(field.at("name")).second ||
                !fits(value.value(key, json()), field.at("type"))) {
                return false;
            }
        }
        return held == value.size();
    }
    if (kind == "slice" || kind == "map") {
        return (kind == "map" ? value.is_object() : value.is_array()) &&
               std::all_of(value.begin(), value.end(), [&](const json& each) { return fits(each, type["element"]); });
    }
    if (value.is_number()) {
        const double size = value.get<double>();
        return kind == "float64"
                   ? size < 0x1p53
                   : value.is_number_integer() && (kind == "int64" ? size < 0x1p63 : kind == "uint64" && size >= 0);
    }
    return kind == (value.is_string() ? "string" : "bool") && value.is_primitive();
}

TEST(Shape, FitsEveryValueOfRandomDocuments) {
    int mostlyTyped = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        std::mt19937 random(seed);
        std::vector<json> documents;
        std::string text;
        for (int count = 0; count < 4; ++count) {
            text += documents.emplace_back(randomValue(random, seed * 7 + 3 + seed % 4, 4)).dump() + "\n";
        }
        const InferredShape shape = infer(text);
        mostlyTyped += shape.anyShare < 0.5 ? 1 : 0;
        for (const json& document : documents) {
            ASSERT_TRUE(fits(document, json::parse(shape.json))) << text << shape.goSource;
        }
    }
    // `any` fits everything, so the check above needs shapes that say more.
    EXPECT_GT(mostlyTyped, 100);
}

}  // namespace
}  // namespace jsongauge

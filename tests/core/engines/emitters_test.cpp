#include <gmock/gmock.h>

#include <set>

#include "core/engines/manifest.h"
#include "core/engines/toolchains/go_types.h"
#include "core/engines/toolchains/records.h"
#include "core/input/load.h"
#include "core/model/ascii.h"
#include "tests/support/awkward_keys.h"

namespace jsongauge {
namespace {

using testing::HasSubstr;

shape::Type typeOfText(const std::string& text) {
    return inferShape(corpusFromBytes("test", text)).type;
}

std::string declaredBy(const std::string& engine, const shape::Type& type) {
    return readManifest(std::string(JSONGAUGE_ENGINE_DIR) + "/" + engine + ".json").madeBy->declare(type);
}

/// Source text, apart from what stands between double quotes.
struct Split {
    std::string code;
    std::set<std::string> literals;
};

Split splitAtQuotes(const std::string& source) {
    Split split;
    std::istringstream parts(source);
    bool isQuoted = false;
    for (std::string part; std::getline(parts, part, '"'); isQuoted = !isQuoted) {
        isQuoted ? void(split.literals.insert(part)) : void(split.code += part);
    }
    return split;
}

std::set<char> punctuationOf(const std::string& code) {
    std::set<char> marks(code.begin(), code.end());
    std::erase_if(marks, [](char byte) { return ascii::isAlphanumeric(byte) || byte == '_'; });
    return marks;
}

class Emitter : public testing::TestWithParam<const char*> {};

TEST_P(Emitter, AKeyReachesTheSourceOnlyAsAStringThatNeedsNoEscape) {
    const std::string tame = declaredBy(GetParam(), typeOfText(R"([{"A":[1,null],"b":{"c":{"1":""}},"d":null}])"));
    const std::set<std::string> names(test::awkwardNames.begin(), test::awkwardNames.end());
    const auto comments = [](const std::string& code) {
        return std::ranges::count_if(code, [](char byte) { return byte == '/' || byte == '*'; });
    };
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        std::mt19937 random(seed);
        const std::string text = toText(test::awkwardRecord(random, 3));
        const Split split = splitAtQuotes(declaredBy(GetParam(), typeOfText(text)));
        ASSERT_TRUE(std::ranges::includes(names, split.literals)) << text;
        ASSERT_TRUE(std::ranges::includes(punctuationOf(tame), punctuationOf(split.code))) << text << split.code;
        ASSERT_EQ(comments(split.code), comments(tame)) << text;
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Emitter,
                         testing::Values("nlohmann", "sonic-rs", "jackson", "gson", "fastjson2", "msgspec"));

constexpr Dialect plainDialect{
    {"any", "bool", "int", "uint", "float", "text"}, "[{}]", "<{}>", "{}?", false, " class k "};

TEST(Records, NamesAreUniqueIdentifiersAndNeverReserved) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        std::set<std::string> types;
        for (const auto& [name, members] :
             recordsOf(typeOfText(toText(test::awkwardDocument(seed))), plainDialect).all) {
            ASSERT_THAT(name, testing::MatchesRegex("[A-Z][A-Za-z0-9]*"));
            ASSERT_TRUE(types.insert(name).second) << name;
            std::set<std::string> taken{"class", "k"};
            for (const Records::Member& member : members) {
                ASSERT_THAT(member.name, testing::MatchesRegex("[a-z][a-z0-9_]*"));
                ASSERT_TRUE(taken.insert(member.name).second) << member.name;
            }
        }
    }
}

TEST(Records, EqualOnesAreDeclaredOnceAndBeforeTheirUsers) {
    const Records records = recordsOf(typeOfText(R"([{"from":{"x":1},"toPlace":{"x":2}},null])"), plainDialect);
    ASSERT_EQ(records.all.size(), 2U);
    EXPECT_EQ(records.all[0].name, "FromData");
    EXPECT_EQ(records.all[1].members[1].name, "to_place");
    EXPECT_EQ(records.all[1].members[1].type, "FromData");
    EXPECT_EQ(records.alias, "[ItemData?]");
}

TEST(Records, RustIsSpelledAsSerdeExpects) {
    EXPECT_THAT(declaredBy("serde-json", typeOfText(R"([{"type":1,"v":0.5,"x":null},{"type":2}])")),
                HasSubstr("pub struct ItemData {\n    #[serde(rename = \"type\")]\n    pub type_: i64,\n"
                          "    pub v: Option<f64>,\n    #[serde(default)]\n    pub x: Value,\n}\n"));
}

TEST(Records, AShapeWithTooManyMembersIsGenericFromSomeLevelDown) {
    Json document;
    for (char outer = 'a'; outer <= 'k'; ++outer) {
        for (int inner = 0; inner < 100; ++inner) {
            document[std::string("part_") + outer]["body"][std::string("name_") + outer + std::to_string(inner)] = 1;
        }
    }
    const FittedShape fitted = fitForCompilers(typeOfText(toText(document)));
    EXPECT_EQ(fitted.levels, 2U);
    EXPECT_EQ(fitted.type.fields.at(10).type.fields.at(0).type.kind, shape::Type::Kind::Any);
    EXPECT_EQ(fitForCompilers(typeOfText(toText(document["part_a"]))).levels, std::nullopt);
}

}  // namespace
}  // namespace jsongauge

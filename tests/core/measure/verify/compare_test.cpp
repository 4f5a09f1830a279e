#include "core/measure/verify/compare.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <vector>

#include "core/input/limits.h"
#include "core/measure/verify/text_digest.h"

namespace jsongauge {
namespace {

using testing::HasSubstr;

/// Pairs of expected and actual text.
void expectAll(Verdict verdict, const std::vector<std::pair<std::string, std::string>>& pairs) {
    for (const auto& [expected, actual] : pairs) {
        const Outcome outcome = compareValues(expected, actual);
        EXPECT_EQ(outcome.verdict, verdict) << expected << " against " << actual << ": " << outcome.reason.text();
        EXPECT_EQ(outcome.reason.text().empty(), verdict == Verdict::Exact);
    }
}

std::string reason(std::string_view expected, std::string_view actual) {
    return compareValues(expected, actual).reason.text();
}

TEST(Compare, IgnoresSpelling) {
    expectAll(Verdict::Exact, {{R"({"a":1,"b":[2]})", R"( { "b" : [ 2 ] , "a" : 1 } )"},
                               {R"({"é/":"<🌍\n"})", R"({"\u00e9\/":"\u003c\ud83c\udf0d\u000a"})"},
                               {"{} []", "{}\n[]\n"},
                               {"[1.0,1,100,1e2]", "[1,1.0,1E+2,100]"},
                               {"[-0,0,-0.0,-0]", "[0,-0.0,0,0.0]"}});
}

TEST(Compare, AnOutputMustKeepTheDigitsOfAnInteger) {
    const auto verdict = [](const char* output) { return compareOutput("[1152921504606846976]", output).verdict; };
    EXPECT_EQ(verdict("[1152921504606846976]"), Verdict::Exact);
    EXPECT_EQ(verdict("[1.152921504606846976e18]"), Verdict::Exact);
    EXPECT_EQ(verdict("[1152921504606847000]"), Verdict::Lossy);
    EXPECT_EQ(verdict("[1.152921504606847e18]"), Verdict::Lossy);
    EXPECT_EQ(verdict("[1152921504606]"), Verdict::Wrong);
    EXPECT_NE(digestOfOutput("[1.152921504606847e18]"), digestOfText("[1152921504606846976]"));
}

TEST(Compare, MayTakeAMissingMemberForANullOne) {
    const auto verdict = [](std::string_view expected, std::string_view actual) {
        return compareValues(expected, actual, Nulls::MayBeMissing).verdict;
    };
    EXPECT_EQ(verdict(R"([{"a":null},{"b":{}}])", R"([{},{"a":null,"b":{"c":null}}])"), Verdict::Exact);
    EXPECT_EQ(verdict(R"({"a":0})", "{}"), Verdict::Wrong);
    EXPECT_EQ(verdict(R"({"a":[]})", R"({"a":null})"), Verdict::Wrong);
    EXPECT_EQ(verdict("{}", R"({"a":0})"), Verdict::Wrong);
    EXPECT_EQ(verdict("[null]", "[]"), Verdict::Wrong);
    expectAll(Verdict::Wrong, {{R"({"a":null})", "{}"}, {"{}", R"({"a":null})"}});
}

TEST(Compare, TakesIntegersExactly) {
    const std::string huge(400, '7');
    expectAll(Verdict::Exact, {{huge, huge},
                               {"9007199254740992", "9.007199254740992e15"},
                               {"-9223372036854775808", "-9.223372036854776e18"},
                               {"18446744073709551616", "1.8446744073709552e19"}});
    expectAll(Verdict::Lossy, {{"9007199254740993", "9007199254740992.0"},
                               {"9007199254740993", "9007199254740992"},
                               {"18446744073709551615", "1.8446744073709552e19"},
                               {"100000000000000000000000", "1e23"},
                               {"123456789012345678901234567890", "1.2345678901234570e29"}});
    expectAll(Verdict::Wrong, {{"1", "2"},
                               {"1", "-1"},
                               {"1", "1.0000000000000002"},
                               {"9007199254740991", "9007199254740992.0"},
                               {"9007199254740993", "9007199254740995"},
                               {"9007199254740993", "9.0071992547412e15"},
                               {"18446744073709551615", "-1"},
                               {huge, huge.substr(1) + "8"},
                               {huge, "1e999"}});
}

TEST(Compare, TakesOtherNumbersAsCorrectlyRoundedDoubles) {
    expectAll(Verdict::Exact, {{"0.1", "0.10000000000000001"},
                               {"9007199254740993.0", "9007199254740992"},
                               {"9007199254740993.00000000000000000001", "9007199254740994"},
                               {"1.2345678901234567e19", "12345678901234567000"},
                               {"[1e400,-1e400]", "[1e999,-1e999]"},
                               {"[1e-400,4.9e-324]", "[0.0,5e-324]"}});
    expectAll(Verdict::Lossy, {{"0.1", "0.10000000000000002"}, {"-1.0", "-1.000000000000009"}});
    expectAll(Verdict::Wrong, {{"1.0", "1.00000000000002"},
                               {"0.1", "0.10000000149011612"},
                               {"0.0", "5e-324"},
                               {"5e-324", "0.0"},
                               {"1e400", "-1e999"},
                               {"1e400", "1.7976931348623157e308"},
                               {"1.7976931348623157e308", "1e999"}});
}

TEST(Compare, AllowsAllOrOneOfDuplicateKeys) {
    const std::string text = R"({"a":1,"b":0,"a":2,"a":[3]})";
    expectAll(Verdict::Exact, {{text, R"({"a":1,"b":0})"},
                               {text, R"({"a":2,"b":0})"},
                               {text, R"({"b":0,"a":[3.0]})"},
                               {text, R"({"a":[3],"a":1,"a":2,"b":0})"}});
    expectAll(Verdict::Lossy, {{R"({"a":0,"a":9007199254740993})", R"({"a":9007199254740992.0})"}});
    expectAll(Verdict::Wrong, {{text, R"({"a":4,"b":0})"},
                               {text, R"({"b":0})"},
                               {text, R"({"a":1,"a":1,"a":2,"b":0})"},
                               {R"({"a":1})", R"({"a":1,"a":1})"}});
}

TEST(Compare, CountsLossesAndNamesTheFirstInDocumentOrder) {
    EXPECT_EQ(reason(R"({"z":[0,{"id":9007199254740993}],"a":9007199254740995})",
                     R"({"a":9007199254740996.0,"z":[0,{"id":9007199254740992.0}]})"),
              "2 integers rounded to doubles, first at /z/1/id");
    EXPECT_EQ(reason("0.1", "0.10000000000000002"), "1 float off in the last digits, at the top level");
    EXPECT_EQ(reason("[] [0.1,9007199254740993]", "[] [0.10000000000000002,9007199254740992]"),
              "1 integer rounded to a double and 1 float off in the last digits, first at /0 of document 2");
}

TEST(Compare, SaysWhatIsWrongAndWhere) {
    EXPECT_EQ(reason(R"({"z":[true],"a":1})", R"({"a":2,"z":[null]})"), "at /z/0: expected true, got null");
    EXPECT_EQ(reason(R"({"a/b":{"~":{}}})", R"({"a/b":{"~":[]}})"), "at /a~1b/~0: expected an object, got an array");
    EXPECT_EQ(reason(R"([{"a":1,"b":2}])", R"([{"B":2,"a":1}])"), "/0/b is missing");
    EXPECT_EQ(reason("{}", R"({"x":1})"), "at the top level: an extra key, \"x\"");
    EXPECT_EQ(reason("[[1,2]]", "[[1]]"), "at /0: expected 2 elements, got 1");
    EXPECT_EQ(reason("1 2", ""), "expected 2 documents, got 0");
    EXPECT_EQ(reason(R"(["a\u0000b"])", R"(["a"])"), R"(at /0: expected "a\u0000b", got "a")");
    EXPECT_EQ(reason("[9007199254740993,1]", "[9007199254740992,\"1\"]"), "at /1: expected 1, got \"1\"");
    EXPECT_THAT(reason("[1]", "[NaN]"), HasSubstr("not JSON: output:1:2: NaN"));
    EXPECT_THAT(reason("1", "\"\xef\""), HasSubstr("output:1:2: not UTF-8 (byte 0xEF)"));
    EXPECT_THAT(reason("1", "1 \"\xef\"\n2"), HasSubstr("output:1:4: not UTF-8 (byte 0xEF)"));
}

TEST(Compare, ClipsLongStringsAroundTheirDifference) {
    const std::string filler(5000, 'x');
    const std::string said = reason('"' + filler + "one" + filler + '"', '"' + filler + "two" + filler + '"');
    EXPECT_THAT(said, testing::AllOf(HasSubstr("xonex"), HasSubstr("xtwox")));
    EXPECT_LT(said.size(), 150);
}

TEST(Compare, JoinsLongStringsWhereverTheParserSplitsThem) {
    for (std::size_t shift = 0; shift < 20; ++shift) {
        std::string raw = std::string(shift, 'x') + "\\n";
        std::string escaped = raw;
        for (int repeat = 0; repeat < 1500; ++repeat) {
            raw += "é東🌍";
            escaped += "\\u00e9東\\ud83c\\udf0d";
        }
        EXPECT_EQ(compareValues(fmt::format(R"({{"{0}":"{0}"}})", raw), fmt::format(R"({{"{0}":"{0}"}})", escaped)),
                  Outcome{});
    }
}

TEST(Compare, HandlesWideAndDeepDocuments) {
    std::string rising = R"({"":0)";
    std::string falling = rising;
    for (int index = 0; index < 50'000; ++index) {
        rising += fmt::format(R"(,"k{0}":{0})", index);
        falling += fmt::format(R"(,"k{0}":{0})", 49'999 - index);
    }
    EXPECT_EQ(compareValues(rising + "}", falling + "}"), Outcome{});
    const auto nested = [](char digit) { return std::string(maxNesting, '[') + digit + std::string(maxNesting, ']'); };
    EXPECT_THAT(reason(nested('1'), nested('2')), testing::EndsWith("/0/0…: expected 1, got 2"));
}

TEST(TextDigest, IsAbsentForTextThatIsNotJson) {
    EXPECT_EQ(digestOfText("[1,"), std::nullopt);
    EXPECT_EQ(digestOfText("07"), std::nullopt);
}

TEST(TextDigest, TellsARoundedIntegerButNotASpelling) {
    EXPECT_EQ(digestOfText("[1,-0,1e400]"), digestOfText("[1.0,0,1e999]"));
    EXPECT_NE(digestOfText("9007199254740993"), digestOfText("9007199254740993.0"));
    EXPECT_NE(digestOfText("1 2"), digestOfText("[1,2]"));
}

}  // namespace
}  // namespace jsongauge

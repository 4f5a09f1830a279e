#include <boost/version.hpp>
#include <gmock/gmock.h>

#include <random>

#include "core/model/text.h"
#include "tests/core/input/refusals.h"

namespace jsongauge {
namespace {

using namespace std::string_literals;
using test::refusalOf;
using testing::HasSubstr;
using testing::StartsWith;

/// Each text, and how its refusal starts.
void expectRefusals(const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& [text, start] : cases) {
        EXPECT_THAT(refusalOf(text), StartsWith(start)) << excerpt(text);
    }
}

TEST(Refusal, NamesWhatOtherLanguagesAllow) {
    expectRefusals({
        {"{\n  // why\n  \"n\": 1\n}", "f:2:3: a comment"},
        {"[1 /* one */]", "f:1:4: a comment"},
        {"# title\n{}", "f:1:1: a comment"},
        {"{\"n\": 1,\n}", "f:1:8: a trailing comma"},
        {"[true, ]", "f:1:6: a trailing comma"},
        {"{\"x\": NaN}", "f:1:7: NaN is not"},
        {"[nan]", "f:1:2: nan is not"},
        {"[-Infinity]", "f:1:2: -Infinity is not"},
        {"{'a': 1}", "f:1:2: single quotes"},
        {"{name: 1}", "f:1:2: an unquoted key, name"},
        {"[None]", "f:1:2: Python's None"},
        {"{\"a\": True}", "f:1:7: Python's True"},
        {"[undefined]", "f:1:2: JavaScript's undefined"},
        {"[yes]", "f:1:2: an unquoted word, 'yes'"},
    });
}

TEST(Refusal, NamesSlipsOfTyping) {
    expectRefusals({
        {"[1 2]", "f:1:4: a missing comma"},
        {"{\"a\":1\n\"b\":2}", "f:2:1: a missing comma"},
        {"{\"a\" 1}", "f:1:6: a missing colon"},
        {"[1,,2]", "f:1:4: expected a value"},
        {"{\"a\":[1}}", "f:1:8: a mismatched bracket"},
        {"{“a”:1}", "f:1:2: a typographic quote"},
        {"[1,\u00a02]", "f:1:4: a no-break or special space"},
        {"{},\n{}", "f:1:3: a comma after a whole document"},
        {"{}\n\xef\xbb\xbf{}", "f:2:1: a byte order mark"},
        {"\x1b[1m{}", "f:1:1: a terminal colour code"},
    });
}

TEST(Refusal, NamesMalformedNumbers) {
    for (const std::string number : {"07", "4.", ".5", "+1", "1e", "0x1F", "1.5.2", "-", "1_000"}) {
        EXPECT_EQ(refusalOf("[0, " + number + "]"), "f:1:5: a malformed number, " + number);
        EXPECT_EQ(refusalOf(number), "f:1:1: a malformed number, " + number);
    }
    EXPECT_THAT(refusalOf("[1e99999999999]"), StartsWith(BOOST_VERSION < 108300 ? "f:1:2: the exponent" : "loaded"));
}

TEST(Refusal, DoesNotTakeAnErrorForAStream) {
    expectRefusals({
        {"truefalse", "f:1:1: not JSON"},
        {"[1]x", "f:1:4: unexpected 'x'"},
        {"[1]2", "f:1:4: unexpected '2'"},
        {"\"a\"\"b\"", "f:1:4: unexpected '\"'"},
        {"1\n2-3", "f:2:1: a malformed number, 2-3"},
        {"{}\ndone", "f:2:1: unexpected 'done'"},
    });
}

TEST(Refusal, NamesFaultsInStrings) {
    expectRefusals({
        {"[\"a\tb\"]", "f:1:4: a control character (a tab)"},
        {"[\"a\nb\"]", "f:1:4: a line break inside a string"},
        {R"(["C:\Users"])", "f:1:5: a bad escape, \\U"},
        {R"(["\u12g4"])", "f:1:3: a bad escape"},
        {R"(["\ud83d\ude00 \ud83d"])", "f:1:16: a lone surrogate, \\ud83d"},
        {R"({"\ude00":1})", "f:1:3: a lone surrogate, \\ude00"},
    });
}

TEST(Refusal, NamesTheLikelyEncoding) {
    expectRefusals({
        {"[\n\"K\xf6ln\"]", "f:2:3: not UTF-8 (byte 0xF6): it looks like Windows-1252"},
        {"[\"\xcc\xee\xf1\xea\xe2\xe0\"]",
         "f:1:3: not UTF-8 (byte 0xCC): it looks like Windows-1252 or another legacy encoding"},
        {"[\"東京 café \xe6\"]",
         "f:1:11: not UTF-8 (byte 0xE6): it looks like Windows-1252 or another legacy encoding, or is damaged"},
    });
}

TEST(Refusal, CountsCharactersAndEveryKindOfLineEnd) {
    EXPECT_THAT(refusalOf("[\"é東🌍\", ?]"), StartsWith("f:1:9: "));
    EXPECT_THAT(refusalOf("[1,\r\n2,\r3,\n ?]"), StartsWith("f:4:2: "));
}

TEST(Refusal, NamesTheLineOfARecordThatIsCutShort) {
    EXPECT_THAT(refusalOf("[1]\n[2]\n{\"a\":\"b"), StartsWith("f:3:8: cut short"));
    EXPECT_THAT(refusalOf("[1]\n[2]\n{\"a\":1\n\n"), StartsWith("f:3:7: cut short"));
    EXPECT_THAT(refusalOf("[1]\n{\"a\":1\n[3]\n"), HasSubstr("document 2, which starts on line 2"));
}

constexpr std::string_view everyToken = R"({"a": [-1.5e+3, true, false, null], "é🌍\n\u00e9\ud83c\udf0d": {"b": 0}})";

TEST(Refusal, SaysCutShortWhereverTheCutFalls) {
    for (std::size_t length = 1; length < everyToken.size(); ++length) {
        EXPECT_THAT(refusalOf(std::string(everyToken.substr(0, length))), HasSubstr(": cut short")) << length;
    }
}

TEST(Refusal, IsOneLineOfUtf8WhateverTheDamage) {
    std::mt19937 random(1);
    for (int round = 0; round < 5000; ++round) {
        std::string text(everyToken);
        for (int edits = 1 + round % 3; edits > 0; --edits) {
            const char byte = round % 2 == 0 ? static_cast<char>(random()) : everyToken[random() % everyToken.size()];
            const std::size_t at = random() % text.size();
            text.replace(at, random() % 3, 1, byte);
        }
        const std::string message = refusalOf(text);
        ASSERT_EQ(excerpt(message, 300), message) << excerpt(text, 300);
    }
}

TEST(Refusal, SaysWhatAnotherKindOfFileLooksLike) {
    const std::string looksLike = "f: not JSON: it looks like ";
    expectRefusals({
        {"", "f: it is empty"},
        {" \r\n", "f: it is empty"},
        {"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"s, looksLike + "a PNG picture"},
        {"\xff\xd8\xff\xe0\0\x10JFIF"s, looksLike + "a JPEG picture"},
        {"\n<!DOCTYPE HTML>\n<title>502</title>", looksLike + "an HTML page"},
        {"<?xml version=\"1.0\"?><a/>", looksLike + "XML"},
        {"%PDF-1.7\n", looksLike + "a PDF"},
        {"PK\x03\x04\x14\0"s, looksLike + "a zip archive"},
        {"a.json" + std::string(251, '\0') + "ustar\0"s, looksLike + "a tar archive"},
        {"HTTP/1.1 200 OK\r\n\r\n{}", looksLike + "an HTTP response"},
        {"id;name\n1;Ada\n", looksLike + "a CSV table"},
        {"\0\0\0 ftypisom\0\0\2\0"s, looksLike + "binary data"},
        {"callback({})", "f:1:1: not JSON: it looks like plain text or code"},
    });
}

}  // namespace
}  // namespace jsongauge

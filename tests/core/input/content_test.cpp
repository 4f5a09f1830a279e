#include <gmock/gmock.h>

#include <set>

#include "core/input/limits.h"
#include "core/input/load.h"
#include "tests/core/input/refusals.h"
#include "tests/support/files.h"
#include "tests/support/remarks.h"

namespace jsongauge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

CorpusInfo infoOf(const std::string& text) {
    return corpusFromBytes("f", text).info;
}

std::vector<std::string> documentsOf(const std::string& text) {
    const Corpus corpus = corpusFromBytes("f", text);
    std::vector<std::string> documents;
    for (const DocumentSpan& span : *corpus.documents) {
        documents.push_back(corpus.text->substr(span.offset, span.length));
    }
    return documents;
}

TEST(Content, CountsValuesButNotKeys) {
    const CorpusInfo info = infoOf(R"({"a": [1, 2.5, -3, "x", "y\n"], "b": {"c": [[]], "d": null}, "e": true})");
    EXPECT_EQ(info.counts,
              (ValueCounts{.objects = 2, .arrays = 3, .strings = 2, .numbers = 3, .booleans = 1, .nulls = 1}));
    EXPECT_EQ(info.depth, 4);
    EXPECT_EQ(info.documents, 1);
    EXPECT_THAT(test::noticeTextsOf(info), IsEmpty());
    EXPECT_EQ(infoOf("42").depth, 0);
}

TEST(Content, MinifiedBytesKeepTheSpacesInStrings) {
    const std::string text = " {\t\"a b\" :\r\n [ \"\\\" \\\\\" , \"\\u0020é\", \"\" ] }\n1\n";
    const std::string minified = R"({"a b":["\" \\","\u0020é",""]}1)";
    EXPECT_EQ(infoOf(text).bytes, text.size());
    EXPECT_EQ(infoOf(text).minifiedBytes, minified.size());
}

TEST(Content, TheDigestFollowsTheText) {
    EXPECT_THAT(infoOf("[1]").digest, testing::MatchesRegex("xxh3-128:[0-9a-f]{32}"));
    EXPECT_NE(infoOf("[1]").digest, infoOf("[2]").digest);
    EXPECT_EQ(infoOf("[1]").digest, infoOf("\xef\xbb\xbf[1]").digest);
}

TEST(Content, FindsTheDocumentsOfAStream) {
    EXPECT_THAT(documentsOf("\n{\"a\":1}\r\n\r\n{\n \"a\": 2\n}\n"), ElementsAre("{\"a\":1}", "{\n \"a\": 2\n}"));
    EXPECT_THAT(documentsOf("{}[1]{}"), ElementsAre("{}", "[1]", "{}"));
    EXPECT_THAT(documentsOf("0 7\n\"a \"\ttrue"), ElementsAre("0", "7", "\"a \"", "true"));
}

TEST(Content, LoadsALongLine) {
    EXPECT_EQ(infoOf("[1]\n[\"" + std::string(2'000'000, 'x') + "\"]\n[2]\n").documents, 3);
}

TEST(Content, LoadsNumbersThatNoMachineTypeHolds) {
    EXPECT_EQ(infoOf("[" + std::string(400, '9') + ",-1e999,1e-999]").counts.numbers, 3);
}

TEST(Content, NestsUpToTheLimit) {
    const std::string deepest = std::string(maxNesting, '[') + std::string(maxNesting, ']');
    EXPECT_EQ(infoOf(deepest).depth, 1024);
    EXPECT_EQ(test::refusalOf("[" + deepest + "]"), "f:1:1025: nested too deep: the limit is 1024 levels");
    EXPECT_THAT(test::refusalOf(std::string(1'000'000, '[')), HasSubstr("too deep"));
}

TEST(Content, NoticesADuplicateKeyHoweverItIsSpelled) {
    EXPECT_THAT(test::noticeTextsOf(infoOf(R"([{"id":1,"x":{"y":2},"\u0069d":3}])")),
                ElementsAre(HasSubstr("duplicate key \"id\"")));
    EXPECT_THAT(test::noticeTextsOf(infoOf(R"([{"id":{"id":1}},{"id":2,"ID":3}])")), IsEmpty());
}

TEST(Content, NoticesABareValueAmongRecords) {
    EXPECT_THAT(test::noticeTextsOf(infoOf("{\"ok\":true}\n200\n")), ElementsAre(HasSubstr("200 on line 2")));
    EXPECT_THAT(test::noticeTextsOf(infoOf("1\n2\n")), IsEmpty());
}

TEST(Content, FollowsTheConformanceSuite) {
    const std::filesystem::path folder = test::sharedPath("conformance");
    SKIP_UNLESS_EXISTS(folder);
    const std::set<std::string> validStreams{"n_structure_double_array.json",
                                             "n_structure_object_with_trailing_garbage.json"};
    int checked = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        const std::string outcome = test::refusalBy([&] { loadCorpus(entry.path()); });
        if (name.starts_with("y_") || name.starts_with("n_")) {
            EXPECT_EQ(outcome == "loaded", name.starts_with("y_") || validStreams.contains(name)) << name << outcome;
            ++checked;
        }
    }
    EXPECT_GT(checked, 250);
}

}  // namespace
}  // namespace jsongauge

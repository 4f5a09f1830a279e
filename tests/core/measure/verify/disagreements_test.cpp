#include "core/measure/verify/disagreements.h"

#include <gtest/gtest.h>

#include <clocale>
#include <cstdlib>

#include "tests/support/files.h"

namespace jsongauge {
namespace {

std::string listed(const std::string& ours, const std::string& theirs, const std::string& corpus = "0") {
    std::string text;
    for (const Difference& each : listDisagreements(ours, theirs, corpus)) {
        text += each.pointer + " " + each.ours + " " + each.theirs + " x" + std::to_string(each.count) + " (" +
                each.cause + ");";
    }
    return text;
}

TEST(Disagreements, OrderEscapesAndTheSpellingOfNumbersAreNone) {
    EXPECT_EQ(listed(R"({"a":"\u003c","b":1e2})", R"({"b":100,"a":"<"})"), "");
}

TEST(Disagreements, EachConventionIsNamedAndNothingElseIs) {
    for (const auto& [ours, theirs, cause] : std::initializer_list<std::array<std::string, 3>>{
             {"[[]]", "[null]", "a nil slice"},
             {"[null]", "[{}]", "a nil map"},
             {R"({"n":0})", "{}", "omitempty"},
             {"{}", R"({"at":"0001-01-01T00:00:00Z"})", "omitzero"},
             {R"("2026-01-02T03:04:05.5Z")", R"("2026-01-02T05:04:05+02:00")", "time format"},
             {"86400000", R"("1970-01-02T00:00:00Z")", "time format"},
             {R"("AQI=")", "[1,2]", "bytes as base64"},
             {"true", R"("true")", "the string option"},
             {"9007199254740992.0", "9007199254740993", "rounding"},
             {R"("2026-01-02T03:04:05Z")", R"("2026-01-02T03:04:05+02:00")", ""},
             {R"({"n":1})", "{}", ""},
             {"null", "[1]", ""},
             {"[1]", "[1,2]", ""},
             {"{", "{}", ""}}) {
        const std::vector<Difference> found = listDisagreements(ours, theirs, "0");
        ASSERT_EQ(found.size(), 1) << ours;
        EXPECT_EQ(found[0].cause, cause) << ours;
    }
}

TEST(Disagreements, FieldCaseIsBlamedOnlyWhereTheCorpusSpellsTheKeyOtherwise) {
    EXPECT_EQ(
        listed(R"([{"Id":0},{"Id":0},{"Id":0}])", R"([{"Id":1},{"Id":2},{"Id":3}])", R"([{"id":1},{"Id":2},{"ID":3}])"),
        R"(/0/Id 0 1 x2 (field case: the corpus has "id");/1/Id 0 2 x1 ();)");
    EXPECT_EQ(listed(R"({"k":0,"K":2})", R"({"k":1,"K":2})", R"({"k":1,"K":2})"), "/k 0 1 x1 ();");
    EXPECT_EQ(listed(R"({"A":[17]})", R"({"A":[71]})", R"({"a":[71]})"), "/A/0 17 71 x1 ();");
    EXPECT_EQ(listed(R"({"A":1})", R"({"A":2})", R"({"A":1,"a":2})"), R"(/A 1 2 x1 (field case: the corpus has "a");)");
}

TEST(Disagreements, SeveralDocumentsAreOneArrayAndKeysAreEscaped) {
    EXPECT_EQ(listed("1\n{\"a/b\":[]}\n", "1\n{\"a/b\":null}\n"), "/1/a~1b [] null x1 (a nil slice);");
}

TEST(Disagreements, AMapsKeysDoNotCrowdOutAnotherCause) {
    std::string ours = "{";
    std::string theirs = "{";
    for (int key = 0; key < 100; ++key) {
        ours += '"' + std::to_string(key) + "\":[],";
        theirs += '"' + std::to_string(key) + "\":null,";
    }
    const std::vector<Difference> found = listDisagreements(ours + R"("z":1})", theirs + R"("z":2})", "0");
    ASSERT_EQ(found.size(), 11);
    EXPECT_EQ(found[9].count, 91);
    EXPECT_EQ(found[10].pointer, "/z");
}

TEST(Disagreements, TheShareOfKeysKeptIgnoresCase) {
    EXPECT_EQ(shareOfKeysKept(R"({"id":1,"a":{"b":2,"c":3}})", R"({"ID":1})"), 0.25);
}

TEST(Disagreements, CaseIsIgnoredInATurkishLocaleToo) {
    const test::TempDir locales;
    if (std::system(("localedef -i tr_TR -f UTF-8 '" + (locales.path() / "tr").string() + "'").c_str()) != 0) {
        GTEST_SKIP() << "the package locales is not installed";
    }
    const auto inTurkish = [&] {
        setenv("LOCPATH", locales.path().c_str(), 1);
        const bool isSet = std::setlocale(LC_CTYPE, "tr") != nullptr;
        std::_Exit(isSet && shareOfKeysKept(R"({"id":1})", R"({"ID":1})") == 1 ? 0 : 1);
    };
    EXPECT_EXIT(inTurkish(), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace jsongauge

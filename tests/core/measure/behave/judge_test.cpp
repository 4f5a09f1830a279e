#include "core/measure/behave/judge.h"

#include <gmock/gmock.h>

#include <set>

#include "core/model/text.h"

namespace jsongauge {
namespace {

using enum ProbeOutcome;
using testing::HasSubstr;

ProbeResult judged(const std::string& id, std::string_view returned) {
    const auto& probes = builtInProbes();
    const auto probe = std::ranges::find(probes, id, [](const Probe& each) { return each.info.id; });
    return judgeReturned(probes.at(probe - probes.begin()), returned);
}

TEST(Probes, HaveTheirOwnIdsAndCanBeShown) {
    std::set<std::string> ids;
    for (const Probe& probe : builtInProbes()) {
        EXPECT_TRUE(ids.insert(probe.info.id).second) << probe.info.id;
        EXPECT_FALSE(probe.info.title.empty()) << probe.info.id;
        EXPECT_EQ(validUtf8(probe.info.input), probe.info.input);
        EXPECT_LT(probe.info.input.size(), 300);
    }
    EXPECT_GE(ids.size(), 40);
    EXPECT_EQ(displayable("\xef\xbb\xbf\xe9\a\n"), R"(\xEF\xBB\xBF\xE9\x07\x0A)");
}

TEST(Judge, TellsKeptBytesFromReplacedOnes) {
    EXPECT_EQ(judged("invalid-utf8", "[\"caf\xe9 au lait\"]\n").outcome, Accepted);
    EXPECT_EQ(judged("invalid-utf8", "[\"caf\uFFFD au lait\"]\n").outcome, Changed);
    EXPECT_EQ(judged("lone-high-surrogate", "[\"cut \xed\xa0\xbc off\"]").outcome, Accepted);
    EXPECT_EQ(judged("lone-high-surrogate", "[\"cut \uFFFD off\"]").outcome, Changed);
    EXPECT_EQ(judgeReturned({.unchanged = R"("\ud83c\udf0d \\ud83c")"}, R"("🌍 \\ud83c")").outcome, Accepted);
}

TEST(Judge, SeesWhatAMeasurementTolerates) {
    EXPECT_EQ(judged("negative-zero", "[-0.0]").outcome, Accepted);
    EXPECT_EQ(judged("negative-zero", "[0]").outcome, Changed);
    EXPECT_EQ(judged("float-overflow", "[1e999]").outcome, Changed);
    EXPECT_EQ(judged("integer-beyond-double", "[9007199254740992.0]").outcome, Changed);
    EXPECT_EQ(judged("duplicate-key", R"({"role":"guest","role":"owner"})").outcome, Accepted);
    const ProbeResult last = judged("duplicate-key", R"({"role":"owner"})");
    EXPECT_EQ(last.outcome, Changed);
    EXPECT_NE(last.fingerprint, judged("duplicate-key", R"({"role":"guest"})").fingerprint);
}

TEST(Judge, ComparesADecodeByValueAndAnEncodeByText) {
    EXPECT_EQ(judged("comment", "[1,2]").outcome, Accepted);
    EXPECT_EQ(judged("comment", "[1,2]").fingerprint, judged("comment", "[1.0,2.0]").fingerprint);
    EXPECT_EQ(judged("whole-float", "[5.0]\n").outcome, Accepted);
    EXPECT_THAT(judged("whole-float", "[5]\n").reason, HasSubstr("only the text"));
    EXPECT_THAT(judged("nil-slice", R"({"tags":[]})").reason, HasSubstr("expected null, got an array"));
}

}  // namespace
}  // namespace jsongauge

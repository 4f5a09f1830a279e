#include "tests/app/command_line.h"

namespace jsongauge {
namespace {

using Behave = test::CommandLine;
using testing::HasSubstr;

TEST_F(Behave, IsAStoredRunWithNoCharts) {
    const Finished probed = shell("jsongauge behave --engine rapidjson --engine nlohmann --json");
    ASSERT_EQ(probed.status, 0) << probed.err;
    EXPECT_EQ(probed.json()["state"], "complete");
    EXPECT_EQ(probed.json()["results"][0]["case"], "invalid-utf8");
    EXPECT_EQ(shell("jsongauge show last --json").json(), probed.json());

    const Finished exported = shell("jsongauge export last -o matrix.png");
    EXPECT_EQ(exported.status, 2);
    EXPECT_THAT(exported.err, HasSubstr("has no charts"));
}

TEST_F(Behave, SaysWhereAStreamDecoderDoesOtherwise) {
    folder.write("cases/n_two.json", "[1][2]");
    const Json result = shell("jsongauge behave cases --engine rapidjson --json").json()["results"][0];
    EXPECT_EQ(result["outcome"], "rejected");
    EXPECT_THAT(result.value("reason", ""), HasSubstr("its stream decoder"));
}

TEST_F(Behave, KeepsOnlyTheDifferencesOnRequest) {
    const Finished probed = shell("jsongauge behave --engine rapidjson --engine nlohmann --differences");
    EXPECT_THAT(probed.out, HasSubstr(R"(input     ["caf\xE9 au lait"])"));
    EXPECT_THAT(probed.out, testing::Not(HasSubstr("A trailing comma")));
    EXPECT_EQ(shell("jsongauge behave absent").status, 2);
}

}  // namespace
}  // namespace jsongauge

#include "tests/app/command_line.h"

namespace jsongauge {
namespace {

using testing::HasSubstr;

class Choose : public test::CommandLine {
protected:
    Choose() {
        folder.write("large.json", "[" + std::string(300, ' ') + R"({"id": 1, "name": "a"}])");
        folder.write("in/small.json", R"({"id": 1})");
    }
};

TEST_F(Choose, DecidesAgainstTheUsualCodecAndStoresAnOrdinaryRun) {
    const Finished chosen = shell(
        "jsongauge choose large.json in/small.json --language c++ --model generic --engine simdjson --op decode "
        "--weight "
        "in/small.json:decode=40 --budget 2 --json");
    ASSERT_EQ(chosen.status, 0) << chosen.err;
    const Json decision = chosen.json()["decision"];
    EXPECT_EQ(decision["language"], "c++");
    EXPECT_EQ(decision["current"], "nlohmann");
    EXPECT_EQ(decision["pick"], "simdjson");
    EXPECT_GT(decision["speedup"]["median"].get<double>(), 1);
    EXPECT_THAT(decision["summary"].get<std::string>(), HasSubstr("small.json · decode counts 40 times"));
    EXPECT_EQ(chosen.json()["results"].size(), 4U);
    EXPECT_EQ(chosen.json()["results"][0]["corpus"], "small.json");
    EXPECT_EQ(shell("jsongauge show last --json").json()["decision"], decision);

    const Finished exported = shell("jsongauge export last -o a.md >/dev/null && cat a.md");
    EXPECT_THAT(exported.out, testing::ContainsRegex("^## [^\n]*simdjson[^#]*- Gain: [^#]*<details>"));
    EXPECT_EQ(
        shell("jsongauge export last -o run.json >/dev/null && jsongauge import run.json --json").json()["decision"],
        decision);
    EXPECT_THAT(
        shell("jsongauge repeat 1 --save-plan p.json && jsongauge run --plan p.json --save-plan q.json && cat q.json")
            .out,
        testing::AllOf(HasSubstr(R"("question": true)"), HasSubstr(R"("times":40)")));
}

TEST_F(Choose, RefusesWhatCannotBeAskedAndStoresNothing) {
    for (const auto& [options, cause] : {std::pair{"--language cobol", "no cobol engine"},
                                         {"--language go --current nlohmann", "nlohmann is not a go engine"},
                                         {"--language c++ --weight other.json=2", "not among the files"},
                                         {"--language c++ --weight large.json=-1", "needs a number"},
                                         {"--language c++ --weight large.json=0", "must be above zero"}}) {
        const Finished refused = shell(std::string("jsongauge choose large.json ") + options);
        EXPECT_EQ(refused.status, 2) << options;
        EXPECT_THAT(refused.err, HasSubstr(cause));
    }
    EXPECT_TRUE(shell("jsongauge runs --json").json()["runs"].empty());
}

}  // namespace
}  // namespace jsongauge

#include "core/exchange/plan/plan_file.h"

#include <gmock/gmock.h>

#include <random>

#include "core/model/error.h"
#include "tests/support/files.h"

namespace jsongauge {
namespace {

using testing::HasSubstr;

class PlanFile : public testing::Test {
protected:
    SavedPlan read(const std::string& text) const { return readPlanFile(folder.write("plan.json", text)); }

    SavedPlan roundTrip(const SavedPlan& saved) const {
        writePlanFile(folder.path() / "plan.json", saved);
        return readPlanFile(folder.path() / "plan.json");
    }

    test::TempDir folder;
};

TEST_F(PlanFile, ACodecPlanComesBackWhole) {
    const SavedPlan saved{.plan = CodecPlan{.engines = {"a", "b", "b"},
                                            .baseline = "b",
                                            .ops = {Op::Encode},
                                            .models = {Model::Typed, Model::Generic},
                                            .ios = {Io::Stream},
                                            .threads = {1, 4},
                                            .only = {{{"op", "encode"}}},
                                            .budgetSeconds = 2.5,
                                            .latencyOperations = 500,
                                            .seed = 9'223'372'036'854'775'807,
                                            .throughputOnly = true,
                                            .goType = {std::filesystem::canonical(folder.path()), "Order"}},
                          .sources = {folder.write("é \"1\".json", "[]"), "sample:notes"},
                          .sizes = {100, 2'500'000}};
    const SavedPlan back = roundTrip(saved);
    EXPECT_TRUE(back.plan == saved.plan);
    EXPECT_EQ(back.sources, saved.sources);
    EXPECT_EQ(back.sizes, saved.sizes);
}

TEST_F(PlanFile, RandomPlansComeBackWhole) {
    for (unsigned seed = 0; seed < 50; ++seed) {
        std::mt19937_64 random(seed);
        const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
        const auto count = [&] { return 1 + static_cast<int>(random() % 1000); };
        const std::vector<std::string> engines{std::array{"a", "é \"b\"", "c@K=\\"}.at(random() % 3), "d"};
        const SavedPlan codec{.plan = CodecPlan{.engines = engines,
                                                .threads = {count()},
                                                .budgetSeconds = between(0.001, 1e5),
                                                .seed = random() >> 1,
                                                .throughputOnly = random() % 2 == 0},
                              .sources = {"sample:notes"},
                              .sizes = {100 + random() % 1'000'000'000},
                              .asOne = random() % 2 == 0};
        LoadPlan load{.engines = engines};
        load.connections = {count()};
        load.rates = {between(0.1, 1e7)};
        load.durationSeconds = between(0.01, 100);
        load.rounds = count();
        for (const SavedPlan& saved : {codec, SavedPlan{.plan = load}}) {
            const SavedPlan back = roundTrip(saved);
            ASSERT_TRUE(back.plan == saved.plan) << "seed " << seed;
            ASSERT_EQ(std::tie(back.sources, back.sizes, back.asOne),
                      std::tie(saved.sources, saved.sizes, saved.asOne));
        }
    }
}

TEST_F(PlanFile, ALoadPlanComesBackWithoutItsSecretsAndItsPermission) {
    LoadPlan plan{.workload = Workload::Request,
                  .connections = {1, 8},
                  .rates = {0.5},
                  .warmUpSeconds = 0,
                  .durationSeconds = 3,
                  .rounds = 7,
                  .timeoutSeconds = 1,
                  .serverCores = 1,
                  .p99LimitMs = 4,
                  .service = {.urls = {"localhost:1/a?key=s3cret"},
                              .method = "PUT",
                              .headers = {"X-Key: s3cret"},
                              .body = "s3cret",
                              .allowRemote = true},
                  .metricsPort = 0};
    const SavedPlan back = roundTrip({.plan = plan, .bodyFile = folder.write("body", "s3cret")});
    plan.service = {.urls = {"http://localhost:1/a?key=…"}, .method = "PUT", .headers = {"X-Key: "}};
    EXPECT_TRUE(std::get<LoadPlan>(back.plan) == plan);
    EXPECT_EQ(back.bodyFile, folder.path() / "body");
}

TEST_F(PlanFile, OneThatWasTypedMayHaveCommentsAMarkAndSingleValues) {
    const SavedPlan saved = read("\xef\xbb\xbf// why\r\n{\"jsongauge_plan\": 1, \"corpora\": \"-\", \"threads\": 2}");
    EXPECT_TRUE(std::get<CodecPlan>(saved.plan) == CodecPlan{.threads = {2}});
    EXPECT_EQ(saved.sources.at(0), folder.path() / "-");
}

TEST_F(PlanFile, AMistakeIsRefusedWithItsPlace) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("engine": "a")", R"(:2:1: "engine" is not a key of a codec plan; did you mean "engines"?)"},
        {R"("threads": [1, 0])", R"(:2:1: "threads" needs a whole number from 1 to 1024, not 0)"},
        {R"("ops": ["parse"])", R"(:2:1: "ops" cannot be 'parse')"},
        {R"("ops": [])", R"(:2:1: "ops" is empty)"},
        {R"("seed": 1, "seed": 2)", R"(:2:12: "seed" is given twice)"},
        {R"("budget_s": "5")", R"(:2:1: "budget_s" needs a number)"},
        {R"("sizes": "big")", R"(:2:1: "sizes" is refused)"},
        {R"("engines": ["a"], "baseline": "b")", R"(:2:19: "baseline" is not among)"},
        {R"("kind": "load", "allow_remote": true)", R"(:2:17: "allow_remote" cannot be set by a plan file)"},
        {R"("kind": "load", "header_names": "A: s3cret")", R"(:2:17: "header_names" takes only names)"},
        {R"("kind": "load", "corpora": ["a", "b"])", R"(:2:17: "corpora" must have one entry)"},
        {R"("ops": [[[[[[1]]]]]])", ":2:13: this is not a plan file: it is nested too deeply"},
        {R"("ops": decode)", ":2:8: this is not a plan file, which is JSON"},
    };
    for (const auto& each : cases) {
        EXPECT_THAT([&] { read("{\"jsongauge_plan\": 1,\n" + each.first + "}"); },
                    testing::ThrowsMessage<InputError>(HasSubstr("plan.json" + each.second)));
    }
    for (const char* other : {"", "[]", R"({"a": 1})", R"({"jsongauge_plan": 2})"}) {
        EXPECT_THROW(read(other), InputError) << other;
    }
}

}  // namespace
}  // namespace jsongauge

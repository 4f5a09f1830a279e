#include <fmt/core.h>

#include "core/analysis/profile/categories.h"
#include "core/analysis/profile/read.h"
#include "core/input/decompress.h"
#include "tests/engines/engine_client.h"

namespace jsongauge::test {
namespace {

class EngineProfile : public EngineTest {
protected:
    /// Profiles again and again until there are enough samples, so that a busy machine changes nothing.
    CpuShare shareOf(const std::string& op, const std::string& document) {
        require(prepareRequest(op, {document}));
        CpuShare total;
        for (int attempt = 0; attempt < 100 && total.samples < 100; ++attempt) {
            const auto reply = require({{"type", "profile"}, {"duration_ns", 150'000'000}, {"path", pathOf("stacks")}});
            EXPECT_GT(reply.at("iterations").as_int64(), 0);
            const std::string bytes = contentOf(pathOf("stacks"));
            const auto share = cpuShareOf(reply.at("format") == "pprof" ? readPprof(decompressed(std::string(bytes)))
                                                                        : readFolded(bytes));
            for (std::size_t index = 0; share && index < cpuCategories.size(); ++index) {
                total.samplesByCategory[index] += share->samplesByCategory[index];
                total.samples += share->samplesByCategory[index];
            }
        }
        return total;
    }
};

TEST_P(EngineProfile, LeavesLittleUnexplainedOnTwitter) {
    const auto twitter = sharedPath("corpus/twitter.json");
    SKIP_UNLESS_EXISTS(twitter);
    for (const std::string& op : operations()) {
        const CpuShare share = shareOf(op, contentOf(twitter));
        fmt::print("{} {}: codec {:.2f}, memory {:.2f}, runtime {:.2f}, other {:.2f}\n", GetParam(), op,
                   share.fraction(CpuCategory::Codec), share.fraction(CpuCategory::Memory),
                   share.fraction(CpuCategory::Runtime), share.fraction(CpuCategory::Other));
        EXPECT_LT(share.fraction(CpuCategory::Other), 0.1) << op;
        EXPECT_GT(share.fraction(CpuCategory::Codec), 0.2) << op;
    }
}

TEST_P(EngineProfile, FindsAllocationWhereEveryValueNeedsIt) {
    std::string records = "[{}";
    for (int index = 0; index < 5000; ++index) {
        records += R"(,{"a":[[],[1],{"b":{}}]})";
    }
    const CpuShare share = shareOf("decode", records + "]");
    EXPECT_LT(share.fraction(CpuCategory::Other), 0.1);
    if (GetParam() == "nlohmann" || isGo()) {
        EXPECT_GT(share.fraction(CpuCategory::Memory), 0.1);
    } else if (GetParam().starts_with("simdjson")) {
        EXPECT_LT(share.fraction(CpuCategory::Memory), 0.1);
    }
}

TEST_P(EngineProfile, RunsAtLeastOneOperation) {
    require(prepareRequest("decode", {"[1.5]"}));
    EXPECT_EQ(require({{"type", "profile"}, {"duration_ns", 0}, {"path", pathOf("stacks")}}).at("iterations"), 1);
    require({{"type", "verify"}, {"values", pathOf("values")}});
    EXPECT_EQ(contentOf(pathOf("values")), "[1.5]\n");
}

INSTANTIATE_TEST_SUITE_P(Shipped, EngineProfile, testing::ValuesIn(shippedEngines()), testNameOf);

}  // namespace
}  // namespace jsongauge::test

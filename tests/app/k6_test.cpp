// An exported script in the real k6, against `serve`, in a network namespace that has only loopback.

#include "tests/app/command_line.h"
#include "tests/support/recorded_traffic.h"

namespace jsongauge::test {
namespace {

class K6 : public WithTools {
protected:
    void SetUp() override {
        if (run(toolPath_ + "command -v k6; unshare --map-root-user --net ip link set lo up").status != 0) {
            ASSERT_FALSE(mustHaveAll()) << "there is no k6, or no network namespace for it";
            GTEST_SKIP() << "there is no k6, or no network namespace for it";
        }
        folder.write("shop.har", RecordedTraffic().addShop().text());
    }

    /// Exports a run of `workload`, and runs `script` while `served` is served. Its function `send` starts k6.
    Finished withServer(const std::string& workload, const std::string& served, const std::string& script) const {
        folder.write("inside.sh", "set -e; ip link set lo up\njsongauge serve --engine nlohmann --duration 120 " +
                                      served + R"( >said & server=$!
            trap 'kill $server' EXIT
            until [[ -s said ]]; do kill -0 $server; sleep 0.1; done
            send() { K6_NO_USAGE_REPORT=true k6 run --quiet --address '' -e DURATION=2 "$@" plan.js >&2; }
            )" + script);
        return run(toolPath_ + "rm -f said; jsongauge load --engine nlohmann --io buffer --rounds 1 --duration 0.05 " +
                   workload +
                   " >&2; jsongauge export last -o plan.js >&2; unshare --map-root-user --net bash inside.sh");
    }

    Json summary(const char* file) const { return Json::parse(contentOf(folder.path() / file))["metrics"]; }

private:
    std::string toolPath_ = "PATH=" JSONGAUGE_SOURCE_DIR "/build/tools/k6/bin:$PATH:/usr/sbin\n";
};

TEST_F(K6, TwoSegmentsOfAMixImportAsOneResult) {
    const Finished done = withServer("shop.har --mix --rate 300", "shop.har --mix", R"(
        send --execution-segment-sequence 0,1/3,1 --execution-segment 0:1/3 -e SUMMARY=a.json --out json=points & first=$!
        send --execution-segment-sequence 0,1/3,1 --execution-segment 1/3:1 -e SUMMARY=b.json; wait $first
        jq -r 'select(.type == "Point" and .metric == "http_reqs") | .data.tags | .name + (.url // "")' points | sort -u >names
        jsongauge import a.json b.json --json)");
    ASSERT_EQ(done.status, 0) << done.err;
    const Json results = done.json()["results"];
    ASSERT_EQ(results.size(), 1);
    const Json first = summary("a.json");
    const Json second = summary("b.json");
    const auto sumOf = [&](const char* name) {
        return first["http_reqs"]["values"][name].get<double>() + second["http_reqs"]["values"][name].get<double>();
    };
    EXPECT_EQ(results[0]["requests"], sumOf("count"));
    EXPECT_NEAR(results[0]["requests_per_s"]["median"], sumOf("rate"), 1e-6);
    EXPECT_EQ(results[0]["errors"], 0);
    const auto [least, most] = std::minmax({first["http_req_duration"]["values"]["med"].get<double>(),
                                            second["http_req_duration"]["values"]["med"].get<double>()});
    EXPECT_THAT(results[0]["latency_ns"]["p50"].get<double>() / 1e6,
                testing::AllOf(testing::Gt(0.9 * least), testing::Lt(1.1 * most)));
    EXPECT_EQ(contentOf(folder.path() / "names"),
              "GET /orders\nGET /orders/{id}\nGET /users/{id}\nPOST /orders\nPUT /events\n");
}

TEST_F(K6, ItsChecksPassOnNotesAndFailOnAnotherValue) {
    const Finished notes = withServer("notes-write --connections 2", "notes-read", "send -e SUMMARY=a.json");
    ASSERT_EQ(notes.status, 0) << notes.err;
    EXPECT_GT(summary("a.json")["checks"]["values"]["passes"], summary("a.json")["http_reqs"]["values"]["count"]);
    folder.write("right.json", R"({"a":[1,2]})");
    folder.write("wrong.json", R"({"a":[1,3]})");
    const Finished wrong = withServer("right.json --op encode --connections 2", "wrong.json", "send");
    EXPECT_EQ(wrong.status, 99) << wrong.err;
}

}  // namespace
}  // namespace jsongauge::test

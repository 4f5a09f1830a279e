#include "core/measure/generator/metrics.h"

#include <gmock/gmock.h>

#include "core/measure/generator/fetch.h"
#include "core/measure/generator/metrics_server.h"

namespace jsongauge {
namespace {

using testing::HasSubstr;

TEST(Metrics, CountEachRequestOnceAndAddNoSeries) {
    LoadMetrics metrics({{.cell = "a\"b\\\n", .server = "s", .routes = {"GET /"}}});
    const std::string before = metrics.text();
    Tally tally;
    tally.latencyNs.resize(1);
    tally.latencyNs[0].record(70'000, 3);
    tally.latencyNs[0].record(20'000'000'000);
    tally.countError(0, error_kind::timeout);
    for (int status = 400; status < 600; ++status) {
        tally.countError(0, "status-" + std::to_string(status));
    }
    metrics.add(0, tally);

    const std::string after = metrics.text();
    const std::string labels = R"({cell="a\"b\\\n",server="s",route="GET /")";
    for (const std::string& line :
         {"requests_total" + labels + "} 204", labels + R"(,kind="status"} 200)", labels + R"(,kind="timeout"} 1)",
          labels + R"(,le="5e-05"} 0)", labels + R"(,le="10"} 3)", labels + R"(,le="+Inf"} 4)"}) {
        EXPECT_THAT(after, HasSubstr(line + "\n"));
    }
    EXPECT_EQ(std::ranges::count(after, '\n'), std::ranges::count(before, '\n'));
}

TEST(Metrics, OnlyTheirPageIsServed) {
    const MetricsServer server(0, [] { return "page\n"; });
    const Address address = resolve({.host = "127.0.0.1", .port = static_cast<std::uint16_t>(server.port())});
    const auto ask = [&](const std::string& start) {
        return fetch(address, start + " HTTP/1.1\r\nHost: localhost\r\n\r\n", std::chrono::minutes(1), {});
    };
    EXPECT_EQ(ask("GET /").status, 404);
    EXPECT_EQ(ask("POST /metrics").status, 405);
    EXPECT_EQ(ask("no request at all").status, 400);
    EXPECT_EQ(ask("GET /metrics?x=1").body, "page\n");
}

}  // namespace
}  // namespace jsongauge

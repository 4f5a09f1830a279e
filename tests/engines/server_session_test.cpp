#include <fmt/core.h>
#include <gmock/gmock.h>

#include <thread>

#include "core/analysis/profile/categories.h"
#include "core/analysis/profile/read.h"
#include "core/input/decompress.h"
#include "tests/engines/server_client.h"

namespace jsongauge::test {
namespace {

namespace json = boost::json;
using testing::HasSubstr;

/// Requests the notes again and again, until it is destroyed or the server has gone.
std::jthread keepBusy(int port) {
    return std::jthread([client = std::make_unique<HttpClient>(port)](const std::stop_token& stop) {
        try {
            while (!stop.stop_requested()) {
                client->request("GET", "/notes");
            }
        } catch (const std::exception&) {
            return;
        }
    });
}

class Server : public ServerTest {
protected:
    std::int64_t counter(const char* name) { return require({{"type", "counters"}}).at(name).as_int64(); }

    std::optional<CpuShare> profile() {
        const auto reply = require({{"type", "profile"}, {"duration_ns", 150'000'000}, {"path", pathOf("stacks")}});
        const std::string bytes = contentOf(pathOf("stacks"));
        if (bytes.empty()) {
            return std::nullopt;
        }
        return cpuShareOf(reply.at("format") == "pprof" ? readPprof(decompressed(std::string(bytes)))
                                                        : readFolded(bytes));
    }
};

TEST_P(Server, DeclaresItsCells) {
    const json::value server = require({{"type", "hello"}}).at("server");
    EXPECT_EQ(server.at("stack"), isGo() ? "net/http" : "Boost.Beast");
    const std::size_t expected = GetParam() == "simdjson" ? 4 : GetParam() == "simdjson-ondemand" ? 3 : 8;
    EXPECT_EQ(server.at("cells").as_array().size(), expected);
}

TEST_P(Server, OffersCodeThatCompiles) {
    const json::object hello = require({{"type", "hello"}});
    for (const json::value& cell : hello.at("server").at("cells").as_array()) {
        const std::string code = textOf(cell.at("code"));
        EXPECT_EQ(code.find("created_at") != std::string::npos, cell.at("model") == "typed");
    }
    // The harness's own tests type-check the Go code.
    if (!isGo()) {
        EXPECT_TRUE(codeCompiles(hello.at("server").at("cells").as_array(), folder));
    }
}

TEST_P(Server, CountsResponsesWritesAndBytes) {
    forEachServer({.threads = 2}, [&](HttpClient& client) {
        EXPECT_EQ(counter("responses"), 0);
        std::size_t bytes = client.request("GET", "/notes").body.size();
        bytes += HttpClient(port).request("GET", "/notes").body.size();
        client.request("DELETE", "/notes/1");
        EXPECT_EQ(counter("responses"), 3);
        EXPECT_EQ(counter("response_bytes"), bytes);
        // A version 1 Encoder builds its whole text first.
        const bool inPieces = streams && (!isGo() || GetParam().ends_with("v2"));
        if (streams && GetParam().starts_with("jsoniter")) {
            // It flushes after each time.Time, into net/http's buffer.
            EXPECT_GT(counter("writes"), 200);
        } else if (inPieces) {
            EXPECT_GT(counter("writes"), 10);
            EXPECT_GT(counter("write_syscalls"), 10);
        } else {
            // Sonic's Encoder writes the final newline on its own.
            EXPECT_EQ(counter("writes"), streams && GetParam().starts_with("sonic") ? 4 : 2);
            EXPECT_GE(counter("write_syscalls"), 3);
        }
    });
}

TEST_P(Server, RefusesBadRequestsAndGoesOn) {
    EXPECT_THAT(textOf(ask({{"type", "counters"}}).at("message")), HasSubstr("served"));
    EXPECT_THAT(textOf(ask(serveRequest({}, "no-such-io")).at("message")), HasSubstr("no-such-io"));
    EXPECT_EQ(ask(serveRequest({.corpus = R"({"not":"notes"})"}, "buffer")).at("type"), "error");
    EXPECT_THAT(textOf(ask(serveRequest({.maxBodyBytes = 0}, "buffer")).at("message")), HasSubstr("max_body_bytes"));
    const json::object request = serveRequest({}, "buffer");
    folder.write("documents", "1 2\n1 2\n");
    EXPECT_THAT(textOf(ask(request).at("message")), HasSubstr("one document"));

    forEachServer({}, [&](HttpClient& client) {
        EXPECT_EQ(ask(serveRequest({}, "buffer")).at("type"), "error");
        EXPECT_EQ(ask({{"type", "verify"}}).at("type"), "error");
        EXPECT_EQ(client.request("GET", "/notes").status, 200);
    });
}

TEST_P(Server, ExitsAtTheEndOfInputWhileServingAndProfiling) {
    std::vector<std::jthread> clients;
    forEachServer({.threads = 2}, [&](HttpClient& client) {
        clients.push_back(keepBusy(port));
        EXPECT_EQ(client.request("GET", "/notes").status, 200);
        const std::chrono::nanoseconds day = std::chrono::hours(24);
        tell({{"type", "profile"}, {"duration_ns", day.count()}, {"path", pathOf("stacks")}});
        restart();
        EXPECT_ANY_THROW(client.request("GET", "/notes"));
    });
}

TEST_P(Server, ProfilesItsWorkAndNotItsSleep) {
    forEachServer({.threads = 2}, [&](HttpClient& /*idle*/) {
        const auto asleep = profile();
        EXPECT_LT(asleep ? asleep->samples : 0, 10);

        const std::array clients{keepBusy(port), keepBusy(port)};
        CpuShare total;
        // Until there are enough samples, so that a busy machine changes nothing.
        const auto isEnough = [&] {
            return total.samples >= 50 && total.fraction(CpuCategory::Kernel) > 0 &&
                   total.fraction(CpuCategory::Codec) > 0;
        };
        for (int attempt = 0; attempt < 200 && !isEnough(); ++attempt) {
            const auto share = profile();
            for (std::size_t index = 0; share && index < cpuCategories.size(); ++index) {
                total.samplesByCategory[index] += share->samplesByCategory[index];
                total.samples += share->samplesByCategory[index];
            }
        }
        EXPECT_TRUE(isEnough());
        EXPECT_LT(total.fraction(CpuCategory::Other), 0.1);
    });
}

INSTANTIATE_TEST_SUITE_P(Shipped, Server, testing::ValuesIn(shippedEngines()), testNameOf);

}  // namespace
}  // namespace jsongauge::test

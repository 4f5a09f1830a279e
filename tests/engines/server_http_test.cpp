#include <gmock/gmock.h>

#include "tests/engines/server_client.h"

namespace jsongauge::test {
namespace {

class Http : public ServerTest {};

TEST_P(Http, RefusesABodyOverTheLimit) {
    const std::string fits = "{}" + std::string(4998, ' ');
    for (const char* model : {"typed", "generic"}) {
        const bool typed = std::string_view(model) == "typed";
        const char* path = typed ? "/notes" : "/corpus";
        forEachServer({.op = "decode", .model = model, .maxBodyBytes = 5000}, [&](HttpClient& client) {
            EXPECT_EQ(client.request("POST", path, fits).status, typed ? 201 : 204);
            EXPECT_EQ(client.postInChunks(path, fits, 300).status, typed ? 201 : 204);
            EXPECT_EQ(HttpClient(port).request("POST", path, fits + ' ').status, 413);
            EXPECT_EQ(HttpClient(port).postInChunks(path, fits + ' ', 300).status, 413);
            EXPECT_EQ(HttpClient(port).postInChunks(path, std::string(20'000, 'x'), 300).status, 413);
        });
    }
}

TEST_P(Http, AsksForABodyOnlyWhenItWillReadIt) {
    forEachServer({.op = "decode", .maxBodyBytes = 100}, [](HttpClient& client) {
        client.send(requestHead("POST", "/notes", "Expect: 100-continue\r\nContent-Length: 2\r\n"));
        EXPECT_EQ(client.receive().status, 100);
        client.send("{}");
        EXPECT_EQ(client.receive().status, 201);
        client.send(requestHead("POST", "/notes", "Expect: 100-continue\r\nContent-Length: 101\r\n"));
        EXPECT_EQ(client.receive().status, 413);
    });
}

TEST_P(Http, RefusesBrokenRequests) {
    // net/http's limit is 1 MiB, and a little more.
    const std::string longHeader = "Cookie: " + std::string(isGo() ? 1'060'000 : 20'000, 'a') + "\r\n";
    forEachServer({}, [&](HttpClient& client) {
        const auto statusFor = [&](const std::string& bytes) {
            HttpClient other(port);
            other.send(bytes);
            return other.receive().status;
        };
        EXPECT_EQ(statusFor("not a request\r\n\r\n"), 400);
        EXPECT_EQ(statusFor(requestHead("POST", "/notes", "Transfer-Encoding: chunked\r\n") + "zz\r\n{}\r\n"), 400);
        EXPECT_EQ(statusFor(requestHead("GET", "/notes", longHeader)), 431);
        EXPECT_EQ(client.request("GET", "/notes").status, 200);
    });
}

TEST_P(Http, AnswersPipelinedAndOldRequests) {
    forEachServer({}, [](HttpClient& client) {
        client.send(requestHead("GET", "/none") + "GET /notes HTTP/1.0\r\n\r\n");
        EXPECT_EQ(client.receive().status, 404);
        EXPECT_EQ(valueOf(client.receive().body), valueOf(sampleNotes()));
        EXPECT_ANY_THROW(client.receive());
    });
}

TEST_P(Http, ServesOthersWhileAClientStallsInItsRequest) {
    forEachServer({.op = "decode"}, [&](HttpClient& client) {
        HttpClient inHeader(port);
        inHeader.send("POST /no");
        HttpClient inBody(port);
        inBody.send(requestHead("POST", "/notes", "Expect: 100-continue\r\nContent-Length: 16\r\n") +
                    R"({"title":"sl)");
        EXPECT_EQ(inBody.receive().status, 100);
        HttpClient(port).send(requestHead("POST", "/notes", "Content-Length: 16\r\n") + R"({"title":"go)");

        EXPECT_EQ(valueOf(client.request("POST", "/notes", R"({"title":"fast"})").body).at("title"), "fast");
        inBody.send(R"(ow"})");
        EXPECT_EQ(valueOf(inBody.receive().body).at("title"), "slow");
    });
}

TEST_P(Http, ServesOthersWhileAClientDoesNotRead) {
    // More than the buffers of a loopback connection hold.
    const std::string title(8'000'000, 'a');
    forEachServer({.corpus = R"([{"id":1,"title":")" + title + R"("}])"}, [&](HttpClient& client) {
        HttpClient stalled(port);
        stalled.send(requestHead("GET", "/notes"));
        // The reply has begun once it needs more writes than the answers to `counters` account for.
        for (std::int64_t asked = 1;
             require({{"type", "counters"}}).at("write_syscalls").to_number<std::int64_t>() <= (isGo() ? asked : 0);) {
            ++asked;
        }
        EXPECT_EQ(client.request("POST", "/notes", R"({"title":"b"})").status, 201);
        EXPECT_TRUE(valueOf(stalled.receive().body).at(0).at("title").as_string() == title);
    });
}

INSTANTIATE_TEST_SUITE_P(Shipped, Http, testing::ValuesIn(shippedEngines()), testNameOf);

}  // namespace
}  // namespace jsongauge::test

#include "core/measure/generator/generator.h"

#include <gmock/gmock.h>

#include <set>

#include "core/model/error.h"
#include "core/system/machine.h"
#include "tests/support/mock_server.h"

namespace jsongauge {
namespace {

using namespace std::chrono_literals;
using test::MockServer;
using testing::AllOf;
using testing::ElementsAre;
using testing::Gt;
using testing::Pair;

// A slow machine only lengthens latencies and lowers closed-loop counts, so nothing here bounds them the other way.

Traffic trafficTo(const MockServer& server) {
    const Target target = parseTarget(server.url("/notes"), false);
    return {.address = resolve(target),
            .scenario = repeatRequest(target, {}),
            .connections = 4,
            .duration = 500ms,
            .timeout = 60s};
}

Tally sendAll(const Traffic& traffic, std::vector<std::string>* spotChecks = nullptr) {
    Generator generator(traffic);
    generator.waitForEnd({});
    if (spotChecks != nullptr) {
        std::ranges::transform(generator.takeSpotChecks(), std::back_inserter(*spotChecks), &ReplyBody::bytes);
    }
    return generator.take();
}

TEST(Generator, AMixKeepsItsSharesAndItsPayloadsTakeTurns) {
    std::map<std::string, std::uint64_t> seen;
    const MockServer server([&](const MockServer::Request& request) {
        ++seen[request.target];
        return MockServer::reply(request.target == "/b" ? 500 : 200, '"' + request.target + '"');
    });
    Traffic traffic = trafficTo(server);
    const auto requestOf = [&](const char* path) {
        return repeatRequest(parseTarget(server.url(path), false), {}).front().request;
    };
    traffic.scenario = {{.name = "a", .share = 0.75, .turns = {requestOf("/a0"), requestOf("/a1"), requestOf("/a2")}},
                        {.name = "b", .share = 0.25, .turns = {requestOf("/b")}}};
    traffic.rate = 800;
    Generator generator(traffic);
    generator.waitForEnd({});
    const Tally tally = generator.take();
    EXPECT_THAT(seen, ElementsAre(Pair("/a0", 100), Pair("/a1", 100), Pair("/a2", 100), Pair("/b", 100)));
    EXPECT_EQ(tally.latencyNs[0].count(), 300);
    EXPECT_THAT(tally.errorsByRoute, ElementsAre(Pair(Pair(1, "status-500"), 100)));
    const std::vector<SpotCheck> kept = generator.takeSpotChecks();
    ASSERT_FALSE(kept.empty());
    for (const SpotCheck& reply : kept) {
        EXPECT_EQ(reply.bytes, "\"/a" + std::to_string(reply.place.turn) + '"');
    }
}

TEST(Generator, AccountsForEveryRequestOfAClosedLoopOnSeveralThreads) {
    std::atomic<std::uint64_t> served = 0;
    const MockServer server(
        [&](const auto&) { return ++served % 3 == 0 ? MockServer::reply(500, "") : MockServer::reply(200, "[1]"); });
    Traffic traffic = trafficTo(server);
    traffic.cpus = {allowedCpus().front(), allowedCpus().back()};
    std::vector<std::string> spotChecks;
    const Tally tally = sendAll(traffic, &spotChecks);
    EXPECT_THAT(tally.errors, ElementsAre(Pair("status-500", served / 3)));
    EXPECT_EQ(tally.latencyNs[0].count(), served - served / 3);
    EXPECT_EQ(tally.goodReplies, served - served / 3);
    EXPECT_NEAR(tally.repliesInWindow, static_cast<double>(tally.goodReplies), traffic.connections);
    EXPECT_EQ(tally.goodBodyBytes, 3 * tally.goodReplies);
    EXPECT_THAT(spotChecks, AllOf(testing::Each("[1]"), testing::SizeIs(AllOf(Gt(0), testing::Le(18)))));
}

TEST(Generator, ASocketIsNotUsedAgainAfterAskingToCloseIt) {
    const MockServer server([](const auto&) {
        // It does not repeat the header.
        return MockServer::Reply{.bytes = "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{}", .close = true};
    });
    Traffic traffic = trafficTo(server);
    traffic.scenario = repeatRequest(parseTarget(server.url(), false), {.headers = {"connection: Close"}});
    traffic.duration = 100ms;
    const Tally tally = sendAll(traffic);
    EXPECT_THAT(tally.errors, ElementsAre());
    EXPECT_GT(tally.goodReplies, 0);
}

TEST(Generator, AnOpenLoopSendsExactlyItsSchedule) {
    std::atomic<int> served = 0;
    const MockServer server([&](const auto&) { return MockServer::reply(200, std::to_string(++served)); });
    Traffic traffic = trafficTo(server);
    traffic.cpus = {allowedCpus().front(), allowedCpus().back()};
    traffic.rate = 1000;
    traffic.warmUp = 100ms;
    const Tally tally = sendAll(traffic);
    EXPECT_EQ(served, 600);
    EXPECT_EQ(tally.sendDelayNs.count(), 500);
    EXPECT_EQ(tally.goodReplies, 500);
}

TEST(Generator, AStallShowsInTheLatencyOfEveryRequestThatWasDue) {
    int served = 0;
    const MockServer server([&](const auto&) {
        if (++served == 1) {
            std::this_thread::sleep_for(1s);
        }
        return MockServer::reply(200, "{}");
    });
    Traffic traffic = trafficTo(server);
    traffic.connections = 1;
    traffic.rate = 500;
    traffic.duration = 1200ms;
    // Counted from the actual send, one request in 600 would be slow, and p99 would not show it.
    const Histogram latencies = sendAll(traffic).latencyNs[0];
    EXPECT_EQ(latencies.count(), 600);
    EXPECT_GT(latencies.quantile(0.99), 0.97e9);
    EXPECT_GT(latencies.quantile(0.5), 0.39e9);
}

MockServer::Reply replyAfter(std::chrono::milliseconds delay) {
    std::this_thread::sleep_for(delay);
    return MockServer::reply(200, "{}");
}

TEST(Generator, AReplySlowerThanTheRoundCountsInPart) {
    const MockServer server([](const auto&) { return replyAfter(800ms); });
    Traffic traffic = trafficTo(server);
    traffic.connections = 1;
    const Tally tally = sendAll(traffic);
    ASSERT_EQ(tally.goodReplies, 1);
    EXPECT_GT(tally.requestsPerS(traffic), 0);
    EXPECT_LE(tally.requestsPerS(traffic), 1.25);
}

TEST(Generator, TheWarmUpsBacklogIsNoThroughputOfAnOpenLoop) {
    int served = 0;
    const MockServer server([&](const auto&) { return replyAfter(++served == 1 ? 320ms : 0ms); });
    Traffic traffic = trafficTo(server);
    traffic.rate = 1000;
    traffic.warmUp = 300ms;
    EXPECT_LE(sendAll(traffic).requestsPerS(traffic), 1000);
}

TEST(Generator, AnOverloadedServerStillHasItsThroughput) {
    const MockServer server([](const auto&) { return replyAfter(5ms); });
    Traffic traffic = trafficTo(server);
    traffic.connections = 1;
    traffic.rate = 2000;
    traffic.warmUp = 300ms;
    traffic.timeout = 1s;
    const Tally tally = sendAll(traffic);
    EXPECT_EQ(tally.goodReplies + tally.errors.at("timeout"), 1000);
    EXPECT_GT(tally.requestsPerS(traffic), 0);
    EXPECT_LE(tally.requestsPerS(traffic), 202);
}

TEST(Generator, AHighRateAtADeadServerEnds) {
    Traffic traffic = trafficTo(MockServer([](const auto&) { return MockServer::Reply{}; }));
    traffic.rate = 1e6;
    traffic.duration = 50ms;
    traffic.timeout = 20ms;
    const Tally tally = sendAll(traffic);
    EXPECT_EQ(tally.errorCount(), 50'000);
    EXPECT_GT(tally.errors.at("timeout"), 0);
}

TEST(Generator, ATimeoutEntersTheLatenciesAtItsDeadlineEvenIfItWasNeverSent) {
    const MockServer server([](const auto&) { return MockServer::Reply{}; });
    Traffic traffic = trafficTo(server);
    traffic.rate = 1000;
    traffic.duration = 200ms;
    traffic.timeout = 100ms;
    const Tally tally = sendAll(traffic);
    EXPECT_EQ(tally.goodReplies, 0);
    EXPECT_THAT(tally.errors, ElementsAre(Pair("timeout", 200)));
    EXPECT_EQ(tally.latencyNs[0].count(), 200);
    EXPECT_NEAR(tally.latencyNs[0].quantile(0), 1e8, 1e6);
    EXPECT_NEAR(tally.latencyNs[0].quantile(1), 1e8, 1e6);
}

TEST(Generator, DeletesEachIdThatItsPostReturnedUnderOneRoute) {
    int lastId = 0;
    std::set<std::string> live;
    std::atomic<std::size_t> leftOver = 0;
    const MockServer server([&](const MockServer::Request& request) {
        const bool post = request.method == "POST" && request.body == R"({"title":"a"})";
        const bool known =
            post ? live.insert("/notes/" + std::to_string(++lastId)).second : live.erase(request.target) == 1;
        leftOver = live.size();
        return post ? MockServer::reply(201, "{\"id\":" + std::to_string(lastId) + "}")
                    : MockServer::reply(known ? 204 : 404, "");
    });
    Traffic traffic = trafficTo(server);
    traffic.scenario = createAndDelete(parseTarget(server.url("/notes"), false), {}, R"({"title":"a"})", false);
    traffic.rate = 1002;
    const Tally tally = sendAll(traffic);
    EXPECT_THAT(tally.errors, testing::IsEmpty());
    EXPECT_EQ(traffic.scenario[1].name, "DELETE /notes/{id}");
    EXPECT_EQ(tally.latencyNs[0].count() + tally.latencyNs[1].count(), 501);
    EXPECT_EQ(leftOver, 0);
}

TEST(Generator, ReconnectsToAServerThatClosesAfterEachReply) {
    for (const char* bytes :
         {"HTTP/1.0 200 OK\r\n\r\n{}", "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 2\r\n\r\n{}"}) {
        const MockServer server([&](const auto&) { return MockServer::Reply{bytes, true}; });
        Traffic traffic = trafficTo(server);
        traffic.rate = 100;
        const Tally tally = sendAll(traffic);
        EXPECT_THAT(tally.errors, testing::IsEmpty());
        EXPECT_EQ(tally.latencyNs[0].count(), 50);
    }
}

TEST(Generator, CountsErrorsByKindAndNeverAsThroughputOrLatency) {
    for (const auto& [reply, kind] : {std::pair{MockServer::reply(404, "{}"), "status-404"},
                                      {MockServer::reply(201, "{}"), "body"},
                                      {{"HTTP/1.1 201 OK\r\nContent-Length: 9\r\n\r\n{", true}, "closed"},
                                      {{"nonsense\r\n\r\n"}, "malformed"}}) {
        const MockServer server([answer = reply](const auto&) { return answer; });
        Traffic traffic = trafficTo(server);
        traffic.scenario = createAndDelete(parseTarget(server.url(), false), {}, "{}", false);
        traffic.rate = 200;
        traffic.duration = 100ms;
        const Tally tally = sendAll(traffic);
        EXPECT_THAT(tally.errors, ElementsAre(Pair(kind, 20)));
        EXPECT_EQ(tally.goodReplies + tally.allLatenciesNs().count(), 0);
    }
}

TEST(Generator, ADeadServerIsRetriedAtABoundedPace) {
    const Traffic traffic = trafficTo(MockServer([](const auto&) { return MockServer::Reply{}; }));
    EXPECT_THAT(sendAll(traffic).errors, ElementsAre(Pair("connect", testing::Le(4 * 27))));
}

TEST(Generator, CarriesBodiesLargerThanTheSocketsBuffers) {
    const std::string large(900'000, 'x');
    const MockServer server(
        [](const MockServer::Request& request) { return MockServer::reply(200, request.body + request.body); });
    Traffic traffic = trafficTo(server);
    traffic.scenario = repeatRequest(parseTarget(server.url(), false), {.method = "POST", .body = large});
    traffic.rate = 20;
    std::vector<std::string> spotChecks;
    EXPECT_EQ(sendAll(traffic, &spotChecks).latencyNs[0].count(), 10);
    EXPECT_TRUE(spotChecks.at(0) == large + large);
}

TEST(Generator, StopsWhenCancelled) {
    const MockServer server([](const auto&) { return MockServer::Reply{}; });
    Traffic traffic = trafficTo(server);
    traffic.duration = 100s;
    Generator generator(traffic);
    const std::stop_source source;
    source.request_stop();
    EXPECT_THROW(generator.waitForEnd(source.get_token()), Cancelled);
}

}  // namespace
}  // namespace jsongauge

#include <atomic>
#include <thread>

#include "tests/app/command_line.h"
#include "tests/support/mock_server.h"

namespace jsongauge::test {
namespace {

using testing::HasSubstr;

class Load : public CommandLine {
protected:
    Finished load(const std::string& arguments) const {
        return shell("JSONGAUGE_ENGINE_PATH='" JSONGAUGE_BROKEN_ENGINE_DIR
                     "' jsongauge load --json --db runs.db --rounds 1 --warmup 0.02 --duration 0.3 --connections=4 " +
                     arguments);
    }

    bool lacksGo() const {
        return std::getenv("JSONGAUGE_REQUIRE_ALL_ENGINES") == nullptr &&
               shell("jsongauge engines").out.find("retry-go-engines") != std::string::npos;
    }
};

TEST_F(Load, TheDefaultComparesThreeGoEnginesInBothWaysOfWriting) {
    if (lacksGo()) {
        GTEST_SKIP() << "the Go engines were not built";
    }
    const Finished run = load("");
    ASSERT_EQ(run.status, 0) << run.err;
    const Json results = run.json()["results"];
    ASSERT_EQ(results.size(), 6);
    for (const Json& result : results) {
        EXPECT_EQ(result["verdict"], "exact") << result["reason"];
        EXPECT_EQ(result["errors"], 0);
        EXPECT_EQ(result["stack"], "net/http");
        EXPECT_GT(result["requests_per_s"]["median"], 0);
        EXPECT_GT(result["server_cpu"], 0);
        EXPECT_GT(result["generator_cpu"], 0);
        EXPECT_GT(result["bytes_per_response"], 20'000);
        EXPECT_GE(result["write_syscalls_per_response"], 1);
        EXPECT_TRUE(result.contains("bottleneck") && result.contains("cpu_share") && result.contains("latency_ns"));
        const bool manyWrites = result["engine"] == "go1.27-json-v2" && result["io"] == "stream";
        EXPECT_EQ(result["writes_per_response"] > 2, manyWrites) << result["label"];
    }
    EXPECT_EQ(results[0]["label"], "go1.26-json/stream · notes-read · 4 connections · net/http");
    EXPECT_EQ(results[1]["vs_baseline"]["metric"], "requests_per_s");
    EXPECT_EQ(shell("jsongauge show last --json --db runs.db").out, run.out);
}

TEST_F(Load, CallsAreMadeOnlyWithinOneStack) {
    if (lacksGo()) {
        GTEST_SKIP() << "the Go engines were not built";
    }
    const Json results =
        load("notes-write --io buffer --engine go1.26-json --engine nlohmann --engine simdjson").json()["results"];
    for (const Json& result : results) {
        EXPECT_EQ(result["verdict"], "exact") << result["reason"];
        EXPECT_EQ(result["errors"], 0);
        EXPECT_EQ(result["baseline"], result["engine"] != "simdjson");
        EXPECT_EQ(result["routes"].size(), 2);
        EXPECT_TRUE(result["routes"].contains("DELETE /notes/{id}"));
    }
    EXPECT_NE(results.at(0)["stack"], results.at(1)["stack"]);
}

TEST_F(Load, AnyCorpusIsServedAndPostedWithItsVerdict) {
    folder.write("lines.json", "{\"a\": 1}\n{\"wei\": 340282366920938463463374607431768211455}\n");
    const Json results =
        load("lines.json --engine nlohmann --engine simdjson --io buffer --rate 200").json()["results"];
    ASSERT_EQ(results.size(), 4);
    for (const Json& result : results) {
        EXPECT_EQ(result["verdict"], result["engine"] == "nlohmann" ? "lossy" : "failed") << result["reason"];
        EXPECT_EQ(result["rate"], 200);
    }
}

TEST_F(Load, WrongBodiesAreCaughtBeforeAndDuringTiming) {
    const Finished run = load("--io buffer --engine serves-wrong --engine serves-wrong-later --rate 200 --duration 1");
    EXPECT_EQ(run.status, 1);
    const Json results = run.json()["results"];
    for (const Json& result : results) {
        EXPECT_EQ(result["verdict"], "wrong");
        EXPECT_THAT(result["reason"].get<std::string>(), HasSubstr("in a reply to GET /notes"));
        EXPECT_FALSE(result.contains("requests_per_s"));
    }
    EXPECT_EQ(results.at(0)["requests"], 0);
    EXPECT_GT(results.at(1)["requests"], 0);
}

/// Starts a long run in the background as $host, and waits until its server, $server, is under load.
const std::string underLoad = R"sh(
    jsongauge load --engine rapidjson --io buffer --rounds 1 --duration 60 --rate 100 --json & host=$!
    while [[ -z $server ]]; do
        kill -0 $host || exit
        sleep 0.05
        for child in $(cat /proc/$host/task/*/children); do
            (( $(ls /proc/$child/fd | wc -l) > 32 )) && server=$child
        done
    done
)sh";

TEST_F(Load, AServerThatDiesMidRunIsCrashed) {
    const Finished run = shell(underLoad + "kill -KILL $server; wait $host");
    EXPECT_EQ(run.status, 1);
    EXPECT_EQ(run.json()["state"], "complete");
    EXPECT_EQ(run.json()["results"][0]["verdict"], "crashed");
    EXPECT_THAT(run.json()["results"][0]["reason"].get<std::string>(), HasSubstr("SIGKILL"));
}

TEST_F(Load, AServerNeverOutlivesTheApplication) {
    const Finished run = shell(underLoad + R"sh(
        kill -STOP $server; kill -KILL $host; wait $host
        for _ in {1..600}; do grep -qs '^State:.[^Z]' /proc/$server/status || exit 0; sleep 0.05; done
        kill -KILL $server; exit 1)sh");
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(shell("jsongauge runs --json").json()["runs"][0]["state"], "interrupted");
}

TEST_F(Load, ALowDescriptorLimitIsRaisedOrRefusedAndNeverBlamedOnTheServer) {
    const std::string command = "jsongauge load --engine rapidjson --io buffer --rounds 1 --connections 200 --json";
    const Finished refused = shell("ulimit -n 64; " + command);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("ulimit -n"));
    EXPECT_EQ(shell("jsongauge runs --json").json()["runs"].size(), 0);

    const Finished raised = shell("ulimit -Sn 64; " + command);
    EXPECT_EQ(raised.status, 0) << raised.err;
    EXPECT_EQ(raised.json()["results"][0]["errors"], 0);
}

TEST_F(Load, AllRepliesBeing404IsZeroThroughputAndNoLatency) {
    const MockServer server([](const auto&) { return MockServer::reply(404, "{}"); });
    const Finished run = load("--url " + server.url());
    EXPECT_EQ(run.status, 1);
    const Json result = run.json()["results"][0];
    EXPECT_EQ(result["verdict"], "failed");
    EXPECT_EQ(result["requests_per_s"]["median"], 0);
    EXPECT_GT(result["errors"], 0);
    EXPECT_EQ(result["errors_by_kind"], (Json{{"status-404", result["errors"]}}));
    EXPECT_FALSE(result.contains("latency_ns"));
}

TEST_F(Load, AServiceThatNeverAnswersIsTimedOut) {
    const MockServer server([](const auto&) { return MockServer::Reply{}; });
    const Json result = load("--timeout 0.1 --url " + server.url()).json()["results"][0];
    EXPECT_EQ(result["verdict"], "timed-out");
    EXPECT_EQ(result["requests_per_s"]["median"], 0);
    EXPECT_GT(result["errors_by_kind"]["timeout"], 0);
}

TEST_F(Load, AStallLongerThanTheRoundShowsInP99) {
    int served = 0;
    const MockServer server([&](const auto&) {
        std::this_thread::sleep_for(std::chrono::seconds(++served == 2 ? 1 : 0));
        return MockServer::reply(200, "{}");
    });
    const Json result = load("--rate 2000 --url " + server.url()).json()["results"][0];
    EXPECT_EQ(result["verdict"], "exact");
    EXPECT_GT(result["latency_ns"]["p99"], 0.9e9);
}

TEST_F(Load, AServiceThatGoesAwayInTheLastRoundHasNoFigure) {
    std::atomic<int> served = 0;
    std::optional<MockServer> server(std::in_place,
                                     [&](const auto&) { return MockServer::reply(200, std::to_string(++served)); });
    const std::string url = server->url();
    const std::jthread ending([&](const std::stop_token& stop) {
        while (served < 20 && !stop.stop_requested()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        server.reset();
    });
    const Json result = load("--rate 100 --duration 2 --url " + url).json()["results"][0];
    EXPECT_EQ(result["verdict"], "crashed");
    EXPECT_GT(result["errors_by_kind"]["connect"], 0);
}

TEST_F(Load, AServiceThatDoesOtherWorkIsNotExact) {
    const MockServer server([](const MockServer::Request& request) {
        return MockServer::reply(200, request.target == "/page" ? "<html>" : request.target == "/none" ? "[]" : "[1]");
    });
    const Json results = load("notes-read --rounds 2 --duration 0.1 --rate 100 --url " + server.url() + " --url " +
                              server.url("/none") + " --url " + server.url("/page"))
                             .json()["results"];
    EXPECT_EQ(results[0]["verdict"], "exact");
    EXPECT_EQ(results[1]["verdict"], "unverified");
    EXPECT_EQ(results[2]["verdict"], "wrong");
}

TEST_F(Load, AServiceThatDoesNotDoTheWorkWinsNothingAndFailsTheGate) {
    int served = 0;
    const MockServer server([&](const MockServer::Request& request) {
        if (request.target == "/busy") {
            return MockServer::reply(200, R"({"error": "busy", "ticket": )" + std::to_string(++served) + "}");
        }
        const bool fails = request.target == "/down" || (request.target == "/half" && ++served % 2 == 0);
        return MockServer::reply(fails ? 500 : 200, R"({"orders": [{"id": 1}]})");
    });
    for (const auto& [path, cause] : {std::pair{"/busy", "unverified"}, {"/half", "unverified"}, {"/down", "failed"}}) {
        const Finished run = load("--fail-slower 1000 --url " + server.url() + " --url " + server.url(path));
        EXPECT_EQ(run.status, 1) << path;
        EXPECT_EQ(run.json()["gate"]["failures"][0]["cause"], cause) << path;
        EXPECT_FALSE(run.json()["results"][1].contains("vs_baseline")) << path;
        EXPECT_THAT(run.json()["findings"][0].get<std::string>(), testing::ContainsRegex("cannot be ranked|reaches"))
            << path;
    }
}

TEST_F(Load, AServiceThatShedsIsToldFromOneWhoseKeysVary) {
    int served = 0;
    const MockServer server([&](const MockServer::Request& request) {
        const std::string keyed = "{\"" + std::to_string(++served) + "\": 1}";
        return MockServer::reply(200, request.target == "/keyed" ? keyed
                                      : served > 20              ? R"({"error": "busy"})"
                                                                 : R"({"id": 1})");
    });
    EXPECT_EQ(load("--fail-slower 5 --rate 100 --url " + server.url()).json()["gate"]["passed"], false);
    const std::string keyed = " --url " + server.url("/keyed");
    EXPECT_EQ(load("--fail-slower 5 --rate 100" + keyed + keyed).json()["gate"]["passed"], true);
}

TEST_F(Load, ACompressedReplyIsCheckedByItsValues) {
    folder.write("a.json", R"({"id": 7})");
    shell("gzip -c a.json > right.gz; echo '{\"id\": 8}' | gzip > wrong.gz");
    const MockServer server([&](const MockServer::Request& request) {
        const std::string body = contentOf(folder.path() / request.target.substr(1));
        return MockServer::Reply{"HTTP/1.1 200 OK\r\nContent-Encoding: GZip\r\nContent-Length: " +
                                 std::to_string(body.size()) + "\r\n\r\n" + body};
    });
    const Json results =
        load("a.json --op encode --rate 100 --url " + server.url("/right.gz") + " --url " + server.url("/wrong.gz"))
            .json()["results"];
    EXPECT_EQ(results[0]["verdict"], "exact");
    EXPECT_EQ(results[1]["verdict"], "wrong");
}

TEST_F(Load, ASuspendedGeneratorChargesNothingToTheService) {
    int served = 0;
    const MockServer server([&](const auto&) {
        if (++served == 5) {
            folder.write("loaded", "");
        }
        return MockServer::reply(200, "{}");
    });
    const Json report =
        shell("jsongauge load --json --db runs.db --rounds 1 --warmup 0 --duration 1 --rate 100 --timeout 1.5 --url " +
              server.url() + " & until [ -e loaded ]; do sleep 0.01; done; kill -STOP $!; sleep 2; kill -CONT $!; wait")
            .json();
    EXPECT_EQ(report["results"][0]["errors"], 0);
    EXPECT_EQ(report["results"][0]["requests"], 100);
    EXPECT_THAT(report["notices"].dump(), HasSubstr("stood still"));
}

TEST_F(Load, AMistypedHeaderIsNotEchoed) {
    for (const char* mistake : {"--headers=Key:hunter2", "--header Key: hunter2", "--header Key: Bearer hunter2"}) {
        const Finished run = load(mistake);
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.out + run.err, testing::Not(HasSubstr("hunter2")));
    }
}

TEST_F(Load, TwoServicesGetTheUsersRequestAndNoCredentialIsKept) {
    std::atomic<int> served = 0;
    const auto handler = [&](const MockServer::Request& request) {
        const bool asked =
            request.method == "PUT" && request.authorization == "Bearer hunter2" && request.body == "[7]";
        const bool echoes = request.target == "/echo?token=hunter2";
        return MockServer::reply(asked ? 200 : 400, echoes ? "[\"hunter2\"," + std::to_string(++served) + "]" : "{}");
    };
    const MockServer steady(handler);
    const MockServer varying(handler);
    folder.write("body.json", "[7]");
    const Finished run = load("--method PUT --body body.json --header 'Authorization: Bearer hunter2' --url " +
                              steady.url() + " --url '" + varying.url("/echo?token=hunter2") + "'");
    const Json results = run.json()["results"];
    EXPECT_EQ(results[0]["verdict"], "exact");
    EXPECT_EQ(results[1]["verdict"], "unverified");
    EXPECT_EQ(results[1]["errors"], 0);
    EXPECT_TRUE(results[1].contains("vs_baseline"));
    EXPECT_FALSE(results[1].contains("server_cpu") || results[1].contains("cpu_share"));
    const std::string kept = run.out + run.err + shell("cat runs.db*").out;
    EXPECT_TRUE(kept.find("Authorization") != std::string::npos);
    EXPECT_TRUE(kept.find("hunter2") == std::string::npos);
}

TEST_F(Load, APprofAddressGivesTheCpuShareAndAWrongOneOnlyANotice) {
    SKIP_UNLESS_EXISTS(sharedPath("results/notes-v2.pprof"));
    const std::string profile = contentOf(sharedPath("results/notes-v2.pprof"));
    const MockServer server([&](const MockServer::Request& request) {
        return request.target == "/debug/pprof/profile?seconds=1"
                   ? MockServer::reply(200, profile)
                   : MockServer::reply(request.target == "/" ? 200 : 404, "{}");
    });
    const Finished run = load("--rate 100 --url " + server.url() + " --url " + server.url() + " --pprof " +
                              server.url("/debug/pprof/") + " --pprof " + server.url("/elsewhere"));
    EXPECT_EQ(run.status, 0);
    EXPECT_GT(run.json()["results"][0]["cpu_share"]["kernel"], 0.1);
    EXPECT_FALSE(run.json()["results"][1].contains("cpu_share"));
    EXPECT_THAT(run.err, HasSubstr("gave status 404"));
}

TEST_F(Load, BadUsageIsRefusedBeforeARunIsStored) {
    for (const auto& [arguments, cause] : {std::pair{"--method PUT", "need the URL of a service"},
                                           {"--rate 5,5", "twice"},
                                           {"--preset study-z", "there is no preset"},
                                           {"--server-cores 1024", "the server's cores"},
                                           {"missing.json", "missing.json"}}) {
        const Finished run = load(arguments);
        EXPECT_EQ(run.status, 2) << arguments;
        EXPECT_THAT(run.err, HasSubstr(cause));
    }
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "runs.db"));
}

}  // namespace
}  // namespace jsongauge::test

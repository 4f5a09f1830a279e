// A traffic mix, a live heap, limits and `serve`, through the real executable.

#include <atomic>
#include <set>

#include "tests/app/command_line.h"
#include "tests/support/mock_server.h"
#include "tests/support/recorded_traffic.h"

namespace jsongauge::test {
namespace {

using testing::HasSubstr;

class Production : public WithTools {
protected:
    Production() { folder.write("shop.har", RecordedTraffic(recordedHost_.url("")).addShop().text()); }
    void TearDown() override { EXPECT_EQ(sentToRecordedHost_, 0); }

    Finished loadBriefly(const std::string& arguments) const {
        return run("JSONGAUGE_ENGINE_PATH='" JSONGAUGE_BROKEN_ENGINE_DIR
                   "' jsongauge load --json --db runs.db --rounds 1 --warmup 0.02 --duration 0.3 --connections=4 " +
                   arguments);
    }

private:
    std::atomic<int> sentToRecordedHost_ = 0;
    MockServer recordedHost_{[this](const auto&) {
        ++sentToRecordedHost_;
        return MockServer::reply(200, "{}");
    }};
};

class ProductionInGo : public Production {
    void SetUp() override {
        if (lacksGo()) {
            GTEST_SKIP() << "the Go engines were not built";
        }
    }
};

TEST_F(ProductionInGo, EachStackServesTheRoutesOfAHarFileByTheirWeights) {
    const Finished done =
        loadBriefly("shop.har --mix --engine goccy,nlohmann --io buffer,stream --weight 'PUT /events=21' --rate 4000");
    ASSERT_EQ(done.status, 0) << done.err;
    const Json results = done.json()["results"];
    ASSERT_EQ(results.size(), 4);
    for (const Json& result : results) {
        EXPECT_EQ(result["verdict"], "exact") << result["reason"];
        EXPECT_EQ(result["errors"], 0);
        EXPECT_EQ(result["model"], result["engine"] == "goccy" ? "typed" : "generic");
        ASSERT_EQ(result["routes"].size(), 5);
        EXPECT_NEAR(result["routes"]["GET /orders/{id}"]["share"], 0.2, 0.01);
        EXPECT_NEAR(result["routes"]["PUT /events"]["share"], 0.525, 0.01);
        EXPECT_TRUE(result["routes"]["POST /orders"].contains("latency_ns"));
    }
    EXPECT_THAT(run("jsongauge show last --db runs.db").out, HasSubstr("GET /users/{id}"));
}

TEST_F(Production, NoSecretOfAHarFileIsStoredOrExportedAndItsRunCanBeHadAgain) {
    ASSERT_EQ(loadBriefly("shop.har --mix --engine nlohmann").status, 0);
    const Finished again = run(R"(export db=--db=runs.db
        jsongauge export last $db -o plan.js; jsongauge export last $db -o whole.json --with-corpora
        jsongauge repeat last $db --save-plan plan.json; jsongauge run --plan plan.json $db
        jsongauge continue last $db
        ! grep -l SECRET runs.db* plan.js plan.json whole.json || exit 9
        rm shop.har; jsongauge import whole.json $db; jsongauge repeat last $db --json >again.json)");
    ASSERT_EQ(again.status, 0) << again.err << again.out;
    EXPECT_EQ(Json::parse(contentOf(folder.path() / "again.json"))["results"][0]["routes"].size(), 5);
}

TEST_F(ProductionInGo, AReplyOrABodyThatChangesIsFoundInAnyTurnOfARoute) {
    folder.write("ids.ndjson", "{\"id\":1}\n{\"id\":2}\n{\"id\":9007199254740993}\n");
    for (const std::string op : {"encode", "decode"}) {
        const Json generic =
            loadBriefly("ids.ndjson --mix --engine goccy --model generic --op " + op).json()["results"][0];
        EXPECT_EQ(generic["verdict"], "lossy");
        EXPECT_THAT(generic["reason"].get<std::string>(),
                    HasSubstr(op == "encode" ? "a reply to GET /ids.ndjson" : "a request to POST /ids.ndjson"));
    }
    EXPECT_EQ(loadBriefly("ids.ndjson --mix --engine goccy").json()["results"][0]["verdict"], "exact");
}

TEST_F(ProductionInGo, EachRouteCanHaveATypeOfTheUsers) {
    folder.write("shop/go.mod", "module shop\n\ngo 1.21\n");
    folder.write("shop/types.go",
                 "package shop\ntype A struct{ ID int `json:\"id\"` }\ntype B struct{ Name string `json:\"name\"` }\n");
    folder.write("a.json", R"({"id":1,"more":2})");
    folder.write("b.json", R"([{"name":"x"}])");
    const Finished done = loadBriefly(
        "a.json b.json --mix --engine go1.26-json --go-module shop --go-type a.json=A --go-type b.json=B --weight "
        "a.json:decode=0");
    ASSERT_EQ(done.status, 0) << done.err;
    const Json result = done.json()["results"][0];
    EXPECT_EQ(result["verdict"], "exact") << result["reason"];
    EXPECT_EQ(result["routes"].size(), 3);
    EXPECT_NEAR(result["bytes_per_response"], (8.0 + 14) / 3, 0.5);
}

TEST_F(Production, TheUsersServiceGetsTheRecordedPathsAndWritesOnlyWithTheirWord) {
    std::set<std::string> seen;
    const MockServer service([&](const MockServer::Request& request) {
        seen.insert(request.method + ' ' + request.target + request.authorization + request.body);
        return MockServer::reply(200, R"({"error":"log in"})");
    });
    const std::string mix = "shop.har --mix --url " + service.url("/base/");
    const Finished refused = loadBriefly(mix);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("(POST /orders, PUT /events); allow that with --allow-writes"));
    EXPECT_THAT(seen, testing::IsEmpty());

    const Json result = loadBriefly(mix + " --op encode").json()["results"][0];
    EXPECT_THAT(result["reason"].get<std::string>(), HasSubstr("has few of the members that were recorded"));
    EXPECT_THAT(seen, testing::Each(testing::StartsWith("GET /base/")));
    EXPECT_THAT(seen, testing::IsSupersetOf({"GET /base/orders/107?view=SECRET-VIEW", "GET /base/users/cy"}));
    ASSERT_EQ(loadBriefly(mix + " --allow-writes").status, 0);
    EXPECT_THAT(seen, testing::Contains("PUT /base/events[1,2,3]"));
    EXPECT_EQ(run("jsongauge repeat last --db runs.db").status, 2);
    EXPECT_EQ(run("grep -c SECRET runs.db").out, "0\n");
}

TEST_F(Production, AQuestionDecodesWhatARouteIsSentAndEncodesItsReplies) {
    const Finished done = run(
        "jsongauge choose shop.har --engine nlohmann,boost-json --model generic --budget 1 --service-rate 1000 --json");
    ASSERT_EQ(done.status, 0) << done.err;
    const Json report = done.json();
    std::set<std::string> groups;
    for (const Json& result : report["results"]) {
        groups.insert(result["group"]);
    }
    EXPECT_THAT(groups, testing::UnorderedElementsAre("GET /orders/{id} · encode", "GET /orders · encode",
                                                      "POST /orders · encode", "POST /orders request · decode",
                                                      "GET /users/{id} · encode", "PUT /events request · decode"));
    EXPECT_GT(report["worth"]["cores_today"], 0);
    EXPECT_THAT(run("jsongauge choose shop.har --weight shop.har=2").err, HasSubstr("or the routes: GET /orders, "));
    EXPECT_THAT(run("jsongauge show last --service-profile shop.har").err, HasSubstr("shop.har: "));
}

TEST_F(ProductionInGo, ALiveHeapMakesCollectionsRarerAndIsHeldByAServerToo) {
    const auto collectionsOf = [&](const std::string& heap) {
        const Json report =
            run("jsongauge run sample:notes --op decode --engine go1.26-json,nlohmann --budget 0.1 --json --heap " +
                heap)
                .json();
        EXPECT_EQ(report["results"][0].contains("heap_bytes"), heap != "0");
        EXPECT_FALSE(report["results"][1].contains("heap_bytes"));
        return report["results"][0]["gc_cycles_per_op"].get<double>();
    };
    EXPECT_LT(collectionsOf("40MB"), collectionsOf("0") / 4);
    const Finished served =
        run(R"(jsongauge serve notes-read --engine goccy --heap 100MB --listen :0 --duration 60 >said & server=$!
        until [[ -s said ]]; do kill -0 $server; sleep 0.1; done
        cat $(sed 's|[0-9]\+|/proc/&/status|g' /proc/$server/task/*/children) | awk '/^VmRSS/ { print $2 }'; kill $server; wait $server)");
    ASSERT_EQ(served.status, 0) << served.err;
    EXPECT_GT(std::stoi(served.out), 100'000);
    EXPECT_THAT(run("jsongauge run sample:notes --heap 65GB").err, HasSubstr("at most 64GB"));
}

TEST_F(Production, LimitsAreGates) {
    const Finished slow = loadBriefly("--engine nlohmann --io buffer --max-p99 0.001");
    EXPECT_EQ(slow.status, 1);
    EXPECT_EQ(slow.json()["limits"]["failures"][0]["cause"], "p99");
    EXPECT_EQ(loadBriefly("--engine nlohmann --io buffer --max-p99 60000 --max-errors 0").status, 0);
    int requests = 0;
    const MockServer leaky([&](const auto&) { return MockServer::reply(++requests % 10 == 0 ? 500 : 200, "[]"); });
    EXPECT_EQ(loadBriefly("--max-errors 5 --url " + leaky.url()).json()["limits"]["failures"][0]["cause"], "errors");
    EXPECT_EQ(loadBriefly("--max-errors 20 --url " + leaky.url()).status, 0);
}

TEST_F(Production, ASweepFindsItsOwnRates) {
    const Finished done = loadBriefly("notes-write --engine nlohmann --io buffer --rate auto --max-p99 4000");
    ASSERT_EQ(done.status, 0) << done.err;
    const Json report = done.json();
    EXPECT_EQ(report["results"].size(), 5);
    EXPECT_EQ(report["sweeps"][0]["p99_limit_ms"], 4000);
    EXPECT_EQ(run("jsongauge repeat last --db runs.db --save-plan p.json >&2; grep -c 'rate' p.json").out, "1\n");
}

TEST_F(ProductionInGo, AServerAloneAnswersTheRecordedRequestsOnLoopback) {
    for (const std::string engine : {"goccy", "simdjson"}) {
        const Finished done = run("jsongauge serve shop.har --mix --listen :0 --duration 120 --json --engine " +
                                  engine + R"sh( >said & server=$!
            until [[ -s said ]]; do kill -0 $server; sleep 0.1; done; url=$(jq -r .url said); rm said
            jsongauge serve notes-read --engine goccy --listen "${url#http://}" || echo "status $?" >&2
            jsongauge load shop.har --mix --url "$url" --allow-writes --rounds 1 --duration 0.1 --json
            kill -INT $server; wait $server)sh");
        ASSERT_EQ(done.status, 0) << done.err;
        EXPECT_THAT(done.err, testing::AllOf(HasSubstr("address already in use"), HasSubstr("status 2")));
        const Json result = done.json()["results"][0];
        EXPECT_THAT(result["url"].get<std::string>(), testing::StartsWith("http://127.0.0.1:"));
        EXPECT_EQ(result["verdict"], "exact") << result["reason"];
        EXPECT_EQ(result["errors"], 0);
    }
    EXPECT_THAT(run("jsongauge serve notes-read --engine goccy --listen shop.example:80").err,
                HasSubstr("numeric address"));
}

}  // namespace
}  // namespace jsongauge::test

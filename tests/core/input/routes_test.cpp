#include "core/input/routes.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/input/load.h"
#include "core/input/resource.h"
#include "core/input/scale.h"
#include "core/model/error.h"
#include "core/model/json/values.h"
#include "tests/support/files.h"
#include "tests/support/recorded_traffic.h"
#include "tests/support/remarks.h"

namespace jsongauge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Corpus> routesIn(const test::RecordedTraffic& traffic) {
    return byRoute({corpusFromBytes("shop.har", traffic.text())});
}

std::vector<std::string> summariesOf(const std::vector<Corpus>& routes) {
    std::vector<std::string> all;
    std::ranges::transform(routes, std::back_inserter(all), [](const Corpus& each) {
        return fmt::format("{}: {} x{}", each.info.name, nameOf(each.info.route->op), each.info.route->requests);
    });
    return all;
}

TEST(Routes, GroupByMethodAndPatternWithTheirBodiesApartFromTheirReplies) {
    const std::vector<Corpus> routes = routesIn(test::RecordedTraffic()
                                                    .addShop()
                                                    .add("GET", "/orders/9", R"({"error":1})", "", 404)
                                                    .add("DELETE", "/orders/9", ""));
    EXPECT_THAT(summariesOf(routes),
                ElementsAre("GET /orders/{id}: encode x8", "GET /orders: encode x4", "POST /orders request: decode x4",
                            "POST /orders: encode x4", "GET /users/{id}: encode x3", "PUT /events request: decode x1"));
    EXPECT_THAT(test::noticeTextsOf(routes[0].info),
                ElementsAre(HasSubstr("2 of the 22 requests in shop.har are left out")));
    EXPECT_EQ(routes[2].document(3), R"({"skus":["a","b"],"count":3})");
    EXPECT_EQ(routes[0].exchanges->at(1).resource, "/orders/101?view=SECRET-VIEW");
    for (const Corpus& route : routes) {
        EXPECT_THAT(toText(toJson(route.info)), testing::Not(testing::ContainsRegex("SECRET|shop.example|ada")));
    }
}

TEST(Routes, OnlyWhatLooksLikeAnIdIsOne) {
    for (const auto& [path, pattern] : std::initializer_list<std::pair<const char*, const char*>>{
             {"/api/v2/oauth2/order-history", "api/v2/oauth2/order-history"},
             {"/v1beta1/orders/7/lines/ord_91x?a=1", "v1beta1/orders/{id}/lines/{id}"},
             {"/files/3f2b8c1e-aaaa-4bbb-8ccc-abcdefabcdef/", "files/{id}"},
             {"/reset/eyJhbGciOiJIUzIxNiJX", "reset/{id}"},
             {"/users/ada@shop.example", "users/{id}"},
             {"/invite/xKqPz7wLmRt/v9XkP2q7a/getUserById/a.b.example", "invite/{id}/{id}/getUserById/{id}"},
             {"/a/../b", "a/b"}}) {
        EXPECT_EQ(fmt::format("{}", fmt::join(patternOf(path), "/")), pattern);
    }
    test::RecordedTraffic sameEnvelope;
    for (const std::string kind : {"orders", "users", "products"}) {
        sameEnvelope.add("GET", "/api/" + kind, R"({"data":[],"next":null})");
    }
    EXPECT_EQ(routesIn(sameEnvelope).size(), 3);
}

TEST(Routes, ARecordedUrlCannotBreakOutOfARequestLine) {
    EXPECT_EQ(resourceOf("https://u:p@h:1//a b;jsessionid=1/é%zz?f[x]=1&api_key=2&q=%41\r\nHost: x#frag"),
              "/a%20b/%C3%A9%25zz?f%5Bx%5D=1&q=%41%0D%0AHost:%20x");
    EXPECT_EQ(resourceOf("HTTP://h?keyword=a&jwt=b&author=c&X-Amz-Signature=d"), "/?keyword=a&author=c");
    EXPECT_EQ(pathWithoutTokens("/orders/17/reset/eyJhbGciOiJIUzIxNiJX/?a=b"), "/orders/17/reset/0/");
    EXPECT_EQ(resourceOf("data:application/json,1"), "");
    EXPECT_FALSE(routesIn(test::RecordedTraffic().add("GET /x HTTP/1.1\r\n", "/", "[1]")).at(0).info.route);
}

TEST(Routes, RequestsAloneAreEnoughAndOnlyThoseThatWereServedCount) {
    test::RecordedTraffic traffic;
    for (const int status : {204, 0, -1, 307, 500}) {
        traffic.add("POST", "/events", "", "[1]", status);
    }
    EXPECT_THAT(summariesOf(routesIn(traffic)), ElementsAre("POST /events request: decode x1"));
    EXPECT_EQ(siteOf("https://api.eu.shop.example:8443/a.b"), "shop.example");
}

TEST(Routes, TheRarestAreFoldedWithANotice) {
    test::RecordedTraffic traffic;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        for (int times = 0; times < (letter <= 'j' ? 2 : 1); ++times) {
            traffic.add(letter == 'z' ? "PUT" : "GET", std::string("/") + letter, "[1] [2]", letter == 'z' ? "{}" : "");
        }
    }
    const std::vector<Corpus> routes = routesIn(traffic);
    const std::vector<std::string> summaries = summariesOf(routes);
    ASSERT_EQ(routes.size(), mostRoutes + 1);
    EXPECT_THAT(std::span(summaries).last(4),
                ElementsAre("GET /j: encode x2", "other routes: encode x15",
                            "other routes with a body request: decode x1", "other routes with a body: encode x1"));
    EXPECT_THAT(test::noticeTextsOf(routes.back().info), ElementsAre(HasSubstr("The 16 rarest of the 26 routes")));
    EXPECT_EQ(routes[0].document(1), "[[1],[2]]");
}

TEST(Routes, EachIsFoundAgainAtAnySizeUntilItsFileChanges) {
    const test::TempDir folder;
    const std::filesystem::path file = folder.write("shop.har", test::RecordedTraffic().addShop().text());
    const std::vector<Corpus> routes = byRoute({loadCorpus(file)});
    for (const Corpus& route : {routes[2], routes[3], scaleCorpus(routes[0], 5000)}) {
        EXPECT_EQ(reloadCorpus(route.info).info, route.info);
    }
    folder.write("shop.har", test::RecordedTraffic().add("GET", "/a", "1").text());
    EXPECT_THAT([&] { reloadCorpus(routes[1].info); },
                testing::ThrowsMessage<InputError>(HasSubstr("shop.har: it no longer has the route GET /orders")));
}

}  // namespace
}  // namespace jsongauge

#include "core/input/routes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "core/input/load.h"
#include "core/input/resource.h"
#include "core/input/walk.h"

namespace jsongauge {
namespace {

/// The method, and then the segments of the path.
using RouteKey = std::vector<std::string>;
using Recorded = std::vector<const Exchange*>;

struct RecordedRoute {
    RouteInfo info;
    Recorded exchanges;
};

/// The keys near the top of an exchange's JSON, which tell one kind of resource from another.
std::set<std::string> formOf(const Exchange& exchange, const std::stop_token& stop) {
    struct Keys final : IgnoringVisitor {
        void beginObject() override { ++depth; }
        void endObject() override { --depth; }
        void key(std::string_view text) override {
            if (depth <= 2) {
                found.emplace(text);
            }
        }
        int depth = 0;
        std::set<std::string> found;
    } keys;
    walkDocuments(exchange.body, keys, stop);
    walkDocuments(exchange.reply, keys, stop);
    return keys.found;
}

/// /users/ada and /users/bob have no id by their looks. They are one route when several such paths follow
/// a plural and carry the same keys.
void joinSiblings(std::map<RouteKey, Recorded>& routes, const std::stop_token& stop) {
    constexpr std::size_t leastSiblings = 3;
    constexpr std::size_t deepestPlace = 8;
    for (std::size_t place = 2; place <= deepestPlace; ++place) {
        std::map<std::pair<RouteKey, std::set<std::string>>, std::vector<RouteKey>> families;
        for (const auto& [key, exchanges] : routes) {
            if (key.size() > place && key[place - 1].ends_with('s')) {
                RouteKey pattern = key;
                pattern[place] = anySegment;
                families[{pattern, formOf(*exchanges.front(), stop)}].push_back(key);
            }
        }
        for (const auto& [family, members] : families) {
            const auto& [pattern, form] = family;
            for (const RouteKey& key : members) {
                if (!form.empty() && key != pattern &&
                    (members.size() >= leastSiblings || std::ranges::count(members, pattern) > 0)) {
                    std::ranges::copy(routes.extract(key).mapped(), std::back_inserter(routes[pattern]));
                }
            }
        }
    }
}

bool hasBody(const RecordedRoute& route) {
    return std::ranges::any_of(route.exchanges, [](const Exchange* each) { return !each->body.empty(); });
}

/// Those that are sent a body stay apart from those that are not. Returns how many it folded.
std::size_t foldRarest(std::vector<RecordedRoute>& routes) {
    if (routes.size() <= mostRoutes) {
        return 0;
    }
    std::array<RecordedRoute, 2> others{
        {{{.name = "other routes", .method = "GET", .path = "/other-routes"}},
         {{.name = "other routes with a body", .method = "POST", .path = "/other-routes"}}}};
    const std::size_t folded = routes.size() - (mostRoutes - others.size());
    for (; routes.size() > mostRoutes - others.size(); routes.pop_back()) {
        std::ranges::copy(routes.back().exchanges,
                          std::back_inserter(others[hasBody(routes.back()) ? 1 : 0].exchanges));
    }
    std::ranges::copy_if(others, std::back_inserter(routes),
                         [](const RecordedRoute& each) { return !each.exchanges.empty(); });
    return folded;
}

std::vector<RecordedRoute> groupExchanges(const std::vector<Exchange>& exchanges, const std::stop_token& stop) {
    std::map<RouteKey, Recorded> byKey;
    for (const Exchange& each : exchanges) {
        if (!each.resource.empty() && !each.failed && !(each.body.empty() && each.reply.empty())) {
            RouteKey key = patternOf(each.resource);
            key.insert(key.begin(), each.method);
            byKey[key].push_back(&each);
        }
    }
    joinSiblings(byKey, stop);
    std::vector<RecordedRoute> routes;
    for (auto& [key, members] : byKey) {
        const std::string path = fmt::format("/{}", fmt::join(key.begin() + 1, key.end(), "/"));
        routes.push_back({{.name = key.front() + ' ' + path, .method = key.front(), .path = path}, std::move(members)});
    }
    std::ranges::stable_sort(routes, std::greater(), [](const RecordedRoute& each) { return each.exchanges.size(); });
    return routes;
}

void addHalf(std::vector<Corpus>& corpora, const Corpus& archive, const RecordedRoute& route, Op op,
             const std::stop_token& stop) {
    const std::string name = route.info.name + (op == Op::Decode ? " request" : "");
    std::string text;
    std::vector<Exchange> requests;
    for (const Exchange* each : route.exchanges) {
        if (const std::string& body = op == Op::Decode ? each->body : each->reply; !body.empty()) {
            text += asOneDocument(corpusFromCopy(name, body, stop)) + '\n';
            requests.push_back({.method = each->method, .resource = each->resource});
        }
    }
    if (requests.empty()) {
        return;
    }
    Corpus& corpus = corpora.emplace_back(corpusFromCopy(name, std::move(text), stop));
    corpus.info.source = archive.info.source;
    corpus.info.route = route.info;
    corpus.info.route->op = op;
    corpus.info.route->requests = route.exchanges.size();
    corpus.exchanges = std::make_shared<const std::vector<Exchange>>(std::move(requests));
}

std::vector<Corpus> routesOf(const Corpus& archive, const std::stop_token& stop) {
    std::vector<RecordedRoute> routes = groupExchanges(*archive.exchanges, stop);
    const std::size_t found = routes.size();
    const std::size_t folded = foldRarest(routes);
    std::vector<Corpus> corpora;
    std::size_t requests = 0;
    std::set<std::string> sites;
    for (const RecordedRoute& route : routes) {
        requests += route.exchanges.size();
        std::ranges::transform(route.exchanges, std::inserter(sites, sites.end()), &Exchange::site);
        addHalf(corpora, archive, route, Op::Decode, stop);
        addHalf(corpora, archive, route, Op::Encode, stop);
    }
    if (corpora.empty()) {
        return {archive};
    }
    std::vector<Remark>& notices = corpora.front().info.notices;
    if (requests < archive.exchanges->size()) {
        notices.emplace_back(fmt::format(
            "{} of the {} requests in {} are left out, since they failed, were cached or have no valid JSON.",
            archive.exchanges->size() - requests, archive.exchanges->size(), archive.info.name));
    }
    if (sites.size() > 1) {
        notices.emplace_back(
            fmt::format("The routes in {} belong to {} sites; give those that are not yours the weight 0.",
                        archive.info.name, sites.size()));
    }
    if (folded > 0) {
        corpora.back().info.notices.emplace_back(
            fmt::format("The {} rarest of the {} routes in {} are folded together.", folded, found, archive.info.name));
    }
    return corpora;
}

}  // namespace

std::vector<Corpus> byRoute(std::vector<Corpus> corpora, const std::stop_token& stop) {
    for (Corpus& corpus : std::exchange(corpora, {})) {
        if (corpus.exchanges && !corpus.info.route) {
            std::ranges::move(routesOf(corpus, stop), std::back_inserter(corpora));
        } else {
            corpora.push_back(std::move(corpus));
        }
    }
    return corpora;
}

std::string asOneDocument(const Corpus& corpus) {
    if (corpus.info.documents == 1) {
        return *corpus.text;
    }
    std::string array;
    for (std::size_t index = 0; index < corpus.info.documents; ++index) {
        array.append(index == 0 ? "[" : ",").append(corpus.document(index));
    }
    return array + "]";
}

}  // namespace jsongauge

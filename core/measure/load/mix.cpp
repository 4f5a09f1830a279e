#include "core/measure/load/mix.h"

#include <boost/algorithm/string/replace.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <span>

#include "core/input/load.h"
#include "core/input/resource.h"
#include "core/measure/lineup.h"
#include "core/model/error.h"

namespace jsongauge {
namespace {

/// Of all the files together: as many as a folder is taken apart into, each served and posted.
constexpr std::size_t mostRoutesInMix = 2 * manyFiles;

MixHalf halfOf(const Corpus& corpus) {
    MixHalf half{.whole = corpus};
    const std::size_t count = std::min<std::size_t>(corpus.info.documents, mostTurns);
    for (std::size_t turn = 0; turn < count; ++turn) {
        half.chosen.push_back(turn * corpus.info.documents / count);
    }
    return half;
}

void addToMix(Mix& mix, const Corpus& corpus, Op op, double weight) {
    const std::optional<RouteInfo>& recorded = corpus.info.route;
    auto route = std::ranges::find_if(mix, [&](const MixRoute& each) {
        const std::optional<RouteInfo>& other = (each.body ? each.body : each.reply)->whole.info.route;
        // Not by their source, since an imported run has a file for each.
        return recorded && other && other->name == recorded->name && other->requests == recorded->requests &&
               !(op == Op::Decode ? each.body : each.reply);
    });
    if (route == mix.end()) {
        const std::string method = op == Op::Decode ? "POST" : "GET";
        const std::string path = '/' + boost::urls::encode(corpus.info.name, boost::urls::unreserved_chars);
        route = mix.insert(route, recorded ? MixRoute{recorded->name, recorded->method, recorded->path}
                                           : MixRoute{method + " /" + corpus.info.name, method, path});
    }
    // A weight for either half is one for the whole request.
    const bool isUsual = weight == weightOf({}, corpus.info, op);
    route->share = isUsual && (route->body || route->reply) ? route->share : weight;
    (op == Op::Decode ? route->body : route->reply) = halfOf(corpus);
}

/// What the rarest are sent becomes one route, and the replies of those that are sent nothing another.
void foldRarestRoutes(Mix& mix, std::vector<std::string>& notices) {
    const auto rarest = mix.begin() + mostRoutesInMix - 2;
    notices.push_back(
        fmt::format("The {} rarest of the {} routes are folded together.", mix.end() - rarest, mix.size()));
    std::map<Op, std::pair<std::string, double>> folded;
    for (const MixRoute& route : std::span(rarest, mix.end())) {
        auto& [text, share] = folded[route.body ? Op::Decode : Op::Encode];
        text.append((route.body ? route.body : route.reply)->payload(0)).push_back('\n');
        share += route.share;
    }
    mix.erase(rarest, mix.end());
    for (auto& [op, others] : folded) {
        addToMix(mix, corpusFromCopy("other-files", std::move(others.first)), op, others.second);
    }
}

/// Two HAR files may have the same route, each with a type of its own.
void tellApart(Mix& mix) {
    std::map<std::string, int> uses;
    for (MixRoute& route : mix) {
        if (const int use = ++uses[route.method + route.path]; use > 1) {
            route.name += fmt::format(" ({})", use);
            route.path.insert(0, fmt::format("/again-{}", use));
        }
    }
}

}  // namespace

std::optional<std::string> MixRoute::recordedReply(std::size_t turn) const {
    const auto isWhole = [](const MixHalf& half) {
        return half.whole.info.documents == half.whole.info.route->requests;
    };
    const bool pairsUp = reply && reply->whole.info.route && (!body || (isWhole(*body) && isWhole(*reply)));
    return pairsUp ? std::optional<std::string>(reply->payload(turn)) : std::nullopt;
}

Exchange MixRoute::request(std::size_t turn, bool asRecorded) const {
    const MixHalf& half = body ? *body : *reply;
    const std::string anyId = boost::replace_all_copy(path, anySegment, "0");
    if (!asRecorded) {
        return {.method = method, .resource = fmt::format("{}?turn={}", anyId, turn)};
    }
    return half.whole.info.route && half.whole.exchanges
               ? (*half.whole.exchanges)[half.chosen[turn % half.chosen.size()]]
               : Exchange{.method = method, .resource = anyId};
}

Mix mixOf(const LoadPlan& plan, const std::vector<Corpus>& corpora, std::vector<std::string>& notices) {
    checkWeights(plan.weights, corpora);
    Mix mix;
    for (const Corpus& corpus : corpora) {
        for (const Op op : {Op::Encode, Op::Decode}) {
            if (!corpus.info.route || corpus.info.route->op == op) {
                addToMix(mix, corpus, op, weightOf(plan.weights, corpus.info, op));
            }
        }
    }
    std::erase_if(mix, [&](const MixRoute& each) {
        return each.share == 0 || std::ranges::count(plan.ops, each.body ? Op::Decode : Op::Encode) == 0;
    });
    if (mix.empty()) {
        throw InputError(
            plan.ops.size() > 1
                ? "the mix has no route with a weight above zero"
                : "no route is left: --op decode keeps those that are sent a body, and --op encode the others");
    }
    std::ranges::stable_sort(mix, std::greater(), &MixRoute::share);
    if (mix.size() > mostRoutesInMix) {
        foldRarestRoutes(mix, notices);
    }
    tellApart(mix);
    const double total = std::transform_reduce(mix.begin(), mix.end(), 0.0, std::plus(), std::mem_fn(&MixRoute::share));
    for (MixRoute& route : mix) {
        route.share /= total;
    }
    if (std::ranges::any_of(corpora, [](const Corpus& each) { return each.info.documents > mostTurns; })) {
        notices.push_back(fmt::format("Where a route has over {0} payloads, {0} of them take turns.", mostTurns));
    }
    std::ranges::stable_sort(mix, {}, [](const MixRoute& each) { return std::ranges::count(each.path, '{'); });
    return mix;
}

Scenario scenarioOf(const Mix& mix, const Target& target, const ServicePlan& service) {
    std::string base = target.resource.substr(0, target.resource.find('?'));
    const std::string query = target.resource.substr(std::min(base.size() + 1, target.resource.size()));
    base.resize(base.find_last_not_of('/') + 1);
    Scenario scenario;
    for (const MixRoute& each : mix) {
        Route& route = scenario.emplace_back(Route{.name = each.name, .share = each.share});
        route.status = !service.urls.empty() ? 0 : each.reply ? 200 : 204;
        for (std::size_t turn = 0; turn < each.turns(); ++turn) {
            const Exchange request = each.request(turn, !service.urls.empty());
            Target whole = target;
            whole.resource = base + request.resource;
            whole.resource +=
                query.empty() ? "" : (request.resource.find('?') == std::string::npos ? '?' : '&') + query;
            Route one =
                repeatRequest(whole, {request.method, service.headers, each.body ? each.body->payload(turn) : ""})
                    .front();
            route.turns.push_back(std::move(one.request));
            route.closes = one.closes;
        }
    }
    return scenario;
}

std::vector<std::string> writingRoutes(const Mix& mix) {
    const std::set<std::string> reading{"GET", "HEAD", "OPTIONS"};
    std::vector<std::string> names;
    for (const MixRoute& route : mix) {
        for (std::size_t turn = 0; turn < route.turns(); ++turn) {
            if (!reading.contains(route.request(turn, true).method)) {
                names.push_back(route.name);
                break;
            }
        }
    }
    return names;
}

}  // namespace jsongauge

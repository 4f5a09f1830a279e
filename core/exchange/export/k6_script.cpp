#include <fmt/core.h>

#include "core/exchange/export/writers.h"
#include "core/input/resource.h"
#include "core/input/routes.h"
#include "core/measure/load/setup.h"
#include "core/model/json/values.h"

namespace jsongauge {
namespace {

constexpr const char* scriptText =
#include "resources/k6/script.js.inc"
    ;

/// Our rounds are too short for k6, whose start and end are not cut off.
constexpr double leastScriptSeconds = 30;

class ScriptPlan {
public:
    explicit ScriptPlan(const Document& document)
        : run_(*document.run),
          plan_(std::get<LoadPlan>(run_.plan)),
          corpora_(document.corpora),
          isService_(!run_.arrangement.urls.empty()) {}

    Json json() const {
        const Cell& cell = run_.cells.at(0).cell;
        const std::string url =
            isService_ ? run_.arrangement.urls.front() : fmt::format("http://127.0.0.1:{}", usualServePort);
        return {{"baseUrl", url.find(maskedValue) == std::string::npos ? url : ""},
                {"isService", isService_},
                {"headerNames", run_.arrangement.headerNames},
                {"needsBody", run_.arrangement.bodyBytes > 0},
                {"vus", cell.number(parameter::connections).value_or(1)},
                {"rate", cell.number(parameter::rate).value_or(0)},
                {"seconds", std::max(plan_.durationSeconds.value_or(0), leastScriptSeconds)},
                {"timeoutSeconds", cell.number(parameter::timeout).value_or(5)},
                {"parts", parts()}};
    }

private:
    /// A service's replies, and those of the user's own types, need not be the payloads.
    Json turnOf(const Exchange& exchange) const {
        Json turn{{"method", exchange.method}, {"path", exchange.resource}};
        if (!exchange.body.empty()) {
            turn["body"] = exchange.body;
        }
        if (!exchange.reply.empty()) {
            turn["reply"] = isService_ || !plan_.goType.name.empty() ? Json() : Json(exchange.reply);
        }
        return turn;
    }

    Json routeOf(const std::string& name, double share, unsigned status, const Json& turns) const {
        return {{"name", name}, {"share", share}, {"status", isService_ ? 0 : status}, {"turns", turns}};
    }

    Json partOf(Exchange exchange, unsigned status) const {
        const std::string name = exchange.method + ' ' + exchange.resource;
        exchange.resource = isService_ ? "" : exchange.resource;
        return Json::array({routeOf(name, 1, status, Json::array({turnOf(exchange)}))});
    }

    Json mixPart() const {
        std::vector<std::string> unused;
        Json routes = Json::array();
        for (const MixRoute& route : mixOf(plan_, corpora_, unused)) {
            Json turns = Json::array();
            for (std::size_t turn = 0; turn < route.turns(); ++turn) {
                Exchange exchange = route.request(turn, isService_);
                exchange.resource = isService_ ? pathWithoutTokens(exchange.resource) : exchange.resource;
                exchange.body = route.body ? route.body->payload(turn) : "";
                exchange.reply = route.reply ? route.reply->payload(turn) : "";
                turns.push_back(turnOf(exchange));
            }
            routes.push_back(routeOf(route.name, route.share, route.reply ? 200 : 204, turns));
        }
        return routes;
    }

    /// One for each kind of traffic that the run measured by itself.
    Json parts() const {
        Json all;
        for (const auto& [cell, evidence] : run_.cells) {
            const Workload workload = named<Workload>("a workload", cell[parameter::workload]);
            const std::string name = cell[workload == Workload::Corpus ? parameter::op : parameter::workload];
            if (all.contains(name)) {
                continue;
            }
            if (workload == Workload::Mix) {
                all[name] = mixPart();
            } else if (workload == Workload::Request) {
                const std::string& method = run_.arrangement.method;
                all[name] = partOf({!method.empty()                  ? method
                                    : run_.arrangement.bodyBytes > 0 ? "POST"
                                                                     : "GET",
                                    "request"},
                                   0);
            } else if (workload == Workload::NotesWrite) {
                const std::string note = noteToPost(corpora_.at(0));
                (all[name] = partOf({"POST", "/notes", note, note}, 201))[0]["deleteAs"] = "DELETE /notes/{id}";
            } else if (cell.is(Op::Decode)) {
                all[name] = partOf({"POST", "/corpus", asOneDocument(corpora_.at(0))}, 204);
            } else {
                all[name] = partOf(
                    {"GET", workload == Workload::Corpus ? "/corpus" : "/notes", "", asOneDocument(corpora_.at(0))},
                    200);
            }
        }
        return all;
    }

    const Run& run_;
    const LoadPlan& plan_;
    const std::vector<Corpus>& corpora_;
    bool isService_;
};

}  // namespace

std::string toK6Script(const Document& document) {
    constexpr std::string_view place = "PLAN_OF_THE_RUN";
    std::string script = scriptText;
    return script.replace(script.rfind(place), place.size(), toText(ScriptPlan(document).json(), 2));
}

}  // namespace jsongauge

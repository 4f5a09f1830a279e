#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/input/corpus.h"
#include "core/measure/generator/scenario.h"
#include "core/model/load_plan.h"

namespace jsongauge {

/// Of a route, spread over all that it has. A fresh server is checked on each before every round.
inline constexpr std::size_t mostTurns = 32;

/// What a route is sent, or what it replies.
struct MixHalf {
    /// Its type is that of all the documents.
    Corpus whole;
    /// The documents that take turns.
    std::vector<std::size_t> chosen;

    std::string_view payload(std::size_t turn) const { return whole.document(chosen[turn % chosen.size()]); }
};

struct MixRoute {
    std::string name;
    std::string method;
    /// Percent-encoded, with `anySegment` for an id.
    std::string path;
    double share = 0;
    /// It has one at least.
    std::optional<MixHalf> body;
    std::optional<MixHalf> reply;

    std::size_t turns() const { return std::max(body ? body->chosen.size() : 0, reply ? reply->chosen.size() : 0); }
    /// What that turn was answered with when it was recorded, where that is known.
    std::optional<std::string> recordedReply(std::size_t turn) const;
    /// The request of that turn: as it was recorded for the user's service, and made up for an engine.
    Exchange request(std::size_t turn, bool asRecorded) const;
};

/// A server takes the first route that fits a request, so those without an id come first.
using Mix = std::vector<MixRoute>;

/// A route of a HAR file keeps its method and path. Any other file is served by GET /NAME and posted to POST /NAME.
/// The corpora must have different names. Adds to `notices`, and throws InputError.
Mix mixOf(const LoadPlan& plan, const std::vector<Corpus>& corpora, std::vector<std::string>& notices);

/// Its requests, beneath the path of `target`.
Scenario scenarioOf(const Mix& mix, const Target& target, const ServicePlan& service);

/// The names of the routes that send anything but GET, HEAD and OPTIONS to the user's service.
std::vector<std::string> writingRoutes(const Mix& mix);

}  // namespace jsongauge

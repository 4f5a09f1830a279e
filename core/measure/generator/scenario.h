#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/measure/generator/target.h"

namespace jsongauge {

/// One kind of request.
struct Route {
    /// Such as "DELETE /notes/{id}". Metrics are kept by this, never by URL.
    std::string name;
    /// The request as it is sent. With an id, it is `request`, the id and `afterId`.
    std::string request;
    std::string afterId;
    /// The status of a good reply; 0 for any 2xx.
    unsigned status = 0;
    /// Whether the reply is an object whose `id` the next route needs.
    bool givesId = false;
    /// Whether it says "Connection: close", which a server need not repeat before it does so.
    bool closes = false;

    /// In a mix: its share of all requests, and the requests that take turns in place of `request`.
    double share = 0;
    std::vector<std::string> turns;

    const std::string& requestOf(std::size_t turn) const { return turns.empty() ? request : turns[turn]; }
    bool accepts(unsigned replyStatus) const { return status == 0 ? replyStatus / 100 == 2 : replyStatus == status; }
};

/// The routes that each connection takes in turn. After a bad reply it starts again from the first.
/// In a mix, each request instead goes to the route that is furthest behind its share.
using Scenario = std::vector<Route>;

inline bool isMix(const Scenario& scenario) {
    return !scenario.front().turns.empty();
}

/// One request of a scenario.
struct Turn {
    std::size_t route = 0;
    std::size_t turn = 0;

    auto operator<=>(const Turn&) const = default;
};

struct RequestSpec {
    std::string method = "GET";
    /// As "Name: value".
    std::vector<std::string> headers;
    std::string_view body;
    unsigned status = 0;
};

// These throw InputError for a method or header that HTTP does not allow.

/// The same request again and again.
Scenario repeatRequest(const Target& target, const RequestSpec& request);

/// Posts `note` to the collection at `target`, then deletes the id that came back.
Scenario createAndDelete(const Target& target, const std::vector<std::string>& headers, std::string_view note,
                         bool anySuccess);

/// The `id` of a JSON object, as a path segment.
std::optional<std::string> idOf(std::string_view json);

}  // namespace jsongauge

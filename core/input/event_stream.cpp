#include "core/input/event_stream.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/input/bodies.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

/// A line that starts with a colon is a comment.
bool startsWithField(std::string_view text) {
    constexpr std::array<std::string_view, 5> fields{"data:", "event:", "id:", "retry:", ":"};
    return std::ranges::any_of(fields, [&](std::string_view field) { return text.starts_with(field); });
}

/// A line of a stream ends with CR, LF or both.
std::string_view takeEventLine(std::string_view& text) {
    const std::string_view line(text.begin(),
                                std::ranges::find_if(text, [](char each) { return each == '\r' || each == '\n'; }));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

}  // namespace

std::optional<std::string> dataOfEventStream(std::string_view text, std::vector<Remark>& notices,
                                             const std::stop_token& stop) {
    if (!startsWithField(text.substr(std::min(text.find_first_not_of(jsonWhitespace), text.size())))) {
        return std::nullopt;
    }
    Bodies bodies;
    std::size_t events = 0;
    std::string data;
    for (std::size_t number = 1; !text.empty() || !data.empty(); ++number) {
        throwIfStopped(stop);
        const std::string_view line = takeEventLine(text);
        if (line.starts_with("data:")) {
            data.append(line.substr(line.starts_with("data: ") ? 6 : 5)).push_back('\n');
        } else if (line.find_first_not_of(jsonWhitespace) == std::string_view::npos) {
            events += data.empty() ? 0 : 1;
            if (opensAsJson(data) && !data.starts_with("[DONE]")) {
                data.pop_back();
                bodies.take(data, fmt::format("event {}", events), stop);
            }
            data.clear();
        } else if (!startsWithField(line) && line != "data") {
            // YAML can start as a stream does.
            if (bodies.taken == 0) {
                return std::nullopt;
            }
            throw Refusal("it is a stream of server-sent events, and this line is no field of one", Place{number});
        }
    }
    if (events == 0) {
        return std::nullopt;
    }
    if (bodies.taken == 0) {
        throw Refusal("it is a stream of server-sent events with no valid JSON object or array" +
                      (bodies.damaged > 0 ? "; " + bodies.firstDamage.text() : ""));
    }
    notices.emplace_back(
        fmt::format("It is a stream of server-sent events. The JSON data of {} of its {} events are the documents.",
                    bodies.taken, events));
    if (bodies.damaged > 0) {
        notices.push_back(bodies.firstDamage.within(
            fmt::format("Events that start as JSON and are not: {}, left out. The first is ", bodies.damaged), "."));
    }
    return std::move(bodies.text);
}

}  // namespace jsongauge

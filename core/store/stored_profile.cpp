#include "core/store/stored_profile.h"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <simdjson.h>

#include "core/model/json/values.h"

namespace jsongauge {

std::string storedTextOf(const Profile& profile) {
    fmt::memory_buffer text;
    const fmt::appender out(text);
    fmt::format_to(out, R"({{"period_ns":{},"operations":{},"functions":{},"stacks":[)", toText(Json(profile.periodNs)),
                   profile.operations, toText(Json(profile.functions)));
    for (const Stack& stack : profile.stacks) {
        fmt::format_to(out, FMT_COMPILE("{}[{},["), &stack == profile.stacks.data() ? "" : ",", stack.samples);
        for (std::size_t index = 0; index < stack.frames.size(); ++index) {
            if (index > 0) {
                text.push_back(',');
            }
            fmt::format_to(out, FMT_COMPILE("{}"), stack.frames[index]);
        }
        text.append(std::string_view("]]"));
    }
    text.append(std::string_view("]}"));
    return fmt::to_string(text);
}

std::optional<Profile> profileFromStoredText(const std::string& text) try {
    using simdjson::dom::array;
    simdjson::dom::parser parser;
    const simdjson::dom::element root = parser.parse(text);
    Profile profile{.periodNs = root["period_ns"].get_double(), .operations = root["operations"].get_int64()};
    for (const std::string_view name : array(root["functions"])) {
        profile.functions.emplace_back(name);
    }
    for (const array pair : array(root["stacks"])) {
        const array frames = pair.at(1);
        Stack& stack = profile.stacks.emplace_back(Stack{.samples = pair.at(0).get_int64()});
        stack.frames.reserve(frames.size());
        for (const std::uint64_t frame : frames) {
            if (frame >= profile.functions.size()) {
                return std::nullopt;
            }
            stack.frames.push_back(static_cast<std::uint32_t>(frame));
        }
    }
    return profile;
} catch (const simdjson::simdjson_error&) {
    return std::nullopt;
}

}  // namespace jsongauge

#include "core/model/json/fields.h"

namespace jsongauge {

std::string toText(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json jsonFromText(std::string_view text) {
    return Json::parse(text);
}

Json jsonOrNull(std::string_view text) {
    Json json = Json::parse(text, nullptr, false);
    return json.is_discarded() ? Json() : std::move(json);
}

std::string causeOf(const Json::exception& error) {
    const std::string message = error.what();
    return message.substr(message.find(' ') + 1);
}

}  // namespace jsongauge

#pragma once

#include <nlohmann/json.hpp>

#include "resources/engines/cpp/protocol/value_sink.h"

namespace jsongauge::codecs {

inline void visitNlohmannValue(const nlohmann::json& value, ValueSink& visitor) {
    using Json = nlohmann::json;
    switch (value.type()) {
        case Json::value_t::object:
            visitor.beginObject();
            for (const auto& [name, member] : value.get_ref<const Json::object_t&>()) {
                visitor.key(name);
                visitNlohmannValue(member, visitor);
            }
            return visitor.endObject();
        case Json::value_t::array:
            visitor.beginArray();
            for (const Json& element : value) {
                visitNlohmannValue(element, visitor);
            }
            return visitor.endArray();
        case Json::value_t::string:
            return visitor.string(value.get_ref<const std::string&>());
        case Json::value_t::number_integer:
            return visitor.integer(value.get<std::int64_t>());
        case Json::value_t::number_unsigned:
            return visitor.unsignedInteger(value.get<std::uint64_t>());
        case Json::value_t::number_float:
            return visitor.real(value.get<double>());
        case Json::value_t::boolean:
            return visitor.boolean(value.get<bool>());
        default:
            return visitor.null();
    }
}

}  // namespace jsongauge::codecs

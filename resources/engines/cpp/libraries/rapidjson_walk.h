#pragma once

#include <rapidjson/document.h>

#include "resources/engines/cpp/protocol/value_visitor.h"

namespace jsongauge::codecs {

inline std::string_view textOf(const rapidjson::Value& value) {
    return {value.GetString(), value.GetStringLength()};
}

inline void visitRapidjsonValue(const rapidjson::Value& value, ValueVisitor& visitor) {
    if (value.IsObject()) {
        visitor.beginObject();
        for (const auto& member : value.GetObject()) {
            visitor.key(textOf(member.name));
            visitRapidjsonValue(member.value, visitor);
        }
        visitor.endObject();
    } else if (value.IsArray()) {
        visitor.beginArray();
        for (const rapidjson::Value& element : value.GetArray()) {
            visitRapidjsonValue(element, visitor);
        }
        visitor.endArray();
    } else if (value.IsString()) {
        visitor.string(textOf(value));
    } else if (value.IsDouble()) {
        visitor.real(value.GetDouble());
    } else if (value.IsInt64()) {
        visitor.integer(value.GetInt64());
    } else if (value.IsUint64()) {
        visitor.unsignedInteger(value.GetUint64());
    } else if (value.IsBool()) {
        visitor.boolean(value.GetBool());
    } else {
        visitor.null();
    }
}

}  // namespace jsongauge::codecs

#pragma once

#include <rapidjson/document.h>

#include "resources/engines/cpp/protocol/value_sink.h"

namespace jsongauge::codecs {

template <typename Value>
std::string_view textOf(const Value& value) {
    return {value.GetString(), value.GetStringLength()};
}

template <typename Value>
void visitRapidjsonValue(const Value& value, ValueSink& visitor) {
    if (value.IsObject()) {
        visitor.beginObject();
        for (const auto& member : value.GetObject()) {
            visitor.key(textOf(member.name));
            visitRapidjsonValue(member.value, visitor);
        }
        visitor.endObject();
    } else if (value.IsArray()) {
        visitor.beginArray();
        for (const auto& element : value.GetArray()) {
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

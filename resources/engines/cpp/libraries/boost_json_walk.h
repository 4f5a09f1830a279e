#pragma once

#include <boost/json/value.hpp>

#include "resources/engines/cpp/protocol/value_sink.h"

namespace jsongauge::codecs {

inline void visitBoostValue(const boost::json::value& value, ValueSink& visitor) {
    switch (value.kind()) {
        case boost::json::kind::object:
            visitor.beginObject();
            for (const auto& member : value.get_object()) {
                visitor.key(member.key());
                visitBoostValue(member.value(), visitor);
            }
            return visitor.endObject();
        case boost::json::kind::array:
            visitor.beginArray();
            for (const boost::json::value& element : value.get_array()) {
                visitBoostValue(element, visitor);
            }
            return visitor.endArray();
        case boost::json::kind::string:
            return visitor.string(value.get_string());
        case boost::json::kind::int64:
            return visitor.integer(value.get_int64());
        case boost::json::kind::uint64:
            return visitor.unsignedInteger(value.get_uint64());
        case boost::json::kind::double_:
            return visitor.real(value.get_double());
        case boost::json::kind::bool_:
            return visitor.boolean(value.get_bool());
        case boost::json::kind::null:
            return visitor.null();
    }
}

}  // namespace jsongauge::codecs

#pragma once

#include <simdjson.h>

#include "resources/engines/cpp/protocol/value_visitor.h"

namespace jsongauge::codecs {

inline void visitSimdjsonElement(simdjson::dom::element value, ValueVisitor& visitor) {
    namespace dom = simdjson::dom;
    switch (value.type()) {
        case dom::element_type::OBJECT:
            visitor.beginObject();
            for (const dom::key_value_pair member : dom::object(value)) {
                visitor.key(member.key);
                visitSimdjsonElement(member.value, visitor);
            }
            return visitor.endObject();
        case dom::element_type::ARRAY:
            visitor.beginArray();
            for (const dom::element element : dom::array(value)) {
                visitSimdjsonElement(element, visitor);
            }
            return visitor.endArray();
        case dom::element_type::STRING:
            return visitor.string(value.get_string());
        case dom::element_type::INT64:
            return visitor.integer(value.get_int64());
        case dom::element_type::UINT64:
            return visitor.unsignedInteger(value.get_uint64());
        case dom::element_type::DOUBLE:
            return visitor.real(value.get_double());
        case dom::element_type::BOOL:
            return visitor.boolean(value.get_bool());
        default:
            return visitor.null();
    }
}

}  // namespace jsongauge::codecs

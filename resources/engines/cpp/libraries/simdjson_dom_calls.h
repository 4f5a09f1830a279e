#pragma once

#include "resources/engines/cpp/note.h"

// [decode]
#include <simdjson.h>

namespace jsongauge::codecs::with_simdjson {

/// Reuse the parser, which holds the result. SIMDJSON_PADDING readable bytes follow `text`. An error throws.
inline simdjson::dom::element parse(simdjson::dom::parser& parser, std::string_view text) {
    return parser.parse(text.data(), text.size(), /*realloc_if_needed=*/false);
}

// [typed decode]
template <typename Type>
void readInto(Type& target, simdjson::dom::element value) {
    if constexpr (HasFields<Type>) {
        for (const simdjson::dom::key_value_pair entry : simdjson::dom::object(value)) {
            if (!entry.value.is_null()) {
                withField(target, entry.key, [&](auto& member) { readInto(member, entry.value); });
            }
        }
    } else if constexpr (IsVector<Type>) {
        const simdjson::dom::array elements = value;
        target.clear();
        target.reserve(elements.size());
        for (const simdjson::dom::element element : elements) {
            readInto(target.emplace_back(), element);
        }
    } else if constexpr (IsOptional<Type>) {
        readInto(target.emplace(), value);
    } else if constexpr (std::is_same_v<Type, Timestamp>) {
        target = Timestamp::parse(value.get_string());
    } else if constexpr (std::is_same_v<Type, std::string>) {
        target = value.get_string().value();
    } else {
        target = value.get<Type>().value();
    }
}

template <typename Type>
Type convert(simdjson::dom::element value) {
    Type target;
    readInto(target, value);
    return target;
}

// [decode]
}  // namespace jsongauge::codecs::with_simdjson

// [generic encode]
#include <simdjson.h>

namespace jsongauge::codecs::with_simdjson {

inline std::string write(simdjson::dom::element value) {
    return simdjson::minify(value);
}

}  // namespace jsongauge::codecs::with_simdjson

#pragma once

#include "resources/engines/cpp/fields.h"

// [decode]
#include <simdjson.h>

namespace jsongauge::codecs::with_simdjson {

/// Reuse the parser, which holds the result. SIMDJSON_PADDING readable bytes follow `text`. An error throws.
inline simdjson::dom::element parse(simdjson::dom::parser& parser, std::string_view text) {
    return parser.parse(text.data(), text.size(), /*realloc_if_needed=*/false);
}

// [typed decode]
template <typename Type>
void readInto(Type& target, simdjson::dom::element value);

template <typename Any>
void readAny(Any& target, simdjson::dom::element value) {
    using Kind = simdjson::dom::element_type;
    switch (value.type()) {
        case Kind::OBJECT:
            return readInto(target.template emplace<std::map<std::string, Any>>(), value);
        case Kind::ARRAY:
            return readInto(target.template emplace<std::vector<Any>>(), value);
        case Kind::STRING:
            return readInto(target.template emplace<std::string>(), value);
        case Kind::INT64:
            return readInto(target.template emplace<std::int64_t>(), value);
        case Kind::UINT64:
            return readInto(target.template emplace<std::uint64_t>(), value);
        case Kind::DOUBLE:
            return readInto(target.template emplace<double>(), value);
        case Kind::BOOL:
            return readInto(target.template emplace<bool>(), value);
        default:
            target = Any();
    }
}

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
            withNewElement(target, [&](auto& added) { readInto(added, element); });
        }
    } else if constexpr (IsMap<Type>) {
        for (const simdjson::dom::key_value_pair entry : simdjson::dom::object(value)) {
            readInto(newEntry(target, entry.key), entry.value);
        }
    } else if constexpr (IsOptional<Type>) {
        if (!value.is_null()) {
            readInto(target.emplace(), value);
        }
    } else if constexpr (IsVariant<Type>) {
        readAny(target, value);
    } else if constexpr (HasTextForm<Type>) {
        target = Type::parse(value.get_string());
    } else if constexpr (std::is_same_v<Type, std::string>) {
        target = value.get_string().value();
    } else {
        target = value.get<Type>().value();
    }
}

template <typename Type>
Type convert(simdjson::dom::element value) {
    auto target = Type();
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

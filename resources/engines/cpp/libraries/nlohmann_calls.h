#pragma once

#include "resources/engines/cpp/fields.h"

// [all]
#include <nlohmann/json.hpp>

#include <istream>
#include <ostream>

namespace jsongauge::codecs {

// [typed shape]
using Any = nlohmann::json;

// [typed decode]
template <HasTextForm Type>
void from_json(const nlohmann::json& value, Type& target) {
    target = Type::parse(value.get_ref<const std::string&>());
}

/// get_to, and std::optional at any depth, which nlohmann 3.11 lacks.
template <typename Type>
void readInto(Type& target, const nlohmann::json& value) {
    if constexpr (IsOptional<Type>) {
        if (!value.is_null()) {
            readInto(target.emplace(), value);
        }
    } else if constexpr (IsVector<Type>) {
        target.reserve(value.size());
        for (const nlohmann::json& element : value.get_ref<const nlohmann::json::array_t&>()) {
            withNewElement(target, [&](auto& added) { readInto(added, element); });
        }
    } else if constexpr (IsMap<Type>) {
        for (const auto& [key, member] : value.get_ref<const nlohmann::json::object_t&>()) {
            readInto(target.try_emplace(target.end(), key)->second, member);
        }
    } else if constexpr (std::is_same_v<Type, nlohmann::json>) {
        target = value;
    } else {
        if constexpr (std::is_integral_v<Type> && !std::is_same_v<Type, bool>) {
            // get_to would also take 1.5, and wrap 2^63 or -1 around.
            if (value.is_number_unsigned()
                    ? !std::in_range<Type>(value.get<std::uint64_t>())
                    : !value.is_number_integer() || !std::in_range<Type>(value.get<std::int64_t>())) {
                throw std::invalid_argument("a value must be a 64-bit integer");
            }
        }
        value.get_to(target);
    }
}

template <typename Type>
Type convert(const nlohmann::json& value) {
    auto target = Type();
    readInto(target, value);
    return target;
}

/// With this, structs are read as `parse(text).get<Type>()`. An error throws.
template <HasFields Struct>
void from_json(const nlohmann::json& object, Struct& target) {
    for (const auto& entry : object.get_ref<const nlohmann::json::object_t&>()) {
        if (!entry.second.is_null()) {
            withField(target, entry.first, [&](auto& member) { readInto(member, entry.second); });
        }
    }
}

// [typed encode]
template <HasTextForm Type>
void to_json(nlohmann::json& value, const Type& source) {
    typename Type::Buffer text;
    value = source.format(text);
}

/// The constructor of json, and std::optional at any depth, which nlohmann 3.11 lacks.
template <typename Type>
nlohmann::json toValue(const Type& source) {
    if constexpr (IsOptional<Type>) {
        return source ? toValue(*source) : nlohmann::json();
    } else if constexpr (IsVector<Type>) {
        nlohmann::json::array_t elements;
        elements.reserve(source.size());
        for (const auto& element : source) {
            elements.push_back(toValue(element));
        }
        return elements;
    } else if constexpr (IsMap<Type>) {
        nlohmann::json::object_t members;
        for (const auto& [key, member] : source) {
            members.emplace_hint(members.end(), key, toValue(member));
        }
        return members;
    } else {
        return source;
    }
}

template <typename Member>
void addMember(nlohmann::json& object, std::string_view key, const Member& member) {
    object[key] = toValue(member);
}

/// With this, a struct or a vector of them converts to a value.
template <HasFields Struct>
void to_json(nlohmann::json& object, const Struct& source) {
    forEachField(source, [&](std::string_view key, const auto& member) { addMember(object, key, member); });
}

// [all]
namespace with_nlohmann {

// [decode buffer]
inline nlohmann::json parse(std::string_view text) {
    return nlohmann::json::parse(text);
}

// [served decode stream]
/// Unlike `stream >> value`, this refuses trailing data.
inline nlohmann::json parse(std::streambuf& input) {
    std::istream stream(&input);
    return nlohmann::json::parse(stream);
}

// [encode buffer]
inline std::string dump(const nlohmann::json& value) {
    return value.dump();
}

// [served encode stream]
inline void dump(const nlohmann::json& value, std::streambuf& output) {
    std::ostream stream(&output);
    stream << value;
}

// [all]
}  // namespace with_nlohmann
}  // namespace jsongauge::codecs

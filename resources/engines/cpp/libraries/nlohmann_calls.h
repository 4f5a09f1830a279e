#pragma once

#include "resources/engines/cpp/note.h"

// [all]
#include <nlohmann/json.hpp>

#include <istream>
#include <ostream>

namespace jsongauge::codecs {

// [typed decode]
inline void from_json(const nlohmann::json& value, Timestamp& time) {
    time = Timestamp::parse(value.get_ref<const std::string&>());
}

/// With this, structs are read as `parse(text).get<Type>()`. An error throws.
template <HasFields Struct>
void from_json(const nlohmann::json& object, Struct& target) {
    for (const auto& entry : object.get_ref<const nlohmann::json::object_t&>()) {
        const nlohmann::json& value = entry.second;
        if (value.is_null()) {
            continue;
        }
        withField(target, entry.first, [&]<typename Member>(Member& member) {
            if constexpr (std::is_same_v<Member, std::int64_t>) {
                // get_to would also take 1.5, and wrap 2^63 around.
                if (!value.is_number_integer() || (value.is_number_unsigned() && value.get<std::int64_t>() < 0)) {
                    throw std::invalid_argument(entry.first + " must be a 64-bit integer");
                }
            }
            if constexpr (IsOptional<Member>) {
                value.get_to(member.emplace());
            } else {
                value.get_to(member);
            }
        });
    }
}

// [typed encode]
inline void to_json(nlohmann::json& value, const Timestamp& time) {
    Timestamp::Buffer text;
    value = time.format(text);
}

/// With this, a struct or a vector of them converts to a value.
template <HasFields Struct>
void to_json(nlohmann::json& object, const Struct& source) {
    forEachField(source, [&]<typename Member>(std::string_view key, const Member& member) {
        if constexpr (IsOptional<Member>) {
            object[key] = member ? nlohmann::json(*member) : nlohmann::json();
        } else {
            object[key] = member;
        }
    });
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

#pragma once

// [typed]
#include <cstddef>
#include <optional>
#include <string_view>
#include <tuple>
#include <vector>

namespace jsongauge::codecs {

/// A struct lists these in its tuple `fields`, which does for C++ what tags do for a Go struct.
template <typename Struct, typename Type>
struct Field {
    constexpr Field(std::string_view name, Type Struct::* pointer) : key(name), member(pointer) {}

    std::string_view key;
    Type Struct::* member;
};

template <typename Type>
concept HasFields = requires { Type::fields; };
template <typename Type>
concept IsVector = std::is_same_v<Type, std::vector<typename Type::value_type>>;
template <typename Type>
concept IsOptional = std::is_same_v<Type, std::optional<typename Type::value_type>>;

/// Calls `use(key, member)` for each field.
template <HasFields Struct, typename Use>
void forEachField(const Struct& owner, const Use& use) {
    std::apply([&](const auto&... field) { (use(field.key, owner.*field.member), ...); }, Struct::fields);
}

/// Calls `use(member)` for the field named `key`, if there is one. It compiles to a chain of comparisons with
/// constants.
template <std::size_t index = 0, HasFields Struct, typename Use>
bool withField(Struct& owner, std::string_view key, const Use& use) {
    constexpr auto field = std::get<index>(Struct::fields);
    if (key == field.key) {
        use(owner.*field.member);
        return true;
    }
    if constexpr (index + 1 < std::tuple_size_v<decltype(Struct::fields)>) {
        return withField<index + 1>(owner, key, use);
    }
    return false;
}

}  // namespace jsongauge::codecs

#pragma once

// [typed]
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace jsongauge::codecs {

/// A struct's `fields(self, use)` does for C++ what tags do for a Go struct: it calls `use(key, member)` for each
/// member, until that returns true.
template <typename Type>
concept HasFields = requires(Type& self, bool (*use)(...)) { Type::fields(self, use); };
/// A type that JSON holds as a string, such as a time. It has `parse(text)` and `format(buffer)`.
template <typename Type>
concept HasTextForm = requires(Type value, typename Type::Buffer buffer) { value.format(buffer); };
template <typename Type>
concept IsVector = std::is_same_v<Type, std::vector<typename Type::value_type>>;
template <typename Type>
concept IsMap = std::is_same_v<Type, std::map<std::string, typename Type::mapped_type>>;
template <typename Type>
concept IsOptional = std::is_same_v<Type, std::optional<typename Type::value_type>>;
template <typename Type>
concept IsVariant = requires(Type value) { value.valueless_by_exception(); };

/// Calls `use(key, member)` for each field.
template <HasFields Struct, typename Use>
void forEachField(const Struct& owner, const Use& use) {
    Struct::fields(owner, [&](std::string_view key, const auto& member) {
        use(key, member);
        return false;
    });
}

// [typed decode]
/// Calls `use(member)` for the field named `key`, if there is one. It compiles to a chain of comparisons with
/// constants.
template <HasFields Struct, typename Use>
bool withField(Struct& owner, std::string_view key, const Use& use) {
    return Struct::fields(owner, [&](std::string_view name, auto& member) __attribute__((always_inline)) {
        // Unlike ==, this is inlined however many fields there are.
        if (key.size() != name.size() || __builtin_memcmp(key.data(), name.data(), name.size()) != 0) {
            return false;
        }
        use(member);
        return true;
    });
}

/// Calls `use(element)` for a new last element.
template <typename Element, typename Use>
void withNewElement(std::vector<Element>& elements, const Use& use) {
    if constexpr (std::is_same_v<Element, bool>) {
        bool element = false;
        use(element);
        elements.push_back(element);
    } else {
        use(elements.emplace_back());
    }
}

/// An empty value for `key`, so that the last of two equal keys wins.
template <typename Mapped>
Mapped& newEntry(std::map<std::string, Mapped>& entries, std::string_view key) {
    const auto [entry, isNew] = entries.try_emplace(std::string(key));
    if (!isNew) {
        entry->second = Mapped();
    }
    return entry->second;
}

// [typed]
}  // namespace jsongauge::codecs

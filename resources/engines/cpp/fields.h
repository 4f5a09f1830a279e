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
/// The size and three of the bytes, which tell most keys apart. For a literal it is a constant.
[[gnu::always_inline]] inline std::uint64_t sketchOf(const char* key, std::uint64_t size) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(key);
    return size == 0 ? 0 : (size << 24) + (bytes[size / 2] << 16 | bytes[size * 3 / 4] << 8 | bytes[size - 1]);
}

/// Calls `use(member)` for the field named `key`, if there is one. It compiles to one comparison with a constant for
/// each field before that. In a wide struct GCC stops inlining string_view's members, hence the built-ins.
template <HasFields Struct, typename Use>
bool withField(Struct& owner, std::string_view key, const Use& use) {
    const std::uint64_t sketch = sketchOf(key.data(), key.size());
    return Struct::fields(owner, [sketch, key, &use](const char* name, auto& member) __attribute__((always_inline)) {
        const std::size_t size = __builtin_strlen(name);
        if (sketch != sketchOf(name, size) || __builtin_memcmp(key.data(), name, size) != 0) {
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

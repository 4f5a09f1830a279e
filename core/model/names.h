#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

namespace jsongauge {

/// An enumeration with a `namesOf` beside it, in its own order. Those words are stored in databases and printed by
/// --json, so they never change.
template <typename Enum>
concept Named = requires(Enum value) { namesOf(value); };

template <Named Enum>
inline constexpr auto names = namesOf(Enum());

template <Named Enum>
std::string_view nameOf(Enum value) {
    return names<Enum>.at(static_cast<std::size_t>(value));
}

template <Named Enum>
std::optional<Enum> fromName(std::string_view name) {
    const auto found = std::ranges::find(names<Enum>, name);
    return found == names<Enum>.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names<Enum>.begin()));
}

/// Throws InputError as "WHAT cannot be 'NAME'; choose from …".
[[noreturn]] void refuseName(std::string_view what, std::string_view name, std::span<const char* const> known);

/// Throws as `refuseName` does.
template <Named Enum>
Enum named(std::string_view what, std::string_view name) {
    const std::optional<Enum> value = fromName<Enum>(name);
    if (!value) {
        refuseName(what, name, names<Enum>);
    }
    return *value;
}

}  // namespace jsongauge

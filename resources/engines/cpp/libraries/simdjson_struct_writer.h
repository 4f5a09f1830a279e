#pragma once

#include "resources/engines/cpp/fields.h"

// [typed encode]
#include <simdjson.h>

#include <utility>

namespace jsongauge::codecs::with_simdjson {

/// The formatter behind simdjson::minify. It is not public API, but before version 4 simdjson has no other writer.
using Formatter = simdjson::internal::mini_formatter;

template <typename Type>
void emit(Formatter& out, const Type& source);

template <typename Member>
void emitMember(Formatter& out, bool first, std::string_view key, const Member& member) {
    if (!first) {
        out.comma();
    }
    out.key(key);
    emit(out, member);
}

template <typename Type>
void emit(Formatter& out, const Type& source) {
    [[maybe_unused]] bool first = true;
    if constexpr (HasFields<Type>) {
        out.start_object();
        forEachField(source, [&](std::string_view key, const auto& member) {
            emitMember(out, std::exchange(first, false), key, member);
        });
        out.end_object();
    } else if constexpr (IsMap<Type>) {
        out.start_object();
        for (const auto& [key, member] : source) {
            emitMember(out, std::exchange(first, false), key, member);
        }
        out.end_object();
    } else if constexpr (IsVector<Type>) {
        out.start_array();
        for (const auto& element : source) {
            if (!std::exchange(first, false)) {
                out.comma();
            }
            emit(out, element);
        }
        out.end_array();
    } else if constexpr (IsVariant<Type>) {
        std::visit([&](const auto& held) { emit(out, held); }, source);
    } else if constexpr (std::is_same_v<Type, std::monostate>) {
        out.null_atom();
    } else if constexpr (IsOptional<Type>) {
        source ? emit(out, *source) : out.null_atom();
    } else if constexpr (HasTextForm<Type>) {
        typename Type::Buffer text;
        out.string(source.format(text));
    } else if constexpr (std::is_same_v<Type, std::string>) {
        out.string(source);
    } else if constexpr (std::is_same_v<Type, bool>) {
        source ? out.true_atom() : out.false_atom();
    } else {
        out.number(source);
    }
}

/// Reuse the formatter, which holds the result.
template <typename Content>
std::string_view write(Formatter& out, const Content& content) {
    out.clear();
    emit(out, content);
    return out.str();
}

}  // namespace jsongauge::codecs::with_simdjson

#pragma once

#include "resources/engines/cpp/note.h"

// [typed encode]
#include <simdjson.h>

#include <utility>

namespace jsongauge::codecs::with_simdjson {

/// The formatter behind simdjson::minify. It is not public API, but before version 4 simdjson has no other writer.
using Formatter = simdjson::internal::mini_formatter;

template <typename Type>
void emit(Formatter& out, const Type& source) {
    if constexpr (HasFields<Type>) {
        out.start_object();
        bool first = true;
        forEachField(source, [&](std::string_view key, const auto& member) {
            if (!std::exchange(first, false)) {
                out.comma();
            }
            out.key(key);
            emit(out, member);
        });
        out.end_object();
    } else if constexpr (IsVector<Type>) {
        out.start_array();
        for (const auto& element : source) {
            if (&element != source.data()) {
                out.comma();
            }
            emit(out, element);
        }
        out.end_array();
    } else if constexpr (IsOptional<Type>) {
        source ? emit(out, *source) : out.null_atom();
    } else if constexpr (std::is_same_v<Type, Timestamp>) {
        Timestamp::Buffer time;
        out.string(source.format(time));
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

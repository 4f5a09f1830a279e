#pragma once

#include "resources/engines/cpp/fields.h"
#include "resources/engines/cpp/protocol/value_sink.h"

namespace jsongauge {

/// The neutral walk of typed values, whichever library filled them. `visitOwn` walks the library's own value type.
/// It is cold so that the compiler spends little time on it.
template <auto visitOwn, typename Type>
[[gnu::cold, gnu::noinline]] void visitTyped(const Type& value, ValueSink& visitor) {
    const auto visitMember = [&](std::string_view key, const auto& member) {
        visitor.key(key);
        visitTyped<visitOwn>(member, visitor);
    };
    if constexpr (codecs::HasFields<Type>) {
        visitor.beginObject();
        codecs::forEachField(value, visitMember);
        visitor.endObject();
    } else if constexpr (codecs::IsMap<Type>) {
        visitor.beginObject();
        for (const auto& [key, member] : value) {
            visitMember(key, member);
        }
        visitor.endObject();
    } else if constexpr (codecs::IsVector<Type>) {
        visitor.beginArray();
        for (const auto& element : value) {
            visitTyped<visitOwn>(element, visitor);
        }
        visitor.endArray();
    } else if constexpr (codecs::IsOptional<Type>) {
        value ? visitTyped<visitOwn>(*value, visitor) : visitor.null();
    } else if constexpr (codecs::IsVariant<Type>) {
        std::visit([&](const auto& held) { visitTyped<visitOwn>(held, visitor); }, value);
    } else if constexpr (codecs::HasTextForm<Type>) {
        typename Type::Buffer text;
        visitor.string(value.format(text));
    } else if constexpr (std::is_same_v<Type, std::string>) {
        visitor.string(value);
    } else if constexpr (std::is_same_v<Type, std::monostate>) {
        visitor.null();
    } else if constexpr (std::is_same_v<Type, bool>) {
        visitor.boolean(value);
    } else if constexpr (std::is_same_v<Type, double>) {
        visitor.real(value);
    } else if constexpr (std::is_same_v<Type, std::int64_t>) {
        visitor.integer(value);
    } else if constexpr (std::is_same_v<Type, std::uint64_t>) {
        visitor.unsignedInteger(value);
    } else {
        visitOwn(value, visitor);
    }
}

}  // namespace jsongauge

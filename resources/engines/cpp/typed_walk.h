#pragma once

#include "resources/engines/cpp/note.h"
#include "resources/engines/cpp/protocol/value_visitor.h"

namespace jsongauge {

/// The neutral walk of typed values, whichever library filled them.
template <typename Type>
void visitTyped(const Type& value, ValueVisitor& visitor) {
    if constexpr (codecs::HasFields<Type>) {
        visitor.beginObject();
        codecs::forEachField(value, [&](std::string_view key, const auto& member) {
            visitor.key(key);
            visitTyped(member, visitor);
        });
        visitor.endObject();
    } else if constexpr (codecs::IsVector<Type>) {
        visitor.beginArray();
        for (const auto& element : value) {
            visitTyped(element, visitor);
        }
        visitor.endArray();
    } else if constexpr (codecs::IsOptional<Type>) {
        value ? visitTyped(*value, visitor) : visitor.null();
    } else if constexpr (std::is_same_v<Type, codecs::Timestamp>) {
        codecs::Timestamp::Buffer time;
        visitor.string(value.format(time));
    } else if constexpr (std::is_same_v<Type, std::string>) {
        visitor.string(value);
    } else if constexpr (std::is_same_v<Type, bool>) {
        visitor.boolean(value);
    } else if constexpr (std::is_same_v<Type, double>) {
        visitor.real(value);
    } else {
        visitor.integer(value);
    }
}

}  // namespace jsongauge

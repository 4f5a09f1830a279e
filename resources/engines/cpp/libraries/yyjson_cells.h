#pragma once

#include "resources/engines/cpp/fields.h"
#include "resources/engines/cpp/libraries/yyjson_calls.h"

// [all]
namespace jsongauge::codecs::with_yyjson {

// [decode]
/// yyjson sets no limit of its own, and `readInto` recurses.
constexpr int maxDepth = 1024;

/// yyjson's getters return zero for a value of another type.
inline void requireType(bool matches) {
    if (!matches) {
        throw std::invalid_argument("a value has the wrong type for its field");
    }
}

inline std::string_view textFrom(yyjson_val* value) {
    requireType(yyjson_is_str(value));
    return {yyjson_get_str(value), yyjson_get_len(value)};
}

inline bool isInt64(yyjson_val* value) {
    return yyjson_is_sint(value) || (yyjson_is_uint(value) && std::in_range<std::int64_t>(yyjson_get_uint(value)));
}

template <typename Type>
void readInto(Type& target, yyjson_val* value, int depth = 0);

template <typename Any>
void readAny(Any& target, yyjson_val* value, int depth) {
    if (depth > maxDepth) {
        throw std::invalid_argument("a value is nested too deeply");
    }
    if (yyjson_is_obj(value)) {
        readInto(target.template emplace<std::map<std::string, Any>>(), value, depth + 1);
    } else if (yyjson_is_arr(value)) {
        readInto(target.template emplace<std::vector<Any>>(), value, depth + 1);
    } else if (yyjson_is_str(value)) {
        readInto(target.template emplace<std::string>(), value);
    } else if (isInt64(value)) {
        readInto(target.template emplace<std::int64_t>(), value);
    } else if (yyjson_is_uint(value)) {
        readInto(target.template emplace<std::uint64_t>(), value);
    } else if (yyjson_is_real(value)) {
        readInto(target.template emplace<double>(), value);
    } else if (yyjson_is_bool(value)) {
        readInto(target.template emplace<bool>(), value);
    }
}

template <typename Type>
void readInto(Type& target, yyjson_val* value, [[maybe_unused]] int depth) {
    if constexpr (HasFields<Type> || IsMap<Type>) {
        requireType(yyjson_is_obj(value));
        yyjson_obj_iter entries = yyjson_obj_iter_with(value);
        while (yyjson_val* key = yyjson_obj_iter_next(&entries)) {
            yyjson_val* entry = yyjson_obj_iter_get_val(key);
            if constexpr (IsMap<Type>) {
                readInto(newEntry(target, textFrom(key)), entry, depth);
            } else if (!yyjson_is_null(entry)) {
                withField(target, textFrom(key), [&](auto& member) { readInto(member, entry); });
            }
        }
    } else if constexpr (IsVector<Type>) {
        requireType(yyjson_is_arr(value));
        target.clear();
        target.reserve(yyjson_arr_size(value));
        yyjson_arr_iter elements = yyjson_arr_iter_with(value);
        while (yyjson_val* element = yyjson_arr_iter_next(&elements)) {
            withNewElement(target, [&](auto& added) { readInto(added, element, depth); });
        }
    } else if constexpr (IsOptional<Type>) {
        if (!yyjson_is_null(value)) {
            readInto(target.emplace(), value);
        }
    } else if constexpr (IsVariant<Type>) {
        readAny(target, value, depth);
    } else if constexpr (HasTextForm<Type>) {
        target = Type::parse(textFrom(value));
    } else if constexpr (std::is_same_v<Type, std::string>) {
        target = textFrom(value);
    } else if constexpr (std::is_same_v<Type, bool>) {
        requireType(yyjson_is_bool(value));
        target = yyjson_get_bool(value);
    } else if constexpr (std::is_same_v<Type, double>) {
        requireType(yyjson_is_num(value));
        target = yyjson_get_num(value);
    } else if constexpr (std::is_same_v<Type, std::int64_t>) {
        requireType(isInt64(value));
        target = yyjson_get_sint(value);
    } else {
        requireType(yyjson_is_uint(value));
        target = yyjson_get_uint(value);
    }
}

// [encode]
template <typename Type>
yyjson_mut_val* toValue(yyjson_mut_doc* document, const Type& source);

/// yyjson answers false when it has run out of memory.
inline void requireAdded(bool added) {
    if (!added) {
        throw std::bad_alloc();
    }
}

template <typename Member>
void addMember(yyjson_mut_doc* document, yyjson_mut_val* object, std::string_view key, const Member& member) {
    yyjson_mut_val* name = yyjson_mut_strn(document, key.data(), key.size());
    requireAdded(yyjson_mut_obj_add(object, name, toValue(document, member)));
}

/// The result points to the strings of `source`.
template <typename Type>
yyjson_mut_val* toValue(yyjson_mut_doc* document, const Type& source) {
    if constexpr (HasFields<Type>) {
        yyjson_mut_val* object = yyjson_mut_obj(document);
        forEachField(source,
                     [&](std::string_view key, const auto& member) { addMember(document, object, key, member); });
        return object;
    } else if constexpr (IsMap<Type>) {
        yyjson_mut_val* object = yyjson_mut_obj(document);
        for (const auto& [key, member] : source) {
            addMember(document, object, key, member);
        }
        return object;
    } else if constexpr (IsVector<Type>) {
        yyjson_mut_val* array = yyjson_mut_arr(document);
        for (const auto& element : source) {
            requireAdded(yyjson_mut_arr_append(array, toValue(document, element)));
        }
        return array;
    } else if constexpr (IsOptional<Type>) {
        return source ? toValue(document, *source) : yyjson_mut_null(document);
    } else if constexpr (IsVariant<Type>) {
        return std::visit([&](const auto& held) { return toValue(document, held); }, source);
    } else if constexpr (HasTextForm<Type>) {
        typename Type::Buffer buffer;
        const std::string_view text = source.format(buffer);
        return yyjson_mut_strncpy(document, text.data(), text.size());
    } else if constexpr (std::is_same_v<Type, std::string>) {
        return yyjson_mut_strn(document, source.data(), source.size());
    } else if constexpr (std::is_same_v<Type, std::monostate>) {
        return yyjson_mut_null(document);
    } else if constexpr (std::is_same_v<Type, bool>) {
        return yyjson_mut_bool(document, source);
    } else if constexpr (std::is_same_v<Type, double>) {
        return yyjson_mut_real(document, source);
    } else if constexpr (std::is_same_v<Type, std::int64_t>) {
        return yyjson_mut_sint(document, source);
    } else {
        return yyjson_mut_uint(document, source);
    }
}

// [all]
/// Content is the type of one document.
template <typename Content>
class Calls {
public:
    // [decode]
    Content decode(std::string_view text) {
        auto content = Content();
        readInto(content, yyjson_doc_get_root(parse(text).get()));
        return content;
    }

    // [encode]
    /// The text is valid until the next call.
    std::string_view encode(const Content& content) {
        text_ = {};
        const Owned<yyjson_mut_doc> document(yyjson_mut_doc_new(nullptr));
        text_ = write(toValue(document.get(), content));
        return text_.view();
    }

private:
    Text text_;
    // [all]
};

}  // namespace jsongauge::codecs::with_yyjson

#pragma once

#include "resources/engines/cpp/fields.h"

// [decode]
#include <simdjson.h>

namespace jsongauge::codecs::with_ondemand {

namespace ondemand = simdjson::ondemand;

template <typename Visitor>
void visitNumber(ondemand::number number, Visitor& visitor) {
    if (number.is_int64()) {
        visitor.integer(number.get_int64());
    } else if (number.is_uint64()) {
        visitor.unsignedInteger(number.get_uint64());
    } else {
        visitor.real(number.get_double());
    }
}

/// Node is a document or a value: a scalar document cannot be turned into a value.
template <typename Node, typename Visitor>
void visit(Node& node, Visitor& visitor) {
    switch (ondemand::json_type(node.type())) {
        case ondemand::json_type::object:
            visitor.beginObject();
            for (ondemand::field field : node.get_object()) {
                visitor.key(field.unescaped_key());
                visit(field.value(), visitor);
            }
            return visitor.endObject();
        case ondemand::json_type::array:
            visitor.beginArray();
            for (ondemand::value element : node.get_array()) {
                visit(element, visitor);
            }
            return visitor.endArray();
        case ondemand::json_type::string:
            return visitor.string(node.get_string());
        case ondemand::json_type::number:
            return visitNumber(node.get_number(), visitor);
        case ondemand::json_type::boolean:
            return visitor.boolean(node.get_bool());
        default:
            if (!node.is_null()) {
                throw simdjson::simdjson_error(simdjson::N_ATOM_ERROR);
            }
            return visitor.null();
    }
}

/// On-Demand sets no limit of its own, and `visit` recurses.
template <typename Visitor>
struct DepthLimited : Visitor {
    int depth = 0;

    void beginArray() {
        descend();
        Visitor::beginArray();
    }
    void beginObject() {
        descend();
        Visitor::beginObject();
    }
    void endArray() {
        --depth;
        Visitor::endArray();
    }
    void endObject() {
        --depth;
        Visitor::endObject();
    }
    void descend() {
        if (++depth >= static_cast<int>(simdjson::DEFAULT_MAX_DEPTH)) {
            throw simdjson::simdjson_error(simdjson::DEPTH_ERROR);
        }
    }
};

/// Reuse the parser. SIMDJSON_PADDING readable bytes follow `text`. `read` takes all of the document, as `visit` does.
template <typename Read>
void parse(ondemand::parser& parser, std::string_view text, Read read) {
    ondemand::document document = parser.iterate(text.data(), text.size(), text.size() + simdjson::SIMDJSON_PADDING);
    read(document);
    if (document.current_location().error() != simdjson::OUT_OF_BOUNDS) {
        throw simdjson::simdjson_error(simdjson::TRAILING_CONTENT);
    }
}

// [typed decode]
/// On-Demand checks only what is read, so an unknown field is visited with this.
struct Ignore {
    void null() {}
    void boolean(bool /*value*/) {}
    void integer(std::int64_t /*value*/) {}
    void unsignedInteger(std::uint64_t /*value*/) {}
    void real(double /*value*/) {}
    void string(std::string_view /*value*/) {}
    void beginArray() {}
    void endArray() {}
    void beginObject() {}
    void key(std::string_view /*name*/) {}
    void endObject() {}
};

template <typename Type, typename Node>
void readInto(Type& target, Node& node);

template <typename Any, typename Node>
void readAny(Any& target, Node& node) {
    if (std::int32_t(node.current_depth()) > std::int32_t(simdjson::DEFAULT_MAX_DEPTH)) {
        throw simdjson::simdjson_error(simdjson::DEPTH_ERROR);
    }
    switch (ondemand::json_type(node.type())) {
        case ondemand::json_type::object:
            return readInto(target.template emplace<std::map<std::string, Any>>(), node);
        case ondemand::json_type::array:
            return readInto(target.template emplace<std::vector<Any>>(), node);
        case ondemand::json_type::string:
            return readInto(target.template emplace<std::string>(), node);
        case ondemand::json_type::boolean:
            return readInto(target.template emplace<bool>(), node);
        case ondemand::json_type::number:
            if (const ondemand::number number = node.get_number(); number.is_int64()) {
                target = Any{number.get_int64()};
            } else {
                target = number.is_uint64() ? Any{number.get_uint64()} : Any{number.get_double()};
            }
            return;
        default:
            if (!node.is_null()) {
                throw simdjson::simdjson_error(simdjson::N_ATOM_ERROR);
            }
    }
}

/// It takes the keys in the document's order, whatever that is.
template <typename Type, typename Node>
void readInto(Type& target, Node& node) {
    if constexpr (HasFields<Type>) {
        for (ondemand::field field : node.get_object()) {
            const std::string_view key = field.unescaped_key();
            ondemand::value& value = field.value();
            if (!value.is_null() && !withField(target, key, [&](auto& member) { readInto(member, value); })) {
                DepthLimited<Ignore> ignore;
                visit(value, ignore);
            }
        }
    } else if constexpr (IsVector<Type>) {
        target.clear();
        for (ondemand::value element : node.get_array()) {
            withNewElement(target, [&](auto& added) { readInto(added, element); });
        }
    } else if constexpr (IsMap<Type>) {
        for (ondemand::field field : node.get_object()) {
            auto& member = newEntry(target, field.unescaped_key().value());
            readInto(member, field.value());
        }
    } else if constexpr (IsOptional<Type>) {
        if (!node.is_null()) {
            readInto(target.emplace(), node);
        }
    } else if constexpr (IsVariant<Type>) {
        readAny(target, node);
    } else if constexpr (HasTextForm<Type>) {
        target = Type::parse(node.get_string());
    } else if constexpr (std::is_same_v<Type, std::string>) {
        target = node.get_string().value();
    } else {
        target = node.template get<Type>().value();
    }
}

template <typename Type>
Type parseAs(ondemand::parser& parser, std::string_view text) {
    auto target = Type();
    parse(parser, text, [&](ondemand::document& document) { readInto(target, document); });
    return target;
}

// [decode]
}  // namespace jsongauge::codecs::with_ondemand

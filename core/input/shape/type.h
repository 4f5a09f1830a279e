#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/input/shape/position.h"

namespace jsongauge::shape {

struct Field;

struct Type {
    /// `Self` is the nearest struct around it.
    enum class Kind { Any, Bool, Int64, Uint64, Float64, String, Slice, Map, Struct, Self };

    Kind kind = Kind::Any;
    /// Null or missing somewhere. Never set on `any`.
    bool nullable = false;
    /// Of a slice or a map.
    std::unique_ptr<Type> element;
    /// Of a struct, which has at least one.
    std::vector<Field> fields;
    /// How many of the values from here down lie in or under an `any`.
    std::uint64_t untypedValues = 0;
    /// In a type of the user's: a JSON text that it takes, where the kind does not tell.
    std::string example;
    /// Likewise: whether it cannot be encoded unless it is set.
    bool isRequired = false;
};

struct Field {
    std::string key;
    Type type;
    /// In a type of the user's: its name there, such as "Order.Tags", and as in Remedies::retagged if it can be.
    std::string declared;
    std::string retag;
};

/// As the protocol spells it.
std::string_view nameOf(Type::Kind kind);

enum class Recursion { Unroll, Fold };

/// The narrowest type that holds all that was seen. Only with `Fold` can it have a `Self`.
Type chooseType(Position position, Recursion recursion);

}  // namespace jsongauge::shape

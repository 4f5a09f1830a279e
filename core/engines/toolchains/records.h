#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/input/shape/type.h"

namespace jsongauge {

/// How a language spells types and names. In a pattern, `{}` stands for the type within.
struct Dialect {
    /// From `Any` to `String`, in the order of Type::Kind.
    std::array<std::string_view, 6> scalars;
    std::string_view slice;
    std::string_view map;
    std::string_view nullable;
    /// Otherwise names are in snake case.
    bool isCamelCase = false;
    /// The names that no member may have, each between spaces.
    std::string_view reserved;
};

/// A shape as a list of named records, for a language's emitter to print. Every name is made of ASCII letters, digits
/// and underscores, whatever the keys are, and every key can stand between double quotes as it is.
struct Records {
    struct Member {
        std::string key;
        std::string name;
        std::string type;
        shape::Type::Kind kind = shape::Type::Kind::Any;
        bool nullable = false;

        auto operator<=>(const Member&) const = default;
    };

    struct Record {
        std::string name;
        std::vector<Member> members;
    };

    static constexpr const char* rootName = "Document";

    /// Each comes before those that use it, and equal ones are one.
    std::vector<Record> all;
    /// The type of a document, or empty where that is the last record.
    std::string alias;
};

Records recordsOf(const shape::Type& document, const Dialect& dialect);

/// A shape that a compiler can build in reasonable time and memory.
struct FittedShape {
    shape::Type type;
    /// If it had to be cut: how many levels of records are left. Those below are `any`.
    std::optional<std::size_t> levels;
};

FittedShape fitForCompilers(const shape::Type& document);

}  // namespace jsongauge

#include "core/input/shape/type.h"

#include <algorithm>
#include <array>

#include "core/input/shape/keys.h"
#include "core/input/shape/observe.h"
#include "core/input/shape/recursion.h"

namespace jsongauge::shape {
namespace {

using Seen = Position::Kind;
using Member = Position::Member;

Type::Kind numberKind(unsigned numbers) {
    const auto has = [&](unsigned sorts) { return (numbers & sorts) != 0; };
    if (has(Position::BeyondUint64)) {
        return Type::Kind::Any;
    }
    if (has(Position::Fraction)) {
        return has(Position::BeyondDouble) ? Type::Kind::Any : Type::Kind::Float64;
    }
    if (has(Position::BeyondInt64)) {
        return has(Position::Negative) ? Type::Kind::Any : Type::Kind::Uint64;
    }
    return Type::Kind::Int64;
}

bool valuesAreOfOneKind(const Position& record) {
    unsigned kinds = 0;
    for (const Member& member : record.members) {
        const Seen kind = member.position->kind;
        kinds |= kind == Seen::Nothing ? 0U : 1U << static_cast<unsigned>(kind == Seen::Map ? Seen::Record : kind);
    }
    return (kinds & (kinds - 1)) == 0;
}

bool valuesAreLikeRecords(const Position& record) {
    const auto& firstKeys = record.members.front().position->memberByKey;
    return std::ranges::all_of(record.members, [&](const Member& member) {
        const std::vector<Member>& inner = member.position->members;
        const auto shared = std::ranges::count_if(inner, [&](const Member& each) { return firstKeys.count(each.key); });
        return shared * 2 > std::ssize(inner);
    });
}

/// Width alone decides nothing: a record's keys read as names, and come back in object after object.
bool keysAreData(const Position& record) {
    const std::size_t keys = record.members.size();
    const auto likeData = std::ranges::count_if(record.members, looksLikeData, &Member::key);
    if (keys == 0 || keys > maxFields || static_cast<std::size_t>(likeData) * 2 > keys) {
        return true;
    }
    std::uint64_t present = 0;
    for (const Member& member : record.members) {
        present += member.position->values;
    }
    const std::uint64_t objects = record.values - record.nulls;
    const double filled = static_cast<double>(present) / static_cast<double>(objects * keys);
    const bool isSparse = keys >= 16 && filled < 0.2 && valuesAreOfOneKind(record);
    // Such a struct would be nearly all nil pointers, whatever its keys mean.
    const bool isHollow = keys >= 128 && filled < 0.02;
    const bool isIndex = keys >= 16 && present < 2 * keys && valuesAreLikeRecords(record);
    return isSparse || isHollow || isIndex;
}

Type::Kind kindOf(const Position& position) {
    switch (position.kind) {
        case Seen::Boolean:
            return Type::Kind::Bool;
        case Seen::Number:
            return numberKind(position.numbers);
        case Seen::String:
            return Type::Kind::String;
        case Seen::Array:
            return Type::Kind::Slice;
        case Seen::Record:
            return Type::Kind::Struct;
        case Seen::Map:
            return Type::Kind::Map;
        case Seen::Self:
            return Type::Kind::Self;
        case Seen::Nothing:
        case Seen::Mixed:
            break;
    }
    return Type::Kind::Any;
}

}  // namespace

std::string_view nameOf(Type::Kind kind) {
    constexpr std::array names{"any", "bool", "int64", "uint64", "float64", "string", "slice", "map", "struct", "self"};
    return names.at(static_cast<std::size_t>(kind));
}

Type chooseType(Position position, Recursion recursion) {
    if (position.kind == Seen::Record && keysAreData(position)) {
        position.becomeMap();
    } else if (recursion == Recursion::Fold) {
        foldRecursion(position);
    }
    Type type{.kind = kindOf(position)};
    if (type.kind == Type::Kind::Any) {
        type.untypedValues = position.valuesWithin();
        return type;
    }
    type.nullable = position.nulls > 0;
    if (position.element) {
        type.element = std::make_unique<Type>(chooseType(std::move(*position.element), recursion));
        type.untypedValues = type.element->untypedValues;
    }
    for (Member& member : position.members) {
        const bool isEverMissing = member.position->values < position.values - position.nulls;
        Type held = chooseType(std::move(*member.position), recursion);
        held.nullable = held.kind != Type::Kind::Any && (held.nullable || isEverMissing);
        type.untypedValues += held.untypedValues;
        type.fields.push_back({.key = member.key, .type = std::move(held)});
    }
    return type;
}

}  // namespace jsongauge::shape

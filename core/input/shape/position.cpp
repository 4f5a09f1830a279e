#include "core/input/shape/position.h"

#include <utility>

namespace jsongauge::shape {

std::uint64_t Position::valuesWithin() const {
    std::uint64_t total = values + valuesUnderMixed + (element ? element->valuesWithin() : 0);
    for (const Member& member : members) {
        total += member.position->valuesWithin();
    }
    return total;
}

void Position::meet(Kind seen) {
    if (seen == kind || kind == Kind::Mixed || (seen == Kind::Record && kind == Kind::Map)) {
        return;
    }
    if (kind == Kind::Nothing) {
        kind = seen;
        element = seen == Kind::Array || seen == Kind::Map ? std::make_unique<Position>() : nullptr;
    } else if (seen == Kind::Map && kind == Kind::Record) {
        becomeMap();
    } else {
        *this = {.kind = Kind::Mixed, .values = values, .nulls = nulls, .valuesUnderMixed = valuesWithin() - values};
    }
}

Position::Member& Position::addMember(std::string key) {
    memberByKey.emplace(key, members.size());
    return members.emplace_back(Member{.key = std::move(key), .position = std::make_unique<Position>()});
}

void Position::becomeMap() {
    kind = Kind::Map;
    element = std::make_unique<Position>();
    memberByKey.clear();
    for (Member& member : std::exchange(members, {})) {
        element->absorb(std::move(*member.position));
    }
    recountMembers();
}

void Position::absorb(Position other) {
    if (other.kind != Kind::Nothing) {
        meet(other.kind);
    }
    values += other.values;
    nulls += other.nulls;
    numbers |= other.numbers;
    if (kind == Kind::Mixed) {
        valuesUnderMixed += other.valuesWithin() - other.values;
        return;
    }
    if (other.element) {
        element->absorb(std::move(*other.element));
    }
    for (Member& member : other.members) {
        if (kind == Kind::Map) {
            element->absorb(std::move(*member.position));
        } else if (const auto known = memberByKey.find(member.key); known != memberByKey.end()) {
            members[known->second].position->absorb(std::move(*member.position));
        } else {
            addMember(std::move(member.key)).position->absorb(std::move(*member.position));
        }
    }
    recountMembers();
}

void Position::recountMembers() {
    membersWithin = members.size() + (element ? element->membersWithin : 0);
    for (const Member& member : members) {
        membersWithin += member.position->membersWithin;
    }
}

}  // namespace jsongauge::shape

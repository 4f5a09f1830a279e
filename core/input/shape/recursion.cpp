#include "core/input/shape/recursion.h"

#include <algorithm>
#include <utility>

namespace jsongauge::shape {
namespace {

/// The way from a record to those like it: a member, and then `depth` arrays or maps.
struct Link {
    std::size_t member = 0;
    std::size_t depth = 0;

    /// Null once values of another kind have blocked the way.
    Position* endIn(const Position& record) const {
        Position* position = record.members[member].position.get();
        for (std::size_t step = 0; step < depth && position != nullptr; ++step) {
            position = position->element.get();
        }
        return position;
    }
};

std::vector<Link> linksOf(const Position& record) {
    const auto isShared = [&](const Position::Member& each) { return record.memberByKey.contains(each.key); };
    std::vector<Link> links;
    for (std::size_t index = 0; index < record.members.size(); ++index) {
        Link link{.member = index};
        const Position* inner = link.endIn(record);
        for (; inner->element; inner = inner->element.get()) {
            ++link.depth;
        }
        if (inner->memberByKey.contains(record.members[index].key) &&
            std::ranges::count_if(inner->members, isShared) * 2 > std::ssize(inner->members)) {
            links.push_back(link);
        }
    }
    return links;
}

}  // namespace

void foldRecursion(Position& record) {
    const std::vector<Link> links = linksOf(record);
    for (bool merged = true; std::exchange(merged, false);) {
        for (const Link& link : links) {
            if (Position* end = link.endIn(record); end != nullptr && end->kind == Position::Kind::Record) {
                Position inner = std::exchange(*end, {.values = end->nulls, .nulls = end->nulls});
                inner.values -= std::exchange(inner.nulls, 0);
                record.absorb(std::move(inner));
                merged = true;
            }
        }
    }
    for (const Link& link : links) {
        if (Position* end = link.endIn(record)) {
            end->meet(Position::Kind::Self);
        }
    }
}

}  // namespace jsongauge::shape

#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace jsongauge::shape {

/// What was seen at one place of the documents, such as "the `id` of each element".
struct Position {
    /// A `Record` keeps its keys apart and a `Map` does not. `Mixed` keeps only a count of what is under it. `Self` is
    /// the nearest record around it.
    enum class Kind { Nothing, Boolean, Number, String, Array, Record, Map, Mixed, Self };

    /// The sorts of number that were seen, as bits.
    enum Numbers : unsigned { Negative = 1, Fraction = 2, BeyondDouble = 4, BeyondInt64 = 8, BeyondUint64 = 16 };

    struct Member {
        std::string key;
        std::unique_ptr<Position> position;
        /// The ordinal of the last object that had the key, to notice a duplicate.
        std::uint64_t lastObject = 0;
    };

    Kind kind = Kind::Nothing;
    unsigned numbers = 0;
    /// Nulls included.
    std::uint64_t values = 0;
    std::uint64_t nulls = 0;
    std::uint64_t valuesUnderMixed = 0;
    /// Of an array or a map.
    std::unique_ptr<Position> element;
    /// Of a record, in the order of their first appearance.
    std::vector<Member> members;
    std::map<std::string, std::size_t, std::less<>> memberByKey;
    /// The members of all records from here down: what this position costs.
    std::size_t membersWithin = 0;

    /// Its own values and all under them.
    std::uint64_t valuesWithin() const;

    /// Takes note of a value that is not null. An object is a `Record`.
    void meet(Kind seen);
    Member& addMember(std::string key);
    /// Merges the members of a record into one element.
    void becomeMap();
    void absorb(Position other);
    void recountMembers();
};

}  // namespace jsongauge::shape

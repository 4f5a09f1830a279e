#include "core/measure/verify/differences.h"

#include <algorithm>
#include <compare>
#include <span>
#include <vector>

#include "core/model/refusal.h"

namespace jsongauge {
namespace {

using Node = Tape::Node;

struct Member {
    std::string_view key;
    Node value = 0;

    std::strong_ordering operator<=>(const Member&) const = default;
};

using Members = std::span<const Member>;

/// Sorted, because looking each key up takes quadratic time in a wide object.
std::vector<Member> sortedMembers(const Tape& tape, Node object) {
    std::vector<Member> members;
    members.reserve(tape.childCount(object) / 2);
    for (Node key = object + 1; key != tape.after(object); key = tape.after(key + 1)) {
        members.push_back({tape.text(key), key + 1});
    }
    std::sort(members.begin(), members.end());
    return members;
}

/// Takes the members with `key` off the front.
Members takeKey(Members& members, std::string_view key) {
    const auto end = std::ranges::find_if(members, [&](const Member& member) { return member.key != key; });
    const Members taken(members.begin(), end);
    members = members.subspan(taken.size());
    return taken;
}

void merge(Differences& total, const Differences& part) {
    if (part.mismatch && (!total.mismatch || part.mismatch->expected < total.mismatch->expected)) {
        total.mismatch = part.mismatch;
    }
    total.roundedIntegers += part.roundedIntegers;
    total.inexactFloats += part.inexactFloats;
    total.firstLossy = std::min(total.firstLossy, part.firstLossy);
}

Differences mismatch(Mismatch::Kind kind, Node expected, Node actual = 0) {
    return {.mismatch = Mismatch{kind, expected, actual}};
}

class Comparer {
public:
    Comparer(const Tape& expected, const Tape& actual, Nulls nulls, NumberComparison comparison, std::stop_token stop)
        : expected_(expected), actual_(actual), nulls_(nulls), compareNumbers_(comparison), stop_(std::move(stop)) {}

    Differences values(Node wanted, Node got) const {
        throwIfStopped(stop_);
        const Tape::Kind kind = expected_.kind(wanted);
        if (kind != actual_.kind(got) || (kind == Tape::Kind::String && expected_.text(wanted) != actual_.text(got))) {
            return mismatch(Mismatch::Kind::Value, wanted, got);
        }
        switch (kind) {
            case Tape::Kind::Number:
                return numbers(wanted, got);
            case Tape::Kind::Array:
                return arrays(wanted, got);
            case Tape::Kind::Object:
                return objects(wanted, got);
            default:
                return {};
        }
    }

private:
    Differences numbers(Node wanted, Node got) const {
        switch (compareNumbers_(expected_.token(wanted), actual_.token(got))) {
            case NumberMatch::Exact:
                return {};
            case NumberMatch::RoundedInteger:
                return {.roundedIntegers = 1, .firstLossy = wanted};
            case NumberMatch::InexactFloat:
                return {.inexactFloats = 1, .firstLossy = wanted};
            case NumberMatch::Different:
                break;
        }
        return mismatch(Mismatch::Kind::Value, wanted, got);
    }

    Differences arrays(Node wanted, Node got) const {
        if (expected_.childCount(wanted) != actual_.childCount(got)) {
            return mismatch(Mismatch::Kind::Length, wanted, got);
        }
        Differences total;
        const Node end = expected_.after(wanted);
        for (++wanted, ++got; wanted != end && !total.mismatch;
             wanted = expected_.after(wanted), got = actual_.after(got)) {
            merge(total, values(wanted, got));
        }
        return total;
    }

    Differences objects(Node wanted, Node got) const {
        const std::vector<Member> allWanted = sortedMembers(expected_, wanted);
        const std::vector<Member> allGot = sortedMembers(actual_, got);
        Members wantedLeft = allWanted;
        Members gotLeft = allGot;
        Differences total;
        std::optional<Node> extraKey;
        while (!wantedLeft.empty() || !gotLeft.empty()) {
            if (wantedLeft.empty() || (!gotLeft.empty() && gotLeft.front().key < wantedLeft.front().key)) {
                if (!mayBeMissing(actual_, gotLeft.first(1))) {
                    extraKey = extraKey.value_or(gotLeft.front().value - 1);
                }
                gotLeft = gotLeft.subspan(1);
            } else {
                const std::string_view key = wantedLeft.front().key;
                merge(total, valuesOfKey(takeKey(wantedLeft, key), takeKey(gotLeft, key)));
            }
        }
        // What was lost says more than what was added, as when a key is misspelled.
        return extraKey && !total.mismatch ? mismatch(Mismatch::Kind::ExtraKey, wanted, *extraKey) : total;
    }

    bool mayBeMissing(const Tape& tape, Members ofOneKey) const {
        const auto isNull = [&](const Member& member) { return tape.kind(member.value) == Tape::Kind::Null; };
        return nulls_ == Nulls::MayBeMissing && std::ranges::any_of(ofOneKey, isNull);
    }

    /// Of a duplicate key, a codec may keep every value or any one.
    Differences valuesOfKey(Members wanted, Members got) const {
        if (got.empty()) {
            return mayBeMissing(expected_, wanted) ? Differences{}
                                                   : mismatch(Mismatch::Kind::MissingKey, wanted.front().value);
        }
        if (got.size() != 1 && got.size() != wanted.size()) {
            return mismatch(Mismatch::Kind::RepeatedKey, wanted.front().value);
        }
        if (wanted.size() == 1) {
            return values(wanted.front().value, got.front().value);
        }
        // Reversed, so that values kept in their order are found at once and erased cheaply.
        std::vector<Member> unmatched(wanted.rbegin(), wanted.rend());
        Differences total;
        for (std::size_t index = 0; index < got.size() && !total.mismatch; ++index) {
            merge(total, takeBestMatch(unmatched, got[index].value));
        }
        return total;
    }

    Differences takeBestMatch(std::vector<Member>& candidates, Node got) const {
        const auto cost = [](const Differences& each) { return each.mismatch ? SIZE_MAX : each.lossy(); };
        auto chosen = candidates.end() - 1;
        Differences best = values(chosen->value, got);
        for (auto candidate = chosen; candidate != candidates.begin() && cost(best) > 0;) {
            --candidate;
            if (const Differences tried = values(candidate->value, got); cost(tried) < cost(best)) {
                best = tried;
                chosen = candidate;
            }
        }
        candidates.erase(chosen);
        return best;
    }

    const Tape& expected_;
    const Tape& actual_;
    Nulls nulls_;
    NumberComparison compareNumbers_;
    std::stop_token stop_;
};

}  // namespace

Differences findDifferences(const Tape& expected, const Tape& actual, Nulls nulls, NumberComparison numbers,
                            const std::stop_token& stop) {
    return Comparer(expected, actual, nulls, numbers, stop).values(Tape::root, Tape::root);
}

}  // namespace jsongauge

#include "core/measure/verify/disagreements.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/measure/verify/conventions.h"
#include "core/measure/verify/describe.h"
#include "core/measure/verify/numbers.h"
#include "core/model/ascii.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

using Kind = Tape::Kind;
using Node = Tape::Node;

/// The keys of a map would otherwise give an entry each. Further places are counted with the last.
constexpr std::size_t mostEntriesPerCause = 10;
constexpr const char* fieldCase = "field case";

/// Each member's value follows its key on the tape.
std::vector<Node> keysOf(const Side& object) {
    std::vector<Node> keys;
    if (object.is(Kind::Object)) {
        for (Node key = *object.node + 1; key < object.tape.after(*object.node); key = object.tape.after(key + 1)) {
            keys.push_back(key);
        }
    }
    return keys;
}

bool areEqualScalars(const Side& ours, const Side& theirs) {
    if (!ours.node || !theirs.is(ours.tape.kind(*ours.node)) || ours.is(Kind::Array)) {
        return false;
    }
    if (ours.is(Kind::Number)) {
        const std::string_view first = ours.tape.token(*ours.node);
        const std::string_view second = theirs.tape.token(*theirs.node);
        return compareNumbers(first, second) == NumberMatch::Exact &&
               compareNumbers(second, first) == NumberMatch::Exact;
    }
    return !ours.is(Kind::String) || ours.tape.text(*ours.node) == theirs.tape.text(*theirs.node);
}

std::string shown(const Side& side, const Side& other) {
    if (!side.node) {
        return "nothing";
    }
    if (side.isEmpty(Kind::Array) || side.isEmpty(Kind::Object)) {
        return side.is(Kind::Array) ? "[]" : "{}";
    }
    if (side.is(Kind::Array)) {
        return fmt::format("an array of {}", side.tape.childCount(*side.node));
    }
    const bool areStrings = side.is(Kind::String) && other.is(Kind::String);
    return describe(side.tape, *side.node,
                    areStrings ? nearFirstDifference(side.tape.text(*side.node), other.tape.text(*other.node)) : 0);
}

struct Spot {
    std::string pointer;
    /// The pointer without its indices.
    std::string pattern;
    /// What the corpus has there.
    std::optional<Node> source;
    /// The corpus's spelling of a key on the way, where its case is not the field's.
    std::string_view spelling;
    bool spelledTwice = false;
    /// Where places go by their fields: the type here, if it is known, and the innermost field on the way.
    const shape::Type* type = nullptr;
    std::string field;
    std::string_view retag;

    /// Takes that over from the container around it. `key` is absent for an element.
    void follow(const Spot& outer, std::optional<std::string_view> key) {
        field = outer.field;
        if (outer.type == nullptr) {
            return;
        }
        type = outer.type->element.get();
        if (const auto found = std::ranges::find(outer.type->fields, key.value_or(""), &shape::Field::key);
            key && found != outer.type->fields.end()) {
            type = &found->type;
            field = !found->declared.empty() ? found->declared : field.empty() ? found->key : field + '.' + found->key;
            retag = found->retag;
        }
    }
};

class Walk {
public:
    Walk(const Tape& ours, const Tape& theirs, const Tape& corpus, const shape::Type* document, bool inOutput)
        : ours_(ours), theirs_(theirs), corpus_(corpus), document_(document), inOutput_(inOutput) {}

    void compare(std::optional<Node> ourNode, std::optional<Node> theirNode, const Spot& place) {
        const Side ours{ours_, ourNode};
        const Side theirs{theirs_, theirNode};
        if (ours.is(Kind::Object) && theirs.is(Kind::Object)) {
            compareMembers(ours, theirs, place);
        } else if (ours.is(Kind::Array) && theirs.is(Kind::Array) &&
                   ours_.childCount(*ourNode) == theirs_.childCount(*theirNode)) {
            compareElements(*ourNode, *theirNode, place);
        } else if (!areEqualScalars(ours, theirs)) {
            note(ours, theirs, place);
        } else if (inOutput_ && ours.is(Kind::Number) && ours_.token(*ourNode) != theirs_.token(*theirNode)) {
            add({{.ours = excerpt(ours_.token(*ourNode)),
                  .theirs = excerpt(theirs_.token(*theirNode)),
                  .cause = "number format"},
                 {},
                 {},
                 true},
                place);
        }
    }

    std::vector<FieldDifference> found;

private:
    void compareElements(Node ours, Node theirs, const Spot& place) {
        const bool inCorpus = Side{corpus_, place.source}.is(Kind::Array);
        const Node sourceEnd = inCorpus ? corpus_.after(*place.source) : 0;
        Node source = inCorpus ? *place.source + 1 : 0;
        std::size_t index = 0;
        for (Node our = ours + 1, their = theirs + 1; our < ours_.after(ours);
             our = ours_.after(our), their = theirs_.after(their)) {
            Spot inner{fmt::format("{}/{}", place.pointer, index++),
                       place.pattern + "/",
                       {},
                       place.spelling,
                       place.spelledTwice};
            inner.follow(place, {});
            inner.type = ours == Tape::root ? document_ : inner.type;
            if (source < sourceEnd) {
                inner.source = std::exchange(source, corpus_.after(source));
            }
            compare(our, their, inner);
        }
    }

    /// By key: our value and theirs.
    using Members = std::map<std::string_view, std::pair<std::optional<Node>, std::optional<Node>>>;

    void compareOrder(const Side& ours, const Side& theirs, const Members& members, const Spot& place) {
        const auto sharedKeys = [&](const Side& side) {
            std::vector<std::string_view> keys;
            for (const Node key : keysOf(side)) {
                if (const auto& [our, their] = members.at(side.tape.text(key)); our && their) {
                    keys.push_back(side.tape.text(key));
                }
            }
            return keys;
        };
        const std::vector<std::string_view> ourKeys = sharedKeys(ours);
        const std::vector<std::string_view> theirKeys = sharedKeys(theirs);
        if (const auto [our, their] = std::ranges::mismatch(ourKeys, theirKeys);
            our != ourKeys.end() && their != theirKeys.end()) {
            const auto order = [](auto first, auto second) {
                return fmt::format(R"("{}" before "{}")", excerpt(*first, 20), excerpt(*second, 20));
            };
            add({{.ours = order(our, their), .theirs = order(their, our), .cause = keyOrder}, {}, {}, true}, place);
        }
    }

    void compareMembers(const Side& ours, const Side& theirs, const Spot& place) {
        Members members;
        for (const Node key : keysOf(ours)) {
            members[ours_.text(key)].first = key + 1;
        }
        for (const Node key : keysOf(theirs)) {
            members[theirs_.text(key)].second = key + 1;
        }
        if (inOutput_) {
            compareOrder(ours, theirs, members, place);
        }
        std::multimap<std::string, Node> sourceKeys;
        for (const Node key : keysOf({corpus_, place.source})) {
            sourceKeys.emplace(ascii::lowered(corpus_.text(key)), key);
        }
        for (const auto& [name, values] : members) {
            const std::string step = pointerStep(name);
            Spot inner{place.pointer + step,
                       place.pattern + step,
                       {},
                       place.spelling,
                       place.spelledTwice || sourceKeys.count(ascii::lowered(name)) > 1};
            for (auto [each, end] = sourceKeys.equal_range(ascii::lowered(name)); each != end; ++each) {
                const std::string_view spelling = corpus_.text(each->second);
                if (spelling == name || !members.contains(spelling)) {
                    inner.source = each->second + 1;
                    inner.spelling = spelling == name ? inner.spelling : spelling;
                }
            }
            inner.follow(place, name);
            compare(values.first, values.second, inner);
        }
    }

    void note(const Side& ours, const Side& theirs, const Spot& place) {
        std::string cause = conventionBehind(ours, theirs);
        // A key in another case is taken or skipped, so it explains no pair of filled values, unless the corpus has the
        // key twice.
        const auto isUnset = [](const Side& side) { return !side.node || isZeroValue(side); };
        if (cause.empty() && !place.spelling.empty() && (isUnset(ours) || isUnset(theirs) || place.spelledTwice)) {
            cause = fieldCase;
        }
        add({{.ours = shown(ours, theirs), .theirs = shown(theirs, ours), .cause = cause}}, place);
    }

    void add(FieldDifference difference, const Spot& place) {
        std::map<std::string, std::size_t>& entries = entriesByCause_[difference.cause];
        const std::string& pattern = document_ != nullptr ? place.field : place.pattern;
        if (const auto known = entries.find(pattern); known != entries.end()) {
            ++found[known->second].count;
        } else if (document_ == nullptr && entries.size() == mostEntriesPerCause) {
            const auto last = std::ranges::max_element(entries, {}, [](const auto& entry) { return entry.second; });
            ++found[last->second].count;
        } else {
            entries[pattern] = found.size();
            if (difference.cause == fieldCase && document_ == nullptr) {
                difference.cause += fmt::format(": the corpus has \"{}\"", excerpt(place.spelling));
            }
            difference.pointer = excerpt(place.pointer, 160);
            difference.field = excerpt(place.field, 160);
            difference.retag = place.retag;
            found.push_back(std::move(difference));
        }
    }

    const Tape& ours_;
    const Tape& theirs_;
    const Tape& corpus_;
    const shape::Type* document_;
    bool inOutput_;
    /// For each cause and pattern, its index in `found`.
    std::map<std::string, std::map<std::string, std::size_t>> entriesByCause_;
};

template <typename Visit>
void forEachKey(const Tape& tape, const Visit& visit) {
    for (Node node = Tape::root; !tape.fault() && node < tape.after(Tape::root); ++node) {
        for (const Node key : keysOf({tape, node})) {
            visit(ascii::lowered(tape.text(key)));
        }
    }
}

bool holdsDataAt(const Tape& tape, Node node) {
    if (tape.kind(node) < Tape::Kind::Array) {
        return !isZeroValue({tape, node});
    }
    const Node keys = tape.kind(node) == Tape::Kind::Object ? 1 : 0;
    for (Node child = node + 1; child < tape.after(node); child = tape.after(child + keys)) {
        if (holdsDataAt(tape, child + keys)) {
            return true;
        }
    }
    return false;
}

}  // namespace

std::vector<Difference> listDisagreements(std::string_view ours, std::string_view theirs, std::string_view corpus) {
    const std::vector<FieldDifference> found = listDisagreements(ours, theirs, corpus, nullptr, false);
    return {found.begin(), found.end()};
}

std::vector<FieldDifference> listDisagreements(std::string_view ours, std::string_view theirs, std::string_view corpus,
                                               const shape::Type* document, bool inOutput) {
    if (ours == theirs) {
        return {};
    }
    const Tape ourTape(ours);
    const Tape theirTape(theirs);
    if (ourTape.fault() || theirTape.fault()) {
        const auto form = [](const Tape& tape) { return tape.fault() ? "text that is not JSON" : "JSON"; };
        return {FieldDifference{{.ours = form(ourTape), .theirs = form(theirTape)}}};
    }
    const Tape corpusTape(corpus);
    const bool single = ourTape.childCount(Tape::root) == 1 && theirTape.childCount(Tape::root) == 1;
    const Node top = Tape::root + (single ? 1 : 0);
    Walk walk(ourTape, theirTape, corpusTape, document, inOutput);
    // A made-up input need not be JSON.
    walk.compare(
        top, top,
        {.source = corpusTape.fault() ? std::nullopt : std::optional(top), .type = single ? document : nullptr});
    return std::move(walk.found);
}

double shareOfKeysKept(std::string_view corpus, std::string_view values) {
    std::set<std::string> names;
    forEachKey(Tape(values), [&](std::string name) { names.insert(std::move(name)); });
    double all = 0;
    double kept = 0;
    forEachKey(Tape(corpus), [&](const std::string& name) {
        all += 1;
        kept += names.contains(name) ? 1 : 0;
    });
    return all > 0 ? kept / all : 1;
}

bool holdsData(std::string_view values) {
    const Tape tape(values);
    return tape.fault() || holdsDataAt(tape, Tape::root);
}

}  // namespace jsongauge

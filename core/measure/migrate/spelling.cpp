#include "core/measure/migrate/spelling.h"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

#include "core/measure/verify/tape.h"
#include "core/model/ascii.h"
#include "core/model/text.h"

namespace jsongauge {
namespace {

struct Spellings {
    /// Of the characters in strings, but for letters and digits of ASCII.
    std::map<char32_t, std::set<std::string_view>> byCharacter;
    bool hasWhitespace = false;
};

/// In bytes, of the escape or the character that `rest` begins with. A pair of surrogates is one.
std::size_t lengthOfSpelling(std::string_view rest) {
    if (!rest.starts_with('\\')) {
        return std::max<std::size_t>(firstCharacter(rest).length, 1);
    }
    const std::string start = ascii::lowered(rest.substr(0, 4));
    const bool isPair = start >= "\\ud8" && start <= "\\udb" && rest.size() >= 12 && rest[6] == '\\';
    return isPair ? 12 : start.starts_with("\\u") ? 6 : 2;
}

Spellings spellingsIn(std::string_view json) {
    Spellings found;
    std::unordered_set<std::string_view> distinct;
    for (bool inString = false; !json.empty();) {
        std::size_t length = 1;
        if (json.front() == '"') {
            inString = !inString;
        } else if (!inString) {
            found.hasWhitespace = found.hasWhitespace || json.front() == ' ' || json.front() == '\t';
        } else if (!ascii::isAlphanumeric(json.front())) {
            length = std::min(lengthOfSpelling(json), json.size());
            distinct.insert(json.substr(0, length));
        }
        json.remove_prefix(length);
    }
    for (const std::string_view spelling : distinct) {
        const std::string literal = '"' + std::string(spelling) + '"';
        if (const Tape tape(literal); !tape.fault()) {
            found.byCharacter[firstCharacter(tape.text(Tape::root + 1)).codePoint].insert(spelling);
        }
    }
    return found;
}

const char* causeOfEscape(char32_t character) {
    return character == '<' || character == '>' || character == '&' ? "HTML escaping"
           : character == U'\u2028' || character == U'\u2029'       ? "JavaScript escaping"
                                                                    : "string escapes";
}

/// One that the other lacks, if there is any.
std::string shownOf(const std::set<std::string_view>& own, const std::set<std::string_view>& other) {
    const auto found = std::ranges::find_if(own, [&](std::string_view each) { return !other.contains(each); });
    const std::string_view spelling = found != own.end() ? *found : *own.begin();
    const Character character = firstCharacter(spelling);
    const bool isInvisible =
        character.isControl() || character.codePoint == U'\u2028' || character.codePoint == U'\u2029';
    return isInvisible ? "the character itself" : std::string(spelling);
}

}  // namespace

std::vector<Difference> listSpellings(std::string_view ours, std::string_view theirs) {
    if (ours == theirs) {
        return {};
    }
    const Spellings our = spellingsIn(ours);
    const Spellings their = spellingsIn(theirs);
    std::vector<Difference> found;
    for (const auto& [character, spellings] : our.byCharacter) {
        const auto other = their.byCharacter.find(character);
        if (other != their.byCharacter.end() && other->second != spellings &&
            std::ranges::count(found, causeOfEscape(character), &Difference::cause) == 0) {
            found.push_back({.ours = shownOf(spellings, other->second),
                             .theirs = shownOf(other->second, spellings),
                             .cause = causeOfEscape(character)});
        }
    }
    if (our.hasWhitespace != their.hasWhitespace) {
        const auto form = [](const Spellings& each) {
            return each.hasWhitespace ? "spaces between values" : "compact";
        };
        found.push_back({.ours = form(our), .theirs = form(their), .cause = "whitespace"});
    }
    return found;
}

}  // namespace jsongauge

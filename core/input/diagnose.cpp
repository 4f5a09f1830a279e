#include "core/input/diagnose.h"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>

#include "core/input/encoding.h"
#include "core/input/limits.h"
#include "core/model/ascii.h"

namespace jsongauge {
namespace {

constexpr std::size_t npos = std::string_view::npos;

struct Cause {
    std::size_t offset = 0;
    std::string words;
};

enum class Expected { Document, Value, Key, Colon, Separator };

/// What the valid text before a fault leaves open.
struct Context {
    /// The closing bracket of each open container, outermost first.
    std::string closers;
    Expected expected = Expected::Document;
    /// The opening quote, when the fault is inside a string.
    std::size_t openString = npos;
    /// The last byte before the fault that is not whitespace.
    std::size_t previous = npos;
};

Context contextAt(std::string_view text, std::size_t begin, std::size_t end) {
    Context context;
    for (std::size_t at = begin; at < end; ++at) {
        const char byte = text[at];
        if (context.openString != npos) {
            at += byte == '\\' ? 1 : 0;
            context.openString = byte == '"' ? npos : context.openString;
        } else if (jsonWhitespace.find(byte) != npos) {
            continue;
        } else if (byte == '{' || byte == '[') {
            context.closers += byte == '{' ? '}' : ']';
            context.expected = byte == '{' ? Expected::Key : Expected::Value;
        } else if (byte == ',' || byte == ':') {
            context.expected = byte == ',' && context.closers.ends_with('}') ? Expected::Key : Expected::Value;
        } else if (byte == '"') {
            context.openString = at;
            context.expected = context.expected == Expected::Key ? Expected::Colon : Expected::Separator;
        } else {
            if (byte == '}' || byte == ']') {
                context.closers.pop_back();
            }
            context.expected = Expected::Separator;
        }
        context.previous = at;
    }
    if (context.closers.empty()) {
        context.expected = Expected::Document;
    }
    return context;
}

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool isWordByte(char byte) {
    return ascii::isAlphanumeric(byte) || std::string_view("+-._$").find(byte) != npos;
}

Cause cutShort(std::string_view text, std::string_view inside) {
    return {text.find_last_not_of(jsonWhitespace) + 1, fmt::format("cut short: the text ends inside {}", inside)};
}

Cause notUtf8(std::string_view text, std::size_t offset) {
    return {
        offset,
        fmt::format("not UTF-8 (byte 0x{:02X}): it looks like Windows-1252 or another legacy encoding, or is damaged; "
                    "save it as UTF-8",
                    static_cast<unsigned char>(text[offset]))};
}

/// The length of the escape that `rest` starts with, or 0 for a faulty one.
std::size_t escapeLength(std::string_view rest) {
    const std::optional<unsigned> unit = unicodeEscape(rest);
    if (!unit) {
        return rest.size() > 1 && std::string_view("\"\\/bfnrt").find(rest[1]) != npos ? 2 : 0;
    }
    if ((*unit & 0xf800) != 0xd800) {
        return 6;
    }
    return *unit < 0xdc00 && (unicodeEscape(rest.substr(6)).value_or(0) & 0xfc00) == 0xdc00 ? 12 : 0;
}

/// The parser stops anywhere within a faulty escape, so this looks for the first byte of the culprit.
Cause causeInString(std::string_view text, std::size_t quote) {
    std::size_t at = quote + 1;
    while (at < text.size() && static_cast<unsigned char>(text[at]) >= ' ') {
        const std::size_t length =
            text[at] == '\\' ? escapeLength(text.substr(at)) : firstCharacter(text.substr(at)).length;
        if (length == 0) {
            break;
        }
        at += length;
    }
    const std::string_view rest = text.substr(at);
    // A cut may fall within an escape, a surrogate pair or a character.
    if (rest.find_first_not_of(jsonWhitespace) == npos || (rest.size() < 12 && rest.find('"') == npos)) {
        return cutShort(text, "a string");
    }
    if (rest[0] == '\n' || rest[0] == '\r') {
        return {at, "a line break inside a string: the line is cut short, a quote is missing, or it should be \\n"};
    }
    if (static_cast<unsigned char>(rest[0]) < ' ') {
        return {at, fmt::format("a control character{} inside a string; write it as \\u{:04x}",
                                rest[0] == '\t' ? " (a tab)" : "", static_cast<int>(rest[0]))};
    }
    if (rest[0] != '\\') {
        return notUtf8(text, at);
    }
    if (unicodeEscape(rest)) {
        return {at, fmt::format("a lone surrogate, {}: half of a pair, as when an emoji is cut", rest.substr(0, 6))};
    }
    if (rest[1] == 'u') {
        return {at, "a bad escape: \\u needs four hexadecimal digits"};
    }
    const std::string_view escape = rest.substr(0, 1 + std::max<std::size_t>(firstCharacter(rest.substr(1)).length, 1));
    return {at, fmt::format("a bad escape, {}; a backslash itself is written \\\\", excerpt(escape))};
}

/// Words that are wrong wherever they stand.
std::optional<std::string> foreignWord(std::string_view word) {
    const std::string_view bare = word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
    if (isAnyOf(bare, {"NaN", "nan", "Infinity", "infinity", "Inf", "inf"})) {
        return fmt::format("{} is not a JSON number; write null or a string", word);
    }
    if (isAnyOf(word, {"True", "False", "None"})) {
        return fmt::format("Python's {} is not JSON; write {}", word,
                           word == "True" ? "true" : (word == "False" ? "false" : "null"));
    }
    if (word == "undefined") {
        return "JavaScript's undefined is not JSON; write null";
    }
    return std::nullopt;
}

/// Characters that are wrong wherever they stand, outside a string.
std::optional<std::string> foreignCharacter(std::string_view rest) {
    const char32_t codePoint = firstCharacter(rest).codePoint;
    if (rest.starts_with("//") || rest.starts_with("/*") || codePoint == '#') {
        return "a comment, which JSON does not allow";
    }
    if (codePoint == '\'') {
        return "single quotes; JSON needs double quotes";
    }
    if (codePoint >= U'‘' && codePoint <= U'„') {
        return "a typographic quote; JSON needs straight double quotes";
    }
    if (codePoint == 0xfeff) {
        return "a byte order mark inside the text, as when files are joined";
    }
    if (codePoint == 0xa0 || codePoint == 0x3000 || codePoint == 0x2060 ||
        (codePoint >= 0x2000 && codePoint <= 0x200f)) {
        return fmt::format("a no-break or special space (U+{:04X}); JSON allows only plain spaces",
                           static_cast<unsigned>(codePoint));
    }
    if (codePoint == 0x1b) {
        return "a terminal colour code; save the output without colours";
    }
    if (codePoint < ' ' || codePoint == 0x7f) {
        return fmt::format("a control character (U+{:04X})", static_cast<unsigned>(codePoint));
    }
    return std::nullopt;
}

std::string causeOfBadValue(std::string_view word, bool startsText) {
    if (ascii::isDigit(word[0]) || word[0] == '-' || word[0] == '+' || word[0] == '.') {
        return fmt::format("a malformed number, {}", excerpt(word));
    }
    return startsText
               ? fmt::format("not JSON: it looks like plain text or code, starting with '{}'", excerpt(word))
               : fmt::format("an unquoted word, '{}'; only true, false and null go without quotes", excerpt(word));
}

Cause causeOfMisplaced(std::string_view text, std::size_t at, std::string_view shown, const Context& context) {
    const char byte = text[at];
    const bool closes = byte == '}' || byte == ']';
    if (closes && context.previous != npos && text[context.previous] == ',') {
        return {context.previous, "a trailing comma, which JSON does not allow"};
    }
    switch (context.expected) {
        case Expected::Key:
            return {at, isWordByte(byte) ? fmt::format("an unquoted key, {}; keys need double quotes", shown)
                                         : fmt::format("expected a key in double quotes, found '{}'", shown)};
        case Expected::Colon:
            return {at, fmt::format("a missing colon after the key, before '{}'", shown)};
        case Expected::Value:
            return {at, fmt::format("expected a value, found '{}'", shown)};
        case Expected::Separator:
            return {at, closes ? fmt::format("a mismatched bracket: expected '{}', found '{}'", context.closers.back(),
                                             byte)
                               : fmt::format("a missing comma or '{}' before '{}'", context.closers.back(), shown)};
        case Expected::Document:
            break;
    }
    if (text.find_first_not_of(jsonWhitespace) == at) {
        return {at, fmt::format("not JSON: it starts with '{}'", shown)};
    }
    if (byte == ',') {
        return {at, "a comma after a whole document; put the documents in [ ], or one on each line without commas"};
    }
    return {at, fmt::format("unexpected '{}' after the end of a document", shown)};
}

Cause causeOf(std::string_view text, const SyntaxFault& fault) {
    if (fault.kind == SyntaxFault::Kind::TooDeep) {
        return {fault.offset, fmt::format("nested too deep: the limit is {} levels", maxNesting)};
    }
    // The parser stops within or just after a faulty word or number, so step back to its start.
    std::size_t at = fault.offset;
    std::size_t end = at;
    while (end < text.size() && isWordByte(text[end])) {
        ++end;
    }
    const std::size_t floor = fault.documentOffset;
    // In a document that is one string, the parser may stop only after the closing quote.
    if (const std::string_view read = text.substr(floor, at - floor);
        read.starts_with('"') && validUtf8(read) != read) {
        return causeInString(text, floor);
    }
    while (at > floor && isWordByte(text[at - 1])) {
        --at;
    }
    Context context = contextAt(text, floor, at);
    if (context.openString != npos) {
        return causeInString(text, context.openString);
    }
    std::string_view word = text.substr(at, end - at);
    if (fault.kind == SyntaxFault::Kind::HugeExponent) {
        return {at, fmt::format("the exponent of {} is beyond the limit of 32 bits", excerpt(word))};
    }
    if (const auto words = foreignWord(word); words && context.expected != Expected::Key) {
        return {at, *words};
    }
    // Where the text stops within a word, the cut is the cause and the word is not.
    const bool atEnd = text.find_first_not_of(jsonWhitespace, end) == npos;
    if (atEnd && !context.closers.empty() && (end == text.size() || end == fault.offset || word.empty())) {
        return cutShort(text, context.closers.back() == '}' ? "an object" : "an array");
    }
    // After a good word or number, the culprit is the character that follows it.
    const bool isWholeValue = isAnyOf(word, {"true", "false", "null"}) ||
                              (end == fault.offset && !word.empty() && ascii::isDigit(word.back()));
    if (isWholeValue && end == fault.offset && end < text.size()) {
        context = contextAt(text, floor, end);
        at = end;
        word = {};
    }
    if (at == text.size()) {
        return cutShort(text, "a value");
    }
    if (word.empty()) {
        const std::size_t length = firstCharacter(text.substr(at)).length;
        if (length == 0) {
            return notUtf8(text, at);
        }
        if (const auto words = foreignCharacter(text.substr(at))) {
            return {at, *words};
        }
        return causeOfMisplaced(text, at, text.substr(at, length), context);
    }
    if (context.expected == Expected::Value || (at == floor && fault.documentsBefore == 0) ||
        (at == floor && ascii::isDigit(word[0]))) {
        return {at, causeOfBadValue(word, at == floor)};
    }
    return causeOfMisplaced(text, at, excerpt(word), context);
}

}  // namespace

Refusal diagnose(std::string_view text, const SyntaxFault& fault) {
    Cause cause = causeOf(text, fault);
    const Place place = placeOf(text, cause.offset);
    // A record that lacks its end shows only on the next line.
    if (fault.documentsBefore > 0) {
        if (const std::size_t firstLine = placeOf(text, fault.documentOffset).line; firstLine != place.line) {
            cause.words +=
                fmt::format(" (in document {}, which starts on line {})", fault.documentsBefore + 1, firstLine);
        }
    }
    return Refusal(cause.words, place);
}

void requireJson(std::string_view text, const std::stop_token& stop) {
    IgnoringVisitor nothing;
    if (const std::optional<SyntaxFault> fault = walkDocuments(text, nothing, stop)) {
        throw diagnose(text, *fault);
    }
}

}  // namespace jsongauge

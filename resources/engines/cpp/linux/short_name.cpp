#include "resources/engines/cpp/linux/short_name.h"

#include <cxxabi.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string_view>

namespace jsongauge {
namespace {

using namespace std::string_view_literals;

std::optional<std::string> demangledWhole(const std::string& symbol) {
    const std::unique_ptr<char, decltype(&std::free)> text(
        abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), &std::free);
    return text ? std::optional<std::string>(text.get()) : std::nullopt;
}

/// The demangler gives up on some generic lambdas, and on all that is instantiated for one. The name comes first in a
/// symbol, so the longest start that it does take names the function, or the one that a lambda is written in.
std::optional<std::string> demangledStart(std::string symbol) {
    // Each further Z opens a function that the rest is local to, and an E closes a qualified name.
    symbol.erase(2, symbol.find_first_not_of('Z', 2) - 2);
    for (; symbol.size() > 2; symbol.pop_back()) {
        for (const char* ending : {"", "E"}) {
            if (std::optional<std::string> text = demangledWhole(symbol + ending)) {
                return text;
            }
        }
    }
    return std::nullopt;
}

std::string demangled(const std::string& symbol) {
    // After '.' comes a clone's suffix, as in "f.isra.0", and after '@' a symbol version.
    std::string bare = symbol.substr(0, symbol.find_first_of(".@"));
    if (!bare.starts_with("_Z")) {
        return bare;
    }
    const std::optional<std::string> whole = demangledWhole(bare);
    return whole ? *whole : demangledStart(bare).value_or(bare);
}

bool isWordCharacter(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

/// The length of the bracketed group that `text` starts with.
std::size_t groupLength(std::string_view text) {
    const char opening = text.front();
    const char closing = opening == '<' ? '>' : opening == '(' ? ')' : opening == '[' ? ']' : '}';
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (opening == '<' && text[at] == '(') {
            // An expression in parentheses may hold comparisons.
            at += groupLength(text.substr(at)) - 1;
        } else if (text[at] == opening) {
            ++depth;
        } else if (text[at] == closing && --depth == 0) {
            return at + 1;
        }
    }
    return text.size();
}

/// The length of the operator's name that `text` starts with, or 0. Its brackets and blanks are part of the name.
std::size_t operatorLength(std::string_view text) {
    constexpr std::string_view keyword = "operator";
    if (!text.starts_with(keyword) || text.size() == keyword.size() || isWordCharacter(text[keyword.size()])) {
        return 0;
    }
    const std::string_view rest = text.substr(keyword.size());
    if (rest.starts_with("()")) {
        return keyword.size() + 2;
    }
    const std::size_t end = rest.front() == ' ' ? rest.find_first_of("(<") : rest.find_first_not_of("+-*/%^&|~!=,<>[]");
    // Template arguments follow "operator<=" directly, but "operator<" only after a blank.
    const std::size_t arguments = rest.find('<', rest.starts_with("<<") ? 2 : 1);
    return keyword.size() + std::min({end, arguments, rest.size()});
}

/// The length of the inline or unnamed namespace that `text` starts with, or 0.
std::size_t noiseLength(std::string_view text) {
    constexpr std::array noise{"(anonymous namespace)::"sv, "__cxx11::"sv, "json_abi"sv};
    const bool found = std::ranges::any_of(noise, [&](std::string_view each) { return text.starts_with(each); });
    const std::size_t end = found ? text.find("::") : std::string_view::npos;
    return end == std::string_view::npos ? 0 : end + 2;
}

/// The length of the qualifier of a member function that `text` starts with, or 0.
std::size_t qualifierLength(std::string_view text) {
    for (const std::string_view qualifier : {" const"sv, " volatile"sv, " &&"sv, " &"sv}) {
        if (text.starts_with(qualifier) &&
            (text.size() == qualifier.size() || !isWordCharacter(text[qualifier.size()]))) {
            return qualifier.size();
        }
    }
    return 0;
}

}  // namespace

std::string shortName(const std::string& symbol) {
    const std::string full = demangled(symbol);
    std::string name;
    std::size_t length = 0;
    for (std::string_view rest = full; !rest.empty(); rest.remove_prefix(length)) {
        const bool startsWord = name.empty() || !isWordCharacter(name.back());
        const char next = rest.front();
        if (length = startsWord ? operatorLength(rest) : 0; length > 0) {
            name += rest.substr(0, length);
        } else if (length = std::max(startsWord ? noiseLength(rest) : 0, qualifierLength(rest)); length > 0) {
            continue;
        } else if (next == '<' || next == '(' || next == '[' || next == '{') {
            length = groupLength(rest);
            if (next == '{') {
                name += rest.starts_with("{lambda") ? "{lambda}" : "{unnamed}";
            }
        } else {
            length = 1;
            if (next != ' ') {
                name += next;
            } else if (!rest.starts_with(" <") && !rest.starts_with(" [")) {
                name.clear();  // That was the return type.
            }
        }
    }
    return name.empty() ? full : name;
}

}  // namespace jsongauge

#include "core/input/resource.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <ranges>
#include <utility>

#include "core/model/ascii.h"

namespace jsongauge {
namespace {

std::vector<std::string> splitAt(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (const auto part : std::views::split(text, separator)) {
        parts.emplace_back(part.begin(), part.end());
    }
    return parts;
}

/// Browsers record brackets, spaces and a lone % as they were typed, which no URL parser takes.
std::string percentEncoded(std::string_view text) {
    const auto isHexAt = [&](std::size_t at) {
        return at < text.size() && std::isxdigit(static_cast<unsigned char>(text[at])) != 0;
    };
    std::string encoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool stays = ascii::isAlphanumeric(text[at]) || (text[at] == '%' && isHexAt(at + 1) && isHexAt(at + 2)) ||
                           std::string_view("-._~!$&'()*+,=:@/?").find(text[at]) != std::string_view::npos;
        encoded += stays ? std::string(1, text[at]) : fmt::format("%{:02X}", static_cast<unsigned char>(text[at]));
    }
    return encoded;
}

/// "v2", "oauth2" and "order-history" are words. "42", "ord_91x", a UUID, an address and a long token are not.
bool looksLikeId(const std::string& segment) {
    constexpr std::size_t longestWord = 32;
    constexpr std::size_t shortestToken = 16;
    const auto countOf = [&](auto isOfKind) {
        return static_cast<std::size_t>(std::ranges::count_if(segment, isOfKind));
    };
    const std::size_t digits = countOf(ascii::isDigit);
    const std::size_t capitals = countOf(ascii::isUpper);
    const bool isVersion =
        segment.size() > 1 && segment.size() < 10 && segment[0] == 'v' && ascii::isDigit(segment[1]) && capitals == 0;
    const bool isWordAndDigit = digits == 1 && segment.size() < shortestToken && countOf(ascii::isLower) > 0;
    const bool hasRandomCase = segment.size() >= shortestToken
                                   ? 4 * capitals >= segment.size()
                                   : segment.size() >= shortestToken / 2 && 3 * capitals >= segment.size();
    return (digits > 0 && !isVersion && !isWordAndDigit) || hasRandomCase || segment.size() > longestWord ||
           segment.find_first_of("@%") != std::string::npos || std::ranges::count(segment, '.') > 1;
}

/// By its end, so that "keyword" and "author" are none.
bool namesCredential(std::string_view name) {
    constexpr std::array endings{"auth",       "authorization", "credential", "jwt",       "key",     "otp",
                                 "pass",       "password",      "pwd",        "secret",    "session", "sessionid",
                                 "session_id", "sid",           "sig",        "signature", "token"};
    const std::string lower = ascii::lowered(name);
    return lower == "code" || std::ranges::any_of(endings, [&](const char* ending) { return lower.ends_with(ending); });
}

}  // namespace

std::string siteOf(std::string_view url) {
    url.remove_prefix(std::min(url.find("//") + 2, url.size()));
    const std::vector<std::string> labels = splitAt(url.substr(0, url.find_first_of("/?#:")), '.');
    return labels.size() > 1 ? labels.end()[-2] + '.' + labels.back() : "";
}

std::string pathWithoutTokens(std::string_view resource) {
    constexpr std::size_t longestNumber = 20;
    constexpr std::size_t uuidLength = 36;
    std::string path;
    for (const std::string& segment : splitAt(resource.substr(1, resource.find('?') - 1), '/')) {
        const bool isPlain = (segment.size() <= longestNumber && std::ranges::all_of(segment, ascii::isDigit)) ||
                             (segment.size() == uuidLength && std::ranges::count(segment, '-') == 4);
        path += '/' + (looksLikeId(segment) && !isPlain ? "0" : segment);
    }
    return path.empty() ? "/" : path;
}

std::string resourceOf(std::string_view url) {
    if (const std::string start = ascii::lowered(url.substr(0, 8));
        !start.starts_with("http://") && !start.starts_with("https://")) {
        return {};
    }
    url = url.substr(0, url.find('#'));
    url.remove_prefix(std::min(url.find_first_of("/?", url.find("//") + 2), url.size()));
    const std::string_view path = url.substr(0, url.find('?'));
    std::string resource;
    for (const std::string& segment : splitAt(path, '/')) {
        // What follows a semicolon is mostly a session's id.
        if (const std::string word = segment.substr(0, segment.find(';')); !word.empty()) {
            resource += '/' + percentEncoded(word);
        }
    }
    resource += resource.empty() || path.ends_with('/') ? "/" : "";
    char separator = '?';
    for (const std::string& parameter : splitAt(url.substr(std::min(path.size() + 1, url.size())), '&')) {
        if (!parameter.empty() && !namesCredential(parameter.substr(0, parameter.find('=')))) {
            resource += std::exchange(separator, '&') + percentEncoded(parameter);
        }
    }
    return resource;
}

std::vector<std::string> patternOf(std::string_view resource) {
    std::vector<std::string> segments = splitAt(resource.substr(0, resource.find('?')), '/');
    std::erase_if(segments, [](const std::string& each) { return each.empty() || each == "." || each == ".."; });
    std::ranges::replace_if(segments, looksLikeId, anySegment);
    return segments;
}

}  // namespace jsongauge

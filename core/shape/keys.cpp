#include "core/shape/keys.h"

#include <algorithm>
#include <array>

#include "core/model/ascii.h"

namespace jsongauge::shape {
namespace {

using namespace ascii;

std::string capitalised(std::string word) {
    constexpr std::array<std::string_view, 14> initialisms{"API", "CPU",  "DNS", "HTML", "HTTP", "HTTPS", "ID",
                                                           "IP",  "JSON", "SQL", "URI",  "URL",  "UTC",   "UUID"};
    std::string upper = uppered(word);
    if (std::ranges::find(initialisms, upper) != initialisms.end()) {
        return upper;
    }
    word.front() = upper.front();
    return word;
}

}  // namespace

bool isSafeInTag(std::string_view key) {
    constexpr std::size_t longestName = 128;
    constexpr std::string_view punctuation = "_-$@.:/#+ ";
    const auto isSafe = [&](char byte) { return isAlphanumeric(byte) || punctuation.find(byte) != punctuation.npos; };
    return !key.empty() && key != "-" && key.size() <= longestName && std::ranges::all_of(key, isSafe);
}

bool looksLikeData(std::string_view key) {
    const auto digits = static_cast<std::size_t>(std::ranges::count_if(key, isDigit));
    const bool hasLetters = std::ranges::any_of(key, isLetter);
    const bool isHash = key.size() >= 16 && key.find_first_not_of("0123456789abcdefABCDEF-") == key.npos;
    const bool isAddress = key.starts_with('/') || key.find("://") != key.npos || key.find('@', 1) != key.npos;
    return (digits > 0 && !hasLetters) || (digits >= 5 && digits * 3 >= key.size()) || isHash || isAddress;
}

std::string goNameOf(std::string_view key) {
    std::string name;
    for (std::size_t begin = 0; begin < key.size();) {
        std::size_t end = begin + 1;
        if (isAlphanumeric(key[begin])) {
            while (end < key.size() && isAlphanumeric(key[end]) && !(isUpper(key[end]) && isLower(key[end - 1]))) {
                ++end;
            }
            name += capitalised(std::string(key.substr(begin, end - begin)));
        }
        begin = end;
    }
    return name.empty() || isDigit(name.front()) ? "Field" + name : name;
}

std::string UniqueNames::take(const std::string& name) {
    const auto [entry, isNew] = taken_.try_emplace(name, 1);
    std::string unique = name;
    for (bool isFree = isNew; !isFree; isFree = taken_.try_emplace(unique, 1).second) {
        unique = name + (isDigit(name.back()) ? "_" : "") + std::to_string(++entry->second);
    }
    return unique;
}

}  // namespace jsongauge::shape

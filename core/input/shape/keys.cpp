#include "core/input/shape/keys.h"

#include <algorithm>

#include "core/model/ascii.h"

namespace jsongauge::shape {

bool looksLikeData(std::string_view key) {
    using namespace ascii;
    const auto digits = static_cast<std::size_t>(std::ranges::count_if(key, isDigit));
    const bool hasLetters = std::ranges::any_of(key, isLetter) || std::ranges::any_of(key, isBeyondAscii);
    const bool isHash = key.size() >= 16 && key.find_first_not_of("0123456789abcdefABCDEF-") == key.npos;
    const bool isAddress = key.starts_with('/') || key.find("://") != key.npos || key.find('@', 1) != key.npos;
    return (digits > 0 && !hasLetters) || (digits >= 5 && digits * 3 >= key.size()) || isHash || isAddress;
}

}  // namespace jsongauge::shape

#include "core/analysis/report/words.h"

#include <fmt/format.h>

namespace jsongauge {

std::string joined(std::vector<std::string> parts, std::string_view separator) {
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string listed(std::vector<std::string> parts) {
    std::erase(parts, "");
    if (parts.size() < 2) {
        return parts.empty() ? "" : parts.front();
    }
    return fmt::format("{} and {}", fmt::join(parts.begin(), parts.end() - 1, ", "), parts.back());
}

}  // namespace jsongauge

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace jsongauge {

// Both leave out the parts that are empty.

std::string joined(std::vector<std::string> parts, std::string_view separator);

/// "a", "a and b", "a, b and c".
std::string listed(std::vector<std::string> parts);

}  // namespace jsongauge

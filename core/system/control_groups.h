#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace jsongauge {

/// The folders of our control group and those above it, in either version's layout. Any of them may set a limit.
/// `root` holds proc/ and sys/, and `controller` is such as "cpu".
std::vector<std::filesystem::path> controlGroupsUnder(const std::filesystem::path& root, const std::string& controller);

}  // namespace jsongauge

#pragma once

#include <map>
#include <string>
#include <string_view>

namespace jsongauge {

/// Whether a Go struct tag holds the key with the same meaning in encoding/json v1 and v2. Such a key also needs no
/// escape in any other language's string.
bool isSafeInTag(std::string_view key);

/// An exported Go identifier for a safe key: `user_id` gives `UserID`.
std::string goNameOf(std::string_view key);

/// Numbers the repeats of a name.
class UniqueNames {
public:
    std::string take(const std::string& name);

private:
    /// Every name in use, with the last number that was put after it.
    std::map<std::string, int> taken_;
};

}  // namespace jsongauge

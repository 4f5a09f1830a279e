#pragma once

#include <optional>
#include <string>

#include "core/model/profile.h"

namespace jsongauge {

// The text of toJson(Profile), without the tree of values between. A large profile has millions of frames, and that
// tree would take most of the time of opening it.

std::string storedTextOf(const Profile& profile);

/// Absent for text that is no such profile.
std::optional<Profile> profileFromStoredText(const std::string& text);

}  // namespace jsongauge

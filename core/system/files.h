#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace jsongauge {

/// What errno says, as words.
std::string lastSystemError();

/// Throws Error, naming the file and the cause.
std::string readFile(const std::filesystem::path& file);

/// Writes all of `bytes`. On false, errno has the cause.
bool writeAll(int descriptor, std::string_view bytes);

/// Replaces `file` in one step, so that a failure leaves the old content or nothing. Throws Error.
void writeFileAtomically(const std::filesystem::path& file, std::string_view bytes);

}  // namespace jsongauge

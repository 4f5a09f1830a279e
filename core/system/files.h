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

/// Whether other machines may have the file open too, as on NFS. FUSE counts, since sshfs is one.
bool isOnNetwork(const std::filesystem::path& file);

/// `Usual` are those of the file that is replaced, or else those that the umask allows.
enum class Readers { Usual, Owner };

/// Replaces `file` in one step, so that a failure leaves the old content or nothing. Throws Error.
void writeFileAtomically(const std::filesystem::path& file, std::string_view bytes, Readers readers = Readers::Usual);

}  // namespace jsongauge

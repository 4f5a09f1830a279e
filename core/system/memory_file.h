#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/system/descriptor.h"

namespace jsongauge {

/// A file that child processes open by path, but that is on no disk: only its owner can read it, and it is gone however
/// this process ends.
class MemoryFile {
public:
    /// Empty, for a child to write.
    MemoryFile();
    /// Sealed, so that no child can change it.
    explicit MemoryFile(std::string_view content);

    std::filesystem::path path() const;
    std::string read() const;

private:
    Descriptor descriptor_;
};

}  // namespace jsongauge

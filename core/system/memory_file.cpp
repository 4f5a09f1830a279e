#include "core/system/memory_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include "core/model/error.h"
#include "core/system/files.h"

namespace jsongauge {

MemoryFile::MemoryFile() : descriptor_(memfd_create("jsongauge", MFD_CLOEXEC | MFD_ALLOW_SEALING)) {
    if (!descriptor_ || fchmod(descriptor_.get(), 0600) != 0) {
        throw Error("cannot create a file in memory: " + lastSystemError());
    }
}

MemoryFile::MemoryFile(std::string_view content) : MemoryFile() {
    if (!writeAll(descriptor_.get(), content) ||
        fcntl(descriptor_.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) != 0) {
        throw Error(fmt::format("cannot hold {} bytes in memory: {}", content.size(), lastSystemError()));
    }
}

std::filesystem::path MemoryFile::path() const {
    return fmt::format("/proc/{}/fd/{}", getpid(), descriptor_.get());
}

std::string MemoryFile::read() const {
    return readFile(path());
}

}  // namespace jsongauge

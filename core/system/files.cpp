#include "core/system/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <random>
#include <system_error>

#include "core/model/error.h"
#include "core/system/descriptor.h"

namespace jsongauge {

std::string lastSystemError() {
    return std::generic_category().message(errno);
}

std::string readFile(const std::filesystem::path& file) {
    const auto failure = [&] { return Error(fmt::format("{}: cannot read: {}", file.string(), lastSystemError())); };
    const Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status{};
    if (!input || fstat(input.get(), &status) != 0) {
        throw failure();
    }
    // Files under /proc report no size, so the size is only a first guess.
    std::string bytes(std::max<std::size_t>(status.st_size + 1, 4096), '\0');
    std::size_t filled = 0;
    while (const ssize_t got = read(input.get(), bytes.data() + filled, bytes.size() - filled)) {
        if (got < 0 && errno != EINTR) {
            throw failure();
        }
        filled += std::max<ssize_t>(got, 0);
        if (filled == bytes.size()) {
            bytes.resize(filled * 2);
        }
    }
    bytes.resize(filled);
    return bytes;
}

bool isOnNetwork(const std::filesystem::path& file) {
    // Those that <linux/magic.h> lacks are Lustre, GPFS, GFS2 and VirtualBox's shared folders.
    constexpr auto kinds = std::to_array<std::uint32_t>(
        {NFS_SUPER_MAGIC, SMB_SUPER_MAGIC, CIFS_SUPER_MAGIC, SMB2_SUPER_MAGIC, AFS_SUPER_MAGIC, AFS_FS_MAGIC,
         CEPH_SUPER_MAGIC, CODA_SUPER_MAGIC, V9FS_MAGIC, OCFS2_SUPER_MAGIC, FUSE_SUPER_MAGIC, 0x0bd00bd0, 0x47504653,
         0x01161970, 0x786f4256});
    struct statfs system{};
    return statfs(file.c_str(), &system) == 0 &&
           std::ranges::count(kinds, static_cast<std::uint32_t>(system.f_type)) > 0;
}

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
    return true;
}

void writeFileAtomically(const std::filesystem::path& file, std::string_view bytes, Readers readers) {
    const std::filesystem::path folder = file.has_parent_path() ? file.parent_path() : ".";
    const std::filesystem::path draft = folder / fmt::format(".jsongauge-{:08x}", std::random_device()());
    struct stat replaced{};
    const bool replaces = stat(file.c_str(), &replaced) == 0;
    const mode_t mode = readers == Readers::Owner ? 0600 : replaces ? replaced.st_mode & 0666 : 0666;
    // A file without a name vanishes if the process is killed. Not every file system has them.
    Descriptor output(open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, mode));
    const bool named = !output;
    if (named) {
        output = Descriptor(open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    }
    const std::string own = fmt::format("/proc/self/fd/{}", output.get());
    if (output && writeAll(output.get(), bytes) && fsync(output.get()) == 0 &&
        (named || linkat(AT_FDCWD, own.c_str(), AT_FDCWD, draft.c_str(), AT_SYMLINK_FOLLOW) == 0) &&
        rename(draft.c_str(), file.c_str()) == 0) {
        return;
    }
    const std::string cause = lastSystemError();
    if (output) {
        unlink(draft.c_str());
    }
    throw Error(fmt::format("{}: cannot write: {}", file.string(), cause));
}

}  // namespace jsongauge

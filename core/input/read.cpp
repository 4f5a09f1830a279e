#include "core/input/read.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <tuple>

#include "core/input/encoding.h"
#include "core/model/refusal.h"
#include "core/system/descriptor.h"
#include "core/system/files.h"

namespace jsongauge {
namespace {

[[noreturn]] void refuseUnreadable() {
    throw Refusal("cannot read: " + lastSystemError());
}

/// Reading a named pipe before its writer arrives would look like the end of it; polling waits.
void waitUntilReadable(int descriptor, const std::stop_token& stop) {
    constexpr int stopCheckMs = 50;
    pollfd request{.fd = descriptor, .events = POLLIN};
    int ready = 0;
    while (ready <= 0) {
        throwIfStopped(stop);
        ready = poll(&request, 1, stopCheckMs);
        if (ready < 0 && errno != EINTR) {
            refuseUnreadable();
        }
    }
}

std::string readAll(int descriptor, const std::stop_token& stop, std::size_t limitBytes) {
    struct stat status{};
    if (fstat(descriptor, &status) != 0) {
        refuseUnreadable();
    }
    if (static_cast<std::size_t>(status.st_size) > limitBytes) {
        throw Refusal::tooLarge(limitBytes);
    }
    std::string bytes;
    bytes.reserve(status.st_size);
    std::string chunk(status.st_size > 0 ? std::min<std::size_t>(status.st_size, 1 << 18) : 1 << 18, '\0');
    while (true) {
        waitUntilReadable(descriptor, stop);
        const ssize_t got = read(descriptor, chunk.data(), chunk.size());
        if (got == 0) {
            return bytes;
        }
        if (got < 0) {
            if (errno != EINTR && errno != EAGAIN) {
                refuseUnreadable();
            }
        } else if (bytes.size() + got > limitBytes) {
            throw Refusal::tooLarge(limitBytes);
        } else {
            bytes.append(chunk, 0, got);
        }
    }
}

auto versionOf(int descriptor) {
    struct stat status{};
    fstat(descriptor, &status);
    return std::tuple(status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

/// A file that is rewritten meanwhile would come out as parts of two contents.
std::string readUnchanged(int descriptor, const std::stop_token& stop, std::size_t limitBytes) {
    for (int attempt = 0; attempt < 3; ++attempt) {
        const auto before = versionOf(descriptor);
        lseek(descriptor, 0, SEEK_SET);
        if (std::string bytes = readAll(descriptor, stop, limitBytes); versionOf(descriptor) == before) {
            return bytes;
        }
    }
    throw Refusal("it keeps changing while it is read; measure a copy");
}

}  // namespace

bool isStandardInput(const std::filesystem::path& source) {
    return source == "-" || source == "/dev/stdin";
}

std::string readSource(const std::filesystem::path& source, const std::stop_token& stop, std::size_t limitBytes) {
    if (isStandardInput(source)) {
        return readAll(STDIN_FILENO, stop, limitBytes);
    }
    // Look before opening, because opening a device can have effects of its own.
    struct stat status{};
    if (stat(source.c_str(), &status) != 0) {
        refuseUnreadable();
    }
    if (S_ISDIR(status.st_mode)) {
        throw Refusal("it is a folder, not a file");
    }
    if (!S_ISREG(status.st_mode) && !S_ISFIFO(status.st_mode)) {
        throw Refusal(S_ISSOCK(status.st_mode) ? "it is a socket, not a file" : "it is a device, not a file");
    }
    const Descriptor input(open(source.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (!input) {
        refuseUnreadable();
    }
    return (S_ISREG(status.st_mode) ? readUnchanged : readAll)(input.get(), stop, limitBytes);
}

std::string readSettingsFile(const std::filesystem::path& file, const std::stop_token& stop) {
    constexpr std::size_t largestFile = 1'000'000;
    std::vector<std::string> notices;
    return toUtf8(readSource(file, stop, largestFile), notices, stop);
}

}  // namespace jsongauge

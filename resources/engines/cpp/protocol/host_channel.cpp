#include "resources/engines/cpp/protocol/host_channel.h"

#include <boost/json/serialize.hpp>
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <cstdlib>

#include "core/model/error.h"
#include "core/system/files.h"
#include "core/system/sockets.h"

namespace jsongauge {

HostChannel HostChannel::fromEnvironment() {
    const char* variable = std::getenv("JSONGAUGE_FD");
    const std::string_view digits = variable != nullptr ? variable : "";
    int descriptor = -1;
    const char* end = std::from_chars(digits.begin(), digits.end(), descriptor).ptr;
    if (end != digits.end() || fcntl(descriptor, F_GETFD) < 0) {
        throw Error("JSONGAUGE_FD names no open socket; this program is an engine, which jsongauge starts");
    }
    return HostChannel(descriptor);
}

std::optional<std::string> HostChannel::receive() {
    std::size_t end = unread_.find('\n');
    while (end == std::string::npos) {
        std::array<char, 4096> chunk{};
        const ssize_t got = read(descriptor_, chunk.data(), chunk.size());
        if (got < 0 && errno == EINTR) {
            continue;
        }
        if (got <= 0) {
            return std::nullopt;
        }
        unread_.append(chunk.data(), got);
        end = unread_.find('\n', unread_.size() - got);
    }
    std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    return line;
}

bool HostChannel::endsWithin(std::chrono::nanoseconds duration) const {
    return peerEndsWithin(descriptor_, duration);
}

bool HostChannel::send(const boost::json::object& message) const {
    return writeAll(descriptor_, boost::json::serialize(message) + '\n');
}

}  // namespace jsongauge

#pragma once

#include <boost/json/object.hpp>

#include <chrono>
#include <optional>
#include <string>

namespace jsongauge {

/// An engine's end of the socket that leads to the host.
class HostChannel {
public:
    /// The channel that JSONGAUGE_FD names. Throws Error when there is none.
    static HostChannel fromEnvironment();

    /// The descriptor stays the caller's.
    explicit HostChannel(int descriptor) : descriptor_(descriptor) {}

    /// Waits for the next line. Nothing at the end of input.
    std::optional<std::string> receive();
    /// Waits for `duration`, or until the end of input, which makes it true. It takes no line.
    bool endsWithin(std::chrono::nanoseconds duration) const;
    /// False when the host has gone.
    bool send(const boost::json::object& message) const;

private:
    int descriptor_;
    std::string unread_;
};

}  // namespace jsongauge

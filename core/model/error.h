#pragma once

#include <stdexcept>
#include <stop_token>

namespace jsongauge {

/// A failure whose message is written for the user: it names the thing, the place and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The user's file or request is at fault, so the same call would fail again.
class InputError : public Error {
public:
    using Error::Error;
};

/// Unwinds work whose stop token was triggered.
class Cancelled : public Error {
public:
    Cancelled() : Error("cancelled") {}
};

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw Cancelled();
    }
}

}  // namespace jsongauge

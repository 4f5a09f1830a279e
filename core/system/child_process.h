#pragma once

#include <sys/types.h>

#include <chrono>
#include <map>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "core/system/descriptor.h"

namespace jsongauge {

struct Launch {
    /// The program, by path or by a name on PATH, and its arguments.
    std::vector<std::string> command;
    /// Set on top of this process's environment.
    std::map<std::string, std::string> environment;
    /// The CPUs that it may run on. Empty means all of ours.
    std::vector<int> cpus;
    /// Where it starts; in / if that is gone. Empty means our own folder.
    std::string folder;
};

/// A child with a socket for lines of text. It is killed with this object, and with the thread that made it.
class ChildProcess {
public:
    using Deadline = std::chrono::steady_clock::time_point;
    enum class Read { Line, Closed, TimedOut, TooLong };

    /// The child's number for its end of the socket.
    static constexpr int channelNumber = 3;

    /// Throws Error when the program cannot be started.
    explicit ChildProcess(const Launch& launch);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    pid_t id() const { return id_; }

    /// Never blocks. A child that does not take the line shows as Closed or TimedOut in readLine.
    void writeLine(std::string_view line);
    /// The child then reads the end of input.
    void endInput();
    /// Whether it has written to its channel, or closed it, by `deadline`. This and readLine throw Cancelled.
    bool awaitInput(Deadline deadline, const std::stop_token& stop);
    Read readLine(std::string& line, std::size_t maxBytes, Deadline deadline, const std::stop_token& stop);

    /// Ends the child and says how it went: "exited with status 1", "was killed by SIGSEGV".
    std::string finish();
    /// The end of what it printed to its standard output and error.
    const std::string& outputTail() const { return outputTail_; }

private:
    /// Returns whether there was something to read.
    bool drainOutput();
    int killAndReap();

    pid_t id_ = 0;
    Descriptor channel_;
    Descriptor output_;
    std::string received_;
    std::string outputTail_;
};

}  // namespace jsongauge

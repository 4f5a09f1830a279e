#include "core/engines/toolchains/build_folder.h"

#include <fcntl.h>
#include <fmt/format.h>

#include "core/system/file_lock.h"
#include "core/system/files.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr std::size_t maxLineBytes = 64'000'000;
constexpr std::size_t mostLinesShown = 40;

/// Joins the tool's output to the channel, and ends it with a line of a record separator and the exit status.
constexpr const char* wrapper = R"({ cd -- "$0" && "$@"; } >&3 2>&3 3>&-; printf '\n\036%s\n' "$?" >&3)";

/// A package's name as `go build -v` prints it, a download, or a step of cargo's.
bool isProgress(const std::string& line) {
    return line.find_first_of(" \t:") == std::string::npos || line.starts_with("go: downloading ") ||
           line.starts_with("   Compiling ") || line.starts_with("  Downloaded ");
}

std::vector<std::string> complaintsIn(std::vector<std::string> lines) {
    std::erase_if(lines, isProgress);
    if (lines.size() > mostLinesShown) {
        const std::size_t more = lines.size() - mostLinesShown;
        lines.resize(mostLinesShown);
        lines.push_back(fmt::format("and {} more lines", more));
    }
    for (std::string& line : lines) {
        line.replace(0, std::min(line.find_first_not_of('\t'), line.size()), line.starts_with('\t') ? "    " : "");
    }
    return lines;
}

}  // namespace

ToolFailure::ToolFailure(std::string summary, std::vector<std::string> lines)
    : InputError(fmt::format("{}:\n{}", summary, fmt::join(lines, "\n"))),
      summary_(std::move(summary)),
      lines_(std::move(lines)) {}

BuildFolder::BuildFolder(std::string job, fs::path folder, const Task& task)
    : job_(std::move(job)), path_(std::move(folder)), task_(task) {
    std::error_code error;
    fs::create_directories(path_, error);
    lock_ = Descriptor(open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!lock_) {
        throw Error(fmt::format("{}: cannot create: {}", path_.string(), error ? error.message() : lastSystemError()));
    }
    say("starting");
    // On a file system without locks, the work goes ahead.
    awaitLock(lock_, [this] { say("waiting for another jsongauge that is doing the same"); }, task_.stop);
    // What a cancelled tool left behind.
    fs::remove_all(path_ / "tmp", error);
    fs::create_directory(path_ / "tmp", error);
}

void BuildFolder::say(const std::string& activity) const {
    task_.listener({.group = job_, .activity = activity});
}

std::vector<std::string> BuildFolder::run(Launch tool, const fs::path& where) const {
    const std::string name = fs::path(tool.command.front()).filename();
    tool.command.insert(tool.command.begin(), {"/bin/sh", "-c", wrapper, where});
    tool.environment["TMPDIR"] = path_ / "tmp";
    ChildProcess child(tool);
    std::vector<std::string> lines;
    std::string line;
    while (child.readLine(line, maxLineBytes, std::chrono::steady_clock::now() + 1h, task_.stop) ==
           ChildProcess::Read::Line) {
        if (line == "\0360") {
            return lines;
        }
        if (line.starts_with('\036')) {
            lines = complaintsIn(std::move(lines));
            throw ToolFailure(job_ + " failed",
                              lines.empty() ? std::vector{name + " exited with status " + line.substr(1)} : lines);
        }
        if (!line.empty()) {
            lines.push_back(line);
            if (!line.starts_with('{')) {
                say(line);
            }
        }
    }
    throw ToolFailure(job_ + " failed", {name + " " + child.finish()});
}

}  // namespace jsongauge

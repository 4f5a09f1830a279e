#include "app/cli/terminal.h"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <thread>

#include "core/formats/text_table.h"
#include "core/provision/task.h"
#include "core/report/units.h"
#include "core/system/files.h"

namespace jsongauge::cli {
namespace {

using namespace std::chrono_literals;

constexpr int barColumns = 20;
constexpr const char* clearLine = "\r\x1b[K";

std::size_t terminalColumns() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

void notify(std::string_view message) {
    writeAll(STDERR_FILENO, fmt::format("jsongauge: {}\n", printable(message)));
}

void notifyOfNotices(const CorpusInfo& corpus) {
    for (const std::string& notice : corpus.notices) {
        notify(corpus.name + ": " + notice);
    }
}

std::stop_token stopOnInterrupt() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    const std::stop_source source;
    std::thread([signals, source] {
        int received = 0;
        sigwait(&signals, &received);
        source.request_stop();
        // All that was measured is committed already, so nothing is lost by leaving a step that cannot be cancelled.
        std::this_thread::sleep_for(3s);
        std::_Exit(130);
    }).detach();
    return source.get_token();
}

ProgressBar::ProgressBar() {
    const char* terminal = std::getenv("TERM");
    onTerminal_ = isatty(STDERR_FILENO) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

ProgressBar::~ProgressBar() {
    if (onTerminal_) {
        writeAll(STDERR_FILENO, clearLine);
    }
}

void ProgressBar::show(const Progress& progress) {
    if (!progress.notice.empty()) {
        writeAll(STDERR_FILENO, onTerminal_ ? clearLine : "");
        notify(progress.notice);
    }
    if (!onTerminal_) {
        if (!progress.group.empty() && groups_.insert(progress.group).second) {
            notify((isOfTask(progress) ? "" : "measuring ") + progress.group);
        }
        return;
    }
    const auto now = std::chrono::steady_clock::now();
    if (now - drawn_ < 200ms) {
        return;
    }
    drawn_ = now;
    std::string line;
    for (int column = 0; column < barColumns; ++column) {
        line += column + 0.5 < progress.fraction * barColumns ? "█" : "░";
    }
    line += fmt::format(" {:>4}  ", formatPercent(progress.fraction));
    if (progress.secondsLeft) {
        line += formatSeconds(*progress.secondsLeft) + " left  ";
    }
    // A build cannot tell how far it is.
    line.resize(isOfTask(progress) ? 0 : line.size());
    line += printable(progress.group.empty() ? progress.activity : progress.group + ": " + progress.activity);
    writeAll(STDERR_FILENO, clearLine + std::string(clipToWidth(line, terminalColumns() - 1)));
}

}  // namespace jsongauge::cli

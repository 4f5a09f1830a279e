#include "app/cli/progress_bar.h"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>

#include "app/cli/terminal.h"
#include "core/analysis/report/forecast_text.h"
#include "core/analysis/report/units.h"
#include "core/exchange/export/text_table.h"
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
    if (progress.forecast) {
        writeAll(STDERR_FILENO, onTerminal_ ? clearLine : "");
        const bool mayEndSooner = progress.forecast->time > progress.forecast->least;
        notify(formatForecast(*progress.forecast) + (mayEndSooner ? "; less if the answer is sharp sooner" : ""));
        return;
    }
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

void withProgress(const Invocation& invocation, const std::function<void(const Task&)>& work) {
    ProgressBar bar;
    work({[&](const Progress& progress) { bar.show(progress); }, invocation.stop});
}

}  // namespace jsongauge::cli

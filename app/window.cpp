#include "app/window.h"

#include <fmt/core.h>

#include <array>
#include <cstdlib>

#include "core/workspace/workspace.h"
#include "ui/window/run_window.h"

namespace jsongauge::cli {
namespace {

bool isSet(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr && *value != '\0';
}

}  // namespace

int openWindow(const Arguments& arguments, char* program) {
    if (!arguments.operands().empty()) {
        const std::string& first = arguments.operands().front();
        if (std::error_code unreadable;
            first.find_first_of("./:-") == std::string::npos && !std::filesystem::exists(first, unreadable)) {
            throw UsageError(fmt::format("'{}' is neither a command nor a file", first));
        }
    }
    if (arguments.has("json")) {
        throw UsageError("--json needs a command");
    }
    if (!isSet("DISPLAY") && !isSet("WAYLAND_DISPLAY") && !isSet("QT_QPA_PLATFORM")) {
        throw InputError("there is no display to open the window on; `jsongauge run FILE` measures without one");
    }
    Workspace workspace(arguments.text("db").value_or(""));
    int argc = 1;
    std::array<char*, 2> argv{program, nullptr};
    return ui::runWindow(argc, argv.data(), workspace, arguments.paths());
}

}  // namespace jsongauge::cli

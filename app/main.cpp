#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "app/cli/completion.h"
#include "app/cli/help.h"
#include "app/cli/interrupt.h"
#include "app/cli/man_page.h"
#include "app/cli/terminal.h"
#include "app/commands/commands.h"
#include "app/window.h"
#include "core/engines/task.h"
#include "core/exchange/export/text_table.h"
#include "core/system/files.h"
#include "core/system/memory.h"

namespace jsongauge::cli {
namespace {

using Words = std::vector<std::string>;

Reply perform(const Command& command, const Words& words) {
    const Arguments arguments(words, withCommonOptions(command.options));
    if (arguments.has("help")) {
        return {.text = commandHelp(command), .json = {{"help", commandHelp(command)}}};
    }
    const Words& operands = arguments.operands();
    if (operands.size() < command.leastOperands) {
        throw UsageError(fmt::format("{} needs {}", command.name, command.operands));
    }
    if (operands.size() > command.mostOperands) {
        throw UsageError(fmt::format("{} takes {}; quote a value that has spaces", command.name,
                                     command.operands.empty() ? "no operand" : "only " + command.operands));
    }
    if (arguments.text("db") == "") {
        throw UsageError("--db needs a path");
    }
    Workspace workspace(arguments.text("db").value_or(""));
    return command.perform({.arguments = arguments, .workspace = workspace, .stop = stopOnInterrupt()});
}

Reply performWithoutCommand(const Words& words, const std::vector<Command>& commands, char* program) {
    const Arguments arguments(words, withCommonOptions(programOptions()));
    if (arguments.has("help")) {
        return {.text = overviewHelp(commands), .json = {{"help", overviewHelp(commands)}}};
    }
    if (arguments.has("version")) {
        return {.text = "jsongauge " JSONGAUGE_VERSION "\n", .json = {{"version", JSONGAUGE_VERSION}}};
    }
    if (arguments.has("man-page")) {
        return {.text = manPage(commands), .json = {{"man_page", manPage(commands)}}};
    }
    return {.status = static_cast<ExitStatus>(openWindow(arguments, program))};
}

Reply dispatch(Words words, char* program) {
    const std::vector<Command> commands = allCommands();
    const Command* command = takeCommand(words, commands);
    try {
        // A bad setting is refused here, and not once for every engine.
        engineMemoryLimit();
        return command != nullptr ? perform(*command, words) : performWithoutCommand(words, commands, program);
    } catch (const Cancelled&) {
        return {.status = ExitStatus::Interrupted, .error = "interrupted"};
    } catch (const ToolFailure& failure) {
        for (const std::string& line : failure.lines()) {
            writeAll(STDERR_FILENO, printable(line) + '\n');
        }
        return {.json = {{"error", failure.what()}}, .status = ExitStatus::BadInput, .error = failure.summary()};
    } catch (const UsageError& error) {
        return {.status = ExitStatus::BadInput,
                .error = fmt::format("{}; see `jsongauge {}--help`", error.what(),
                                     command != nullptr ? command->name + " " : "")};
    } catch (const std::bad_alloc&) {
        return {.status = ExitStatus::BadInput, .error = "there is not enough memory"};
    } catch (const std::exception& error) {
        return {.status = ExitStatus::BadInput, .error = error.what()};
    }
}

ExitStatus print(Reply reply, bool asJson) {
    if (!reply.error.empty()) {
        reply.json.emplace("error", reply.error);
    }
    if (!writeAll(STDOUT_FILENO, asJson && !reply.json.is_null() ? toText(reply.json, 2) + '\n' : reply.text)) {
        notify("cannot write the results: " + lastSystemError());
        return ExitStatus::BadInput;
    }
    if (!reply.error.empty()) {
        notify(reply.error);
    }
    return reply.status;
}

}  // namespace
}  // namespace jsongauge::cli

int main(int argc, char** argv) {
    using namespace jsongauge::cli;
    // A file size limit is then an error with a message, as a full disk is.
    std::signal(SIGXFSZ, SIG_IGN);
    const Words words(argv + 1, argv + argc);
    if (!words.empty() && words.front() == "--complete") {
        return static_cast<int>(print({.text = completionsOf({words.begin() + 1, words.end()}, allCommands())}, false));
    }
    // Looked for by hand, because a command line that does not parse must still get its error as JSON.
    const bool asJson = std::ranges::find(words, "--json") < std::ranges::find(words, "--");
    return static_cast<int>(print(dispatch(words, argv[0]), asJson));
}

#include "app/cli/help.h"

#include <fmt/core.h>

namespace jsongauge::cli {
namespace {

std::string entry(const std::string& term, const std::string& meaning) {
    return fmt::format("  {:<24}{}\n", term, meaning);
}

std::string optionsHelp(const std::vector<Option>& options) {
    std::string text = "\nOptions:\n";
    for (const Option& option : withCommonOptions(options)) {
        text += entry(fmt::format("{}--{} {}", option.letter != 0 ? fmt::format("-{}, ", option.letter) : "",
                                  option.name, option.value != nullptr ? option.value : ""),
                      option.help);
    }
    return text;
}

}  // namespace

std::vector<Option> withCommonOptions(std::vector<Option> options) {
    options.insert(options.end(), {{"db", "PATH", "the database of runs (default: in the user's data folder)"},
                                   {"json", nullptr, "print one JSON object"},
                                   {"help", nullptr, "show this help", 'h'}});
    return options;
}

std::string overviewHelp(const std::vector<Command>& commands) {
    std::string text =
        "Compares JSON codecs on your own files.\n\n"
        "Usage: jsongauge [FILE...]    open the window\n"
        "       jsongauge COMMAND ...  work without a display\n\n"
        "Commands:\n";
    for (const Command& command : commands) {
        text += entry(command.name + " " + command.operands, command.summary.substr(0, command.summary.find('\n')));
    }
    return text + optionsHelp({{"version", nullptr, "show the version"}}) +
           "\n`jsongauge COMMAND --help` lists a command's own options.\n";
}

std::string commandHelp(const Command& command) {
    return fmt::format("Usage: jsongauge {} {}{}[OPTION...]\n  {}\n{}", command.name, command.operands,
                       command.operands.empty() ? "" : " ", command.summary, optionsHelp(command.options));
}

}  // namespace jsongauge::cli

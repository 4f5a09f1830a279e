#include "app/cli/help.h"

#include <fmt/core.h>

namespace jsongauge::cli {
namespace {

std::string helpList(const char* heading, const std::vector<Term>& terms) {
    constexpr int termColumns = 24;
    std::string text = terms.empty() ? "" : fmt::format("\n{}:\n", heading);
    for (const Term& term : terms) {
        text += fmt::format("  {:<{}}", term.text, termColumns);
        for (const char each : term.meaning) {
            text += each + std::string(each == '\n' ? termColumns + 2 : 0, ' ');
        }
        text += '\n';
    }
    return text;
}

}  // namespace

std::vector<Option> programOptions() {
    return {{"version", nullptr, "show the version"}, {"man-page", nullptr, "print the manual page, in roff"}};
}

std::vector<Option> withCommonOptions(std::vector<Option> options) {
    options.insert(options.end(),
                   {{"db", "PATH", "the database of runs (default: in the user's data folder)", suggestFiles},
                    {"json", nullptr, "print one JSON object"},
                    {.name = "help", .help = "show this help", .letter = 'h'}});
    return options;
}

std::string usageOf(const Command& command) {
    return command.name + (command.operands.empty() ? "" : " ") + command.operands;
}

std::vector<Term> termsOf(const std::vector<Option>& options) {
    std::vector<Term> terms;
    terms.reserve(options.size());
    for (const Option& option : options) {
        terms.push_back({fmt::format("{}--{}{}", option.letter != 0 ? fmt::format("-{}, ", option.letter) : "",
                                     option.name, option.value != nullptr ? fmt::format(" {}", option.value) : ""),
                         option.help});
    }
    return terms;
}

std::string overviewHelp(const std::vector<Command>& commands) {
    std::vector<Term> terms;
    terms.reserve(commands.size());
    for (const Command& command : commands) {
        terms.push_back({usageOf(command), command.summary});
    }
    return "Compares JSON codecs on your own files.\n\n"
           "Usage: jsongauge [FILE...]    open the window\n"
           "       jsongauge COMMAND ...  work without a display\n" +
           helpList("Commands", terms) + helpList("Options", termsOf(withCommonOptions(programOptions()))) +
           "\n`jsongauge COMMAND --help` lists a command's own options.\n";
}

std::string commandHelp(const Command& command) {
    return fmt::format("Usage: jsongauge {} [OPTION...]\n  {}\n{}{}", usageOf(command), command.summary,
                       helpList("Actions", command.actions),
                       helpList("Options", termsOf(withCommonOptions(command.options))));
}

}  // namespace jsongauge::cli

#include "app/cli/completion.h"

#include <algorithm>
#include <map>

#include "app/cli/help.h"
#include "core/exchange/export/text_table.h"

namespace jsongauge::cli {
namespace {

/// How far a command line has got. Arguments cannot tell, because it refuses one that is unfinished.
struct Position {
    Typed typed;
    /// The option that still lacks its value.
    const Option* pending = nullptr;
    bool pastOptions = false;
};

/// The option that `word` starts, with or without "=VALUE".
const Option* optionSpelled(const std::string& word, const std::vector<Option>& options) {
    const std::string name = word.substr(0, word.find('='));
    const auto found = std::ranges::find_if(options, [&](const Option& option) {
        return name == std::string("--") + option.name || word == std::string{'-', option.letter};
    });
    return found == options.end() ? nullptr : &*found;
}

Position positionAfter(const std::vector<std::string>& words, const std::vector<Option>& options) {
    Position position;
    std::map<std::string, std::string> values;
    for (const std::string& word : words) {
        const std::size_t equals = word.find('=');
        if (position.pending != nullptr) {
            values[position.pending->name] = word;
            position.pending = nullptr;
        } else if (position.pastOptions || !word.starts_with('-') || word == "-") {
            position.typed.operands.push_back(word);
        } else if (const Option* option = optionSpelled(word, options); option == nullptr) {
            position.pastOptions = word == "--";
        } else if (equals != std::string::npos) {
            values[option->name] = word.substr(equals + 1);
        } else if (option->value != nullptr && !option->mayLackValue()) {
            position.pending = option;
        }
    }
    position.typed.database = Workspace(values["db"]).databasePath();
    return position;
}

Suggestions ask(Suggest suggest, const Typed& typed) {
    try {
        return suggest != nullptr ? suggest(typed) : Suggestions();
    } catch (const Error&) {
        // The command will say what is wrong; a message here would land in the middle of the user's line.
        return {};
    }
}

/// The value starts at `start` of `word`. In a list, only its last item is completed.
Suggestions valuesOf(const Option& option, const Typed& typed, const std::string& word, std::size_t start) {
    const std::string_view value = option.value != nullptr ? option.value : "";
    if (const std::size_t comma = word.rfind(','); (value == "LIST" || value == "ID") && comma != std::string::npos) {
        start = comma + 1;
    }
    Suggestions values = ask(option.suggest, typed);
    for (Term& each : values.words) {
        each.text.insert(0, word, 0, start);
    }
    return values;
}

Suggestions suggestionsFor(std::vector<std::string> before, const std::string& word,
                           const std::vector<Command>& commands) {
    const Command* command = takeCommand(before, commands);
    const std::vector<Option> options = withCommonOptions(command != nullptr ? command->options : programOptions());
    const auto [typed, pending, pastOptions] = positionAfter(before, options);
    if (pending != nullptr) {
        return valuesOf(*pending, typed, word, 0);
    }
    Suggestions found;
    if (!pastOptions && word.starts_with('-')) {
        const Option* option = optionSpelled(word, options);
        if (const std::size_t equals = word.find('='); option != nullptr && equals != std::string::npos) {
            return valuesOf(*option, typed, word, equals + 1);
        }
        for (const Option& each : options) {
            found.words.push_back({std::string("--") + each.name, each.help});
        }
    } else if (command != nullptr) {
        found = ask(typed.operands.size() < command->mostOperands ? command->suggest : nullptr, typed);
    } else if (pastOptions || !typed.operands.empty()) {
        found = suggestCorpora(typed);
    } else {
        // A folder's files would bury the commands.
        found = word.empty() ? Suggestions() : suggestCorpora(typed);
        for (const Command& each : commands) {
            found.words.push_back({each.name, each.summary});
        }
    }
    return found;
}

}  // namespace

std::string completionsOf(std::vector<std::string> words, const std::vector<Command>& commands) {
    std::string word;
    if (!words.empty()) {
        word = words.back();
        words.pop_back();
    }
    const Suggestions found = suggestionsFor(std::move(words), word, commands);
    std::map<std::string, std::string> matching;
    for (const Term& each : found.words) {
        if (each.text.starts_with(word) && each.text == printable(each.text)) {
            matching.emplace(each.text, each.meaning);
        }
    }
    std::string text = found.paths == Suggestions::Paths::Files     ? "files\n"
                       : found.paths == Suggestions::Paths::Folders ? "folders\n"
                                                                    : "none\n";
    for (const auto& [replacement, meaning] : matching) {
        text += replacement + '\t' + printable(meaning) + '\n';
    }
    return text;
}

}  // namespace jsongauge::cli

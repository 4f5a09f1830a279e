#include "app/cli/command.h"

#include <algorithm>

namespace jsongauge::cli {

const Command* takeCommand(std::vector<std::string>& words, const std::vector<Command>& commands) {
    auto word = words.begin();
    while (word != words.end() && (*word == "--json" || word->starts_with("--db"))) {
        word += *word == "--db" && word + 1 != words.end() ? 2 : 1;
    }
    const auto command = word == words.end() ? commands.end() : std::ranges::find(commands, *word, &Command::name);
    if (command == commands.end()) {
        return nullptr;
    }
    words.erase(word);
    return &*command;
}

}  // namespace jsongauge::cli

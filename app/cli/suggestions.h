#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/model/names.h"

namespace jsongauge::cli {

/// A word or a usage, and what it means.
struct Term {
    std::string text;
    std::string meaning;
};

/// What a shell may offer for an option's value or an operand.
struct Suggestions {
    enum class Paths { None, Files, Folders };

    std::vector<Term> words;
    Paths paths = Paths::None;
};

/// What the command line holds before the word that is being completed.
struct Typed {
    std::vector<std::string> operands;
    std::filesystem::path database;
};

/// It starts no engine and creates no file. It may throw Error.
using Suggest = Suggestions (*)(const Typed&);

Suggestions suggestFiles(const Typed& typed);
Suggestions suggestFolders(const Typed& typed);
/// Files and the built-in samples.
Suggestions suggestCorpora(const Typed& typed);
Suggestions suggestEngines(const Typed& typed);
Suggestions suggestRuns(const Typed& typed);
Suggestions suggestDeletedRuns(const Typed& typed);

template <Named Enum>
Suggestions suggestNames(const Typed& /*typed*/) {
    Suggestions all;
    for (const char* name : names<Enum>) {
        all.words.push_back({name});
    }
    return all;
}

}  // namespace jsongauge::cli

#pragma once

#include <map>

#include "core/engines/engine.h"
#include "core/input/corpus.h"
#include "core/input/shape/type.h"

namespace jsongauge {

/// A payload, or an input that was made up for its type.
struct MigrationInput {
    /// It has the model and the corpus, which choose an engine's program.
    Cell cell;
    Corpus corpus;
    /// The protocol's shape file, and the type that it stands for.
    std::string shape;
    std::shared_ptr<const shape::Type> type;
    /// Empty for a payload.
    std::string oddity;
};

/// What an engine makes of an input: the values that it decodes, its output, or its error.
struct Reaction {
    bool failed = false;
    std::string text;
    std::optional<bool> finalNewline;
};

/// Work that the engine lacks is absent, and so is encoding what it cannot decode.
using Reactions = std::map<std::pair<Io, Op>, Reaction>;

/// To each of the inputs. A crash is an error like any other. Throws Cancelled.
std::vector<Reactions> reactionsOf(const Engine& engine, const std::vector<MigrationInput>& inputs,
                                   const std::stop_token& stop);

}  // namespace jsongauge

#pragma once

#include "app/cli/command.h"

namespace jsongauge::cli {

inline constexpr Option goTypeOption{"go-type", "NAME",
                                     "your own Go type, such as Order; FILE=NAME for one file, repeatable"};
inline constexpr Option goModuleOption{"go-module", "FOLDER", "the module of --go-type (default: the current folder)",
                                       suggestFolders};

// Typing an engine or a Go module is the explicit act that lets a run build and start it.

void acceptEngines(const Invocation& invocation);
/// That of --model, or else structs where all of `engines` have them.
Model modelFor(const Invocation& invocation, const CodecPlan& plan, const std::vector<std::string>& engines);

/// The one that an option names by its path or by its name. Throws UsageError.
const CorpusInfo& fileNamed(const char* option, const std::string& file, const std::vector<Corpus>& corpora);

/// Applies the two options above, and allows the module. A file without a type gets the one that covers it best.
void acceptGoType(const Invocation& invocation, std::vector<Corpus> corpora, GoType& type);

}  // namespace jsongauge::cli

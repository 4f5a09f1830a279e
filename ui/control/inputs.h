#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/input/load.h"
#include "core/workspace/importing.h"

class QMimeData;

namespace jsongauge::ui {

/// What the user asked to have measured, before it is read.
struct Inputs {
    /// Files, folders and built-in samples.
    std::vector<std::filesystem::path> sources;
    std::optional<std::string> pastedText;
    /// Corpora from the list. One without text is found again by its source and digest.
    std::vector<Corpus> listed;
    /// Messages about what cannot even be tried.
    std::vector<std::string> refusals;
    /// What to scale each corpus to. Empty means as it is.
    std::vector<std::uint64_t> sizes;
    /// Measures even what is recognised as another tool's results.
    bool allAreCorpora = false;
    /// Joins the files of even a small folder.
    bool asOne = false;
};

struct SortedInputs {
    ImportRequest results;
    /// Those of `results` that are JSON.
    Inputs resultsAsCorpora;
    Inputs corpora;
};

/// Blocks.
SortedInputs sortByContent(const Inputs& inputs, const std::stop_token& stop);

bool offersInputs(const QMimeData& data);
/// From a drop or the clipboard.
Inputs inputsFrom(const QMimeData& data);

/// Blocks. A bad input does not stop the others.
LoadedCorpora load(const Inputs& inputs, const std::stop_token& stop);

/// Of the corpora that were scaled from one source, only the first, and none if the source itself is there.
std::vector<Corpus> onePerSource(const std::vector<Corpus>& corpora);

/// Blocks. A corpus that a reopened run had scaled is scaled anew from its source, so never twice.
LoadedCorpora atSizes(LoadedCorpora loaded, const std::vector<std::uint64_t>& sizes, const std::stop_token& stop);

}  // namespace jsongauge::ui

#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "core/corpus/corpus.h"

namespace jsongauge {

/// Reads a file, standard input ("-") or a built-in sample ("sample:NAME").
/// Throws InputError as "FILE:LINE:COLUMN: cause", or "FILE: cause" where there is no place; or Cancelled.
Corpus loadCorpus(const std::filesystem::path& source, const std::stop_token& stop = {});

/// The same for bytes that are already in memory, such as pasted text.
Corpus corpusFromBytes(std::string name, std::string bytes, const std::stop_token& stop = {});

/// Finds a stored run's corpus again. Throws InputError when it is gone or its digest differs.
Corpus reloadCorpus(const CorpusInfo& info, const std::stop_token& stop = {});

struct LoadedCorpora {
    std::vector<Corpus> corpora;
    /// One message for each source that was refused.
    std::vector<std::string> errors;
};

/// Loads every source, and for a folder the JSON files beneath it. A bad one does not stop the others.
LoadedCorpora loadCorpora(const std::vector<std::filesystem::path>& sources, const std::stop_token& stop = {});

}  // namespace jsongauge

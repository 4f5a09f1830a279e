#pragma once

#include <algorithm>
#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "core/input/corpus.h"
#include "core/input/limits.h"

namespace jsongauge {

/// Whether the source names a folder, and not a sample or standard input.
bool isFolder(const std::filesystem::path& source);

/// Reads a file, standard input ("-"), a built-in sample ("sample:NAME"), or all of a folder's JSON files as one.
/// Throws InputError as "FILE:LINE:COLUMN: cause", or "FILE: cause" where there is no place; or Cancelled.
Corpus loadCorpus(const std::filesystem::path& source, const std::stop_token& stop = {});

/// The same for bytes that are already in memory, such as pasted text.
Corpus corpusFromBytes(std::string name, std::string bytes, const std::stop_token& stop = {});

/// For the text of a corpus that was loaded before: a HAR file in it is not unpacked.
Corpus corpusFromCopy(const std::string& name, std::string text, const std::stop_token& stop = {});

/// The smallest first, so that tabs and columns are in that order.
inline void sortBySize(std::vector<Corpus>& corpora) {
    std::ranges::stable_sort(corpora, {}, [](const Corpus& each) { return each.info.bytes; });
}

/// What a stored run's corpus was made from, as it is now and unscaled. Throws as `loadCorpus` does.
Corpus loadOrigin(const CorpusInfo& info, const std::stop_token& stop = {});

/// Finds a stored run's corpus again. Throws InputError when it is gone or its digest differs.
/// One of `atHand` with the same content is not read again.
Corpus reloadCorpus(const CorpusInfo& info, const std::stop_token& stop = {}, const std::vector<Corpus>& atHand = {});

struct LoadedCorpora {
    std::vector<Corpus> corpora;
    /// One message for each source that was refused.
    std::vector<std::string> errors;
};

/// Over this many files, a folder is taken for a collection of payloads rather than of corpora.
inline constexpr std::size_t manyFiles = 20;

/// Loads every source, and for a folder the JSON files beneath it: as one corpus where there are over `mostApart`.
/// A bad one does not stop the others.
LoadedCorpora loadCorpora(const std::vector<std::filesystem::path>& sources, const std::stop_token& stop = {},
                          std::size_t mostApart = maxFilesInFolder);

}  // namespace jsongauge

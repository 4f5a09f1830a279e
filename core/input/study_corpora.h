#pragma once

#include <filesystem>
#include <stop_token>
#include <vector>

#include "core/input/corpus.h"
#include "core/model/study.h"

namespace jsongauge {

/// A study's corpora. Each of its files is looked for in `places`, which are files or folders; one that is not there
/// gets a generated stand-in, with a notice. Throws InputError or Cancelled.
std::vector<Corpus> studyCorpora(const Study& study, bool quick, const std::vector<std::filesystem::path>& places,
                                 const std::stop_token& stop);

}  // namespace jsongauge

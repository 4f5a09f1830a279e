#pragma once

#include <string>
#include <string_view>

#include "core/exchange/import/result_file.h"

namespace jsongauge {

// A whole run as a file; docs/formats.md describes it.

/// The first key of the file. Its value is the version of the format.
inline constexpr const char* runFileKey = "jsongauge_run";

std::string runToText(const Run& run, const CorpusContents& contents = {});

/// Sets ResultFile::run and ResultFile::contents. `text` must be valid JSON of bounded depth. Throws InputError.
ResultFile runFromText(std::string_view text);

}  // namespace jsongauge

#pragma once

#include <cstddef>

namespace jsongauge {

/// Holds for a file as it is stored, and again after decompression and conversion to UTF-8.
inline constexpr std::size_t maxCorpusBytes = 2'000'000'000;
inline constexpr std::size_t maxNesting = 1024;
inline constexpr std::size_t maxFilesInFolder = 100'000;

}  // namespace jsongauge

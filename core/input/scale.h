#pragma once

#include <cstdint>
#include <stop_token>
#include <string>
#include <string_view>

#include "core/input/load.h"

namespace jsongauge {

/// The same kind of content at about `bytes`. A built-in sample is generated at that size. An array's elements, or a
/// stream's documents, are cut short or repeated. Throws InputError for any other corpus, or Cancelled.
Corpus scaleCorpus(const Corpus& corpus, std::uint64_t bytes, const std::stop_token& stop = {});

/// Each corpus at each of `sizes`, or as it is when there are none. One that cannot be scaled joins the errors.
LoadedCorpora scaleCorpora(LoadedCorpora loaded, const std::vector<std::uint64_t>& sizes,
                           const std::stop_token& stop = {});

/// "100", "100B", "10kB", "2.9MB" or "1GB", in powers of 1,000. Throws InputError.
std::uint64_t parseSize(std::string_view text);
/// What parseSize reads as just that many bytes.
std::string sizeText(std::uint64_t bytes);

}  // namespace jsongauge

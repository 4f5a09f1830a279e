#pragma once

#include <string>

#include "core/measure/generator/scenario.h"
#include "core/model/verdict.h"

namespace jsongauge {

/// A reply's body as it came.
struct ReplyBody {
    /// A longer one is only counted.
    static constexpr std::size_t maxBytes = 256'000'000;

    std::string bytes;
    /// Its Content-Encoding in lower case, or empty.
    std::string encoding;
    bool isTooLarge = false;

    /// Undoes the encoding. Any outcome but `exact` says why `bytes` cannot be checked.
    Outcome decode();
};

/// A good reply that was kept, to be checked by value.
struct SpotCheck : ReplyBody {
    Turn place;
};

}  // namespace jsongauge

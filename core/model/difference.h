#pragma once

#include <cstdint>
#include <string>

namespace jsongauge {

/// A place where one cell gives another result than a second cell of its group. Its texts are clipped and fit to show.
struct Difference {
    /// The other cell, as in Cell::series.
    std::string against;
    /// "value" for what was decoded, "output" for what was encoded, or "error" where only one of the two failed.
    std::string stage;
    /// The JSON Pointer of the first such place, and how many there are.
    std::string pointer;
    std::uint64_t count = 1;
    std::string ours;
    std::string theirs;
    /// A few words on the likely reason, or empty.
    std::string cause;

    bool operator==(const Difference&) const = default;
};

}  // namespace jsongauge

#pragma once

#include <cstdint>
#include <string>

#include "core/model/names.h"

namespace jsongauge {

/// A place where one cell gives another result than a second cell of its group. Its texts are clipped and fit to show.
struct Difference {
    /// In what was decoded, in what was encoded, or where only one of the two failed.
    enum class Stage { Value, Output, Error };

    /// The other cell, as in Cell::series.
    std::string against;
    Stage stage = Stage::Value;
    /// The JSON Pointer of the first such place, and how many there are.
    std::string pointer;
    std::uint64_t count = 1;
    std::string ours;
    std::string theirs;
    /// A few words on the likely reason, or empty. Of an error, the engine's message.
    std::string cause;

    bool operator==(const Difference&) const = default;
};

constexpr auto namesOf(Difference::Stage) {
    return std::array{"value", "output", "error"};
}

}  // namespace jsongauge

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/cell.h"

namespace jsongauge {

/// "BenchmarkDecode/lib=sonic/10KB-8", taken apart.
struct BenchmarkName {
    /// "Decode", "lib=sonic" and "10KB". Never empty.
    std::vector<std::string> parts;
    /// "8": what Go appends for GOMAXPROCS, unless that is 1. It may as well be the end of the name itself.
    std::string procs;
};

/// Of an imported cell.
BenchmarkName benchmarkNameOf(const Cell& cell);

/// "lib" of "lib=sonic" or "lib:sonic". Empty for a part that has no key.
std::string_view keyOfPart(std::string_view part);

/// The first size in bytes that a name spells out, such as "2.9MB" or "64KiB".
struct NamedSize {
    double bytes = 0;
    std::size_t offset = 0;
    std::size_t length = 0;
};

std::optional<NamedSize> sizeInName(std::string_view name);

}  // namespace jsongauge

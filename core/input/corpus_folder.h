#pragma once

#include <algorithm>
#include <filesystem>

#include "core/input/load.h"

namespace jsongauge {

/// Whether `source` is a folder that holds `file`, at any depth. The file need not exist yet.
inline bool isInCorpusFolder(const std::filesystem::path& file, const std::filesystem::path& source) {
    if (!isFolder(source)) {
        return false;
    }
    std::error_code unreachable;
    const std::filesystem::path folder = canonical(source, unreachable);
    const std::filesystem::path whole = weakly_canonical(absolute(file, unreachable), unreachable);
    return !folder.empty() && std::ranges::mismatch(folder, whole).in1 == folder.end();
}

}  // namespace jsongauge

#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace jsongauge {

/// The entry whose `series` is that name, added at the end if there is none.
template <typename Entry>
Entry& entryFor(std::vector<Entry>& entries, const std::string& series) {
    const auto found = std::ranges::find(entries, series, &Entry::series);
    return found != entries.end() ? *found : entries.emplace_back(Entry{.series = series});
}

}  // namespace jsongauge

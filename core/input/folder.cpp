#include "core/input/folder.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "core/model/ascii.h"
#include "core/model/refusal.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

bool isNamedLikeJson(const fs::path& file) {
    constexpr std::array endings{".json", ".jsonl", ".ndjson", ".ldjson", ".jsonld", ".geojson", ".topojson", ".har"};
    const std::string lower = ascii::lowered(file.filename().native());
    std::string_view name = lower;
    if (name.ends_with(".gz") || name.ends_with(".zst") || name.ends_with(".zstd")) {
        name = name.substr(0, name.rfind('.'));
    }
    return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
}

}  // namespace

std::vector<fs::path> jsonFilesIn(const fs::path& folder, std::vector<Remark>& errors, const std::stop_token& stop,
                                  std::size_t limitFiles) {
    const std::size_t errorsBefore = errors.size();
    std::vector<fs::path> files;
    std::vector<fs::path> pending{folder};
    while (!pending.empty()) {
        const fs::path current = std::move(pending.back());
        pending.pop_back();
        std::error_code error;
        for (fs::directory_iterator entry(current, error), end; !error && entry != end; entry.increment(error)) {
            throwIfStopped(stop);
            if (entry->path().filename().native().starts_with('.')) {
                continue;
            }
            std::error_code ignored;
            if (entry->is_directory(ignored)) {
                if (!entry->is_symlink(ignored)) {
                    pending.push_back(entry->path());
                }
            } else if (isNamedLikeJson(entry->path()) && !entry->is_other(ignored)) {
                files.push_back(entry->path());
            }
            if (files.size() > limitFiles) {
                throw Refusal(fmt::format("the folder holds more than the limit of {} JSON files", limitFiles));
            }
        }
        if (error) {
            errors.push_back(Refusal("cannot read: " + error.message()).remarkFor(current.native()));
        }
    }
    if (files.empty() && errors.size() == errorsBefore) {
        throw Refusal("the folder holds no JSON files (such as *.json, *.jsonl, *.ndjson or *.json.gz)");
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace jsongauge

#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>
#include <variant>
#include <vector>

#include "core/input/routes.h"
#include "core/input/scale.h"
#include "core/model/load_plan.h"
#include "core/model/plan.h"

namespace jsongauge {

/// What a plan file says; docs/ci.md has the format. Its paths are as this process would open them.
struct SavedPlan {
    /// A service has no body and never `allowRemote`. When read, its headers are "Name: ", without values.
    std::variant<CodecPlan, LoadPlan> plan;
    /// Files, folders and built-in samples. A load test has one or none, unless it is a mix.
    std::vector<std::filesystem::path> sources;
    /// What each is scaled to. Empty means as it is.
    std::vector<std::uint64_t> sizes;
    std::filesystem::path bodyFile;
    /// Whether a folder's files are one corpus. Under load they always are, but for a mix.
    bool asOne = false;
    /// Whether each route of a HAR file is a corpus. In a mix it always is.
    bool byRoutes = false;

    LoadedCorpora loadAll(const std::stop_token& stop) const {
        const auto* load = std::get_if<LoadPlan>(&plan);
        const bool isMix = load != nullptr && load->workload == Workload::Mix;
        LoadedCorpora loaded = loadCorpora(sources, stop,
                                           asOne || (load != nullptr && !isMix) ? 0
                                           : isMix                              ? manyFiles
                                                                                : maxFilesInFolder);
        if (isMix || byRoutes) {
            loaded.corpora = byRoute(std::move(loaded.corpora), stop);
        }
        return scaleCorpora(std::move(loaded), sizes, stop);
    }
};

/// Throws InputError as "FILE:LINE:COLUMN: cause", or Cancelled.
SavedPlan readPlanFile(const std::filesystem::path& file, const std::stop_token& stop = {});

/// Writes its paths relative to the file, and no secret: no header's value, and none in a URL's query.
/// Throws InputError for what a file cannot name, such as standard input, and Error when it cannot be written.
void writePlanFile(const std::filesystem::path& file, const SavedPlan& saved);

/// Sets the sources and sizes that give those corpora. Throws InputError where none do.
void nameCorpora(SavedPlan& saved, const std::vector<Corpus>& corpora);

}  // namespace jsongauge

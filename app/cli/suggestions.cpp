#include "app/cli/suggestions.h"

#include "app/cli/stored_runs.h"
#include "core/engines/manifest.h"
#include "core/input/samples.h"
#include "core/system/locations.h"

namespace jsongauge::cli {
namespace {

Suggestions newestRuns(const Typed& typed, bool deleted) {
    constexpr std::size_t most = 30;
    Suggestions runs;
    const History history(typed.database);
    if (!history.isCurrent()) {
        return runs;
    }
    for (const RunSummary& run : history.search("", deleted)) {
        if (runs.words.size() < most) {
            runs.words.push_back({std::to_string(run.id), titleOf(run)});
        }
    }
    return runs;
}

}  // namespace

Suggestions suggestFiles(const Typed& /*typed*/) {
    return {.paths = Suggestions::Paths::Files};
}

Suggestions suggestFolders(const Typed& /*typed*/) {
    return {.paths = Suggestions::Paths::Folders};
}

Suggestions suggestCorpora(const Typed& typed) {
    Suggestions corpora = suggestFiles(typed);
    for (const BuiltInSample& sample : builtInSamples()) {
        corpora.words.push_back({"sample:" + std::string(sample.name), std::string(sample.description)});
    }
    return corpora;
}

Suggestions suggestEngines(const Typed& /*typed*/) {
    // Not from the catalogue, which starts every engine.
    std::vector<std::filesystem::path> folders = engineFolders();
    folders.push_back(registeredEngineFolder());
    Suggestions engines;
    for (const std::filesystem::path& folder : folders) {
        std::error_code missing;
        for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
            if (entry.path().extension() != ".json") {
                continue;
            }
            try {
                engines.words.push_back({readManifest(entry.path()).id});
            } catch (const Error&) {
                // The catalogue lists it so, and `engines remove` takes it.
                engines.words.push_back({entry.path().stem()});
            }
        }
    }
    return engines;
}

Suggestions suggestRuns(const Typed& typed) {
    Suggestions runs = newestRuns(typed, false);
    runs.words.push_back({"last", "the newest run"});
    return runs;
}

Suggestions suggestDeletedRuns(const Typed& typed) {
    return newestRuns(typed, true);
}

}  // namespace jsongauge::cli

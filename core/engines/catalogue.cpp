#include "core/engines/catalogue.h"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

#include "core/engines/variant.h"
#include "core/model/error.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

struct Listed {
    fs::path file;
    Manifest manifest;
};

std::vector<Listed> manifestsIn(const fs::path& folder) {
    std::vector<Listed> all;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().extension() != ".json") {
            continue;
        }
        try {
            all.push_back({entry.path(), readManifest(entry.path())});
        } catch (const Error& error) {
            all.push_back({entry.path(), {.id = entry.path().stem(), .unavailable = error.what()}});
        }
    }
    // A variant comes after the engine that it changes.
    std::ranges::sort(all, {},
                      [](const Listed& each) { return std::pair(!each.manifest.variantOf.empty(), each.file); });
    return all;
}

Engine engineOf(const Manifest& manifest, const Catalogue& earlier) {
    Engine engine{.info = {.id = manifest.id, .unavailable = manifest.unavailable},
                  .launch = {.command = manifest.command, .environment = manifest.environment},
                  .toolchain = manifest.madeBy};
    try {
        if (!manifest.variantOf.empty()) {
            engine = variantOf(earlier.at(manifest.variantOf), manifest);
        }
    } catch (const InputError& error) {
        engine.info.unavailable = error.what();
    }
    engine.info.order = manifest.order;
    engine.info.defaultBaseline = manifest.baseline;
    engine.info.title = manifest.title;
    engine.info.usual = manifest.usual;
    engine.info.needs = manifest.needs.empty() ? engine.info.needs : manifest.needs;
    describeToolchain(engine);
    return engine;
}

}  // namespace

Catalogue::Catalogue(const std::vector<fs::path>& folders, const fs::path& registered) {
    std::vector<fs::path> all = folders;
    all.push_back(registered);
    for (const fs::path& folder : all) {
        for (const auto& [file, manifest] : manifestsIn(folder)) {
            if (find(manifest.id) != nullptr) {
                continue;
            }
            engines_.push_back(engineOf(manifest, *this));
            if (Engine& engine = engines_.back(); folder == registered) {
                engine.registration = file;
                engine.launch.folder = manifest.folder.empty() ? engine.launch.folder : manifest.folder.string();
                engine.info.origin = engine.info.origin.empty() ? "registered" : engine.info.origin;
            }
        }
    }
    std::ranges::stable_sort(engines_, {}, [](const Engine& engine) { return engine.info.order; });

    int nextOrder = 0;
    std::vector<std::jthread> askers;
    for (Engine& engine : engines_) {
        if (engine.info.order == Manifest::unordered) {
            engine.info.order = nextOrder;
        }
        nextOrder = engine.info.order + 1;
        if (engine.info.available()) {
            askers.emplace_back(askHello, std::ref(engine));
        }
    }
}

Catalogue Catalogue::of(std::vector<Engine> engines) {
    Catalogue catalogue(std::vector<fs::path>{});
    catalogue.engines_ = std::move(engines);
    return catalogue;
}

const Engine* Catalogue::find(std::string_view id) const {
    const auto found = std::ranges::find(engines_, id, [](const Engine& engine) -> auto& { return engine.info.id; });
    return found == engines_.end() ? nullptr : &*found;
}

const Engine& Catalogue::at(std::string_view id) const {
    if (const Engine* engine = find(id)) {
        return *engine;
    }
    std::vector<std::string_view> ids(engines_.size());
    std::ranges::transform(engines_, ids.begin(), [](const Engine& engine) -> auto& { return engine.info.id; });
    throw InputError(fmt::format("there is no engine '{}'; the engines are {}", id, fmt::join(ids, ", ")));
}

}  // namespace jsongauge

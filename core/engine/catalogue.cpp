#include "core/engine/catalogue.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <thread>

#include "core/engine/engine_process.h"
#include "core/json/values.h"
#include "core/system/files.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

constexpr Seconds greetingPatience{10};
constexpr int unordered = std::numeric_limits<int>::max();

std::vector<fs::path> manifestsIn(const fs::path& folder) {
    std::vector<fs::path> manifests;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().extension() == ".json") {
            manifests.push_back(entry.path());
        }
    }
    std::ranges::sort(manifests);
    return manifests;
}

Launch launchOf(const Json& manifest, const fs::path& file) {
    Launch launch{.command = manifest.at("command"),
                  .environment = manifest.value("environment", std::map<std::string, std::string>())};
    if (launch.command.empty()) {
        throw Error(file.string() + ": the command is empty");
    }
    if (std::string& program = launch.command.front(); program.find('/') != std::string::npos) {
        program = (file.parent_path() / program).lexically_normal();
    }
    return launch;
}

Engine readManifest(const fs::path& file) {
    Engine engine{.info = {.id = file.stem(), .order = unordered}};
    try {
        const Json manifest = Json::parse(readFile(file));
        engine.info.id = manifest.at("id");
        engine.info.order = std::max(0, manifest.value("order", unordered));
        engine.info.defaultBaseline = manifest.value("baseline", false);
        engine.info.unavailable = manifest.value("unavailable", "");
        if (engine.info.available()) {
            engine.launch = launchOf(manifest, file);
        }
    } catch (const Json::exception& error) {
        engine.info.unavailable = fmt::format("{}: {}", file.string(), causeOf(error));
    } catch (const Error& error) {
        engine.info.unavailable = error.what();
    }
    return engine;
}

void greet(Engine& engine) {
    try {
        EngineInfo greeted = EngineProcess(engine.launch, greetingPatience, {}).hello();
        greeted.id = engine.info.id;
        greeted.order = engine.info.order;
        greeted.defaultBaseline = engine.info.defaultBaseline;
        engine.info = std::move(greeted);
    } catch (const Error& error) {
        engine.info.unavailable = error.what();
    }
}

}  // namespace

Catalogue::Catalogue(const std::vector<fs::path>& folders) {
    for (const fs::path& folder : folders) {
        for (const fs::path& file : manifestsIn(folder)) {
            Engine engine = readManifest(file);
            if (std::ranges::none_of(engines_, [&](const Engine& each) { return each.info.id == engine.info.id; })) {
                engines_.push_back(std::move(engine));
            }
        }
    }
    std::ranges::stable_sort(engines_, {}, [](const Engine& engine) { return engine.info.order; });

    int nextOrder = 0;
    std::vector<std::jthread> greetings;
    for (Engine& engine : engines_) {
        if (engine.info.order == unordered) {
            engine.info.order = nextOrder;
        }
        nextOrder = engine.info.order + 1;
        if (engine.info.available()) {
            greetings.emplace_back(greet, std::ref(engine));
        }
    }
}

const Engine& Catalogue::at(std::string_view id) const {
    std::vector<std::string_view> ids;
    for (const Engine& engine : engines_) {
        if (engine.info.id == id) {
            return engine;
        }
        ids.push_back(engine.info.id);
    }
    throw InputError(fmt::format("there is no engine '{}'; the engines are {}", id, fmt::join(ids, ", ")));
}

}  // namespace jsongauge

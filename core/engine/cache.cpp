#include "core/engine/cache.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <xxhash.h>

#include <algorithm>
#include <set>

#include "core/json/values.h"
#include "core/model/error.h"
#include "core/system/files.h"
#include "core/system/locations.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

constexpr const char* buildRecord = "built.json";

/// A new version of the application brings new sources, and so outdates what was built from the old ones.
std::string digestOfSources(const fs::path& sources) {
    std::set<fs::path> files;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(sources, missing)) {
        if (entry.is_regular_file(missing)) {
            files.insert(entry.path());
        }
    }
    std::string all;
    for (const fs::path& file : files) {
        all += readFile(file);
    }
    return shortDigest(all);
}

}  // namespace

std::string shortDigest(std::string_view bytes) {
    return fmt::format("{:012x}", XXH3_64bits(bytes.data(), bytes.size()) >> 16);
}

fs::path cacheFolderOf(const Engine& engine) {
    if (const auto& python = engine.python) {
        return engineCacheFolder() / "python" /
               (python->library + (python->version.empty() ? "" : "-") + python->version);
    }
    const GoRecipe& go = *engine.go;
    const std::string recipe =
        fmt::format("{}", std::tuple(go.sources.string(), go.package, go.toolchain, go.settings, go.version,
                                     go.checkout.string(), go.type.module, go.type.name));
    return engineCacheFolder() / "go" / fmt::format("{}-{}", go.module, shortDigest(recipe));
}

fs::path cachedPython() {
    return engineCacheFolder() / "python/venv/bin/python";
}

bool isMoving(const Engine& engine) {
    if (!engine.cached || engine.python) {
        return engine.cached && engine.python->version == "latest";
    }
    const GoRecipe& go = *engine.go;
    const bool isRelease =
        go.version.empty() ||
        (go.version.starts_with('v') && std::ranges::count(go.version, '.') > 1 && !go.version.ends_with('x'));
    // GOFLAGS may name a file, such as a profile for -pgo.
    return !isRelease || go.settings.contains("GOFLAGS") || !go.checkout.empty() || !go.type.name.empty() ||
           !go.toolchain.starts_with("go");
}

void recordBuild(const Engine& engine, const fs::path& program, const std::string& version) {
    writeFileAtomically(cacheFolderOf(engine) / buildRecord, toText({{"program", program.filename().string()},
                                                                     {"sources", digestOfSources(engine.go->sources)},
                                                                     {"version", version}}));
}

std::string findCachedProgram(Engine& engine) {
    const fs::path folder = cacheFolderOf(engine);
    const std::string fix = fmt::format("run `jsongauge engines setup {}`, or choose Engines, Manage", engine.info.id);
    std::error_code missing;
    if (engine.python) {
        if (!fs::exists(folder, missing) || !fs::exists(cachedPython(), missing)) {
            throw Error("not set up yet; " + fix);
        }
        engine.launch.command = {cachedPython(), "-s", engine.python->script, engine.python->library};
        const auto own = engine.settings.find("PYTHONPATH");
        engine.launch.environment["PYTHONPATH"] =
            (own == engine.settings.end() ? "" : own->second + ":") + folder.string();
        return {};
    }
    const Json built = fs::exists(folder / buildRecord, missing) ? jsonOrNull(readFile(folder / buildRecord)) : Json();
    if (!built.is_object() || built.value("sources", "") != digestOfSources(engine.go->sources)) {
        throw Error("not built yet; " + fix);
    }
    engine.launch.command = {folder / built.value("program", "")};
    return built.value("version", "");
}

}  // namespace jsongauge

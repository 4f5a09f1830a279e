#include "core/engine/settings_check.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "core/model/error.h"
#include "core/system/mapped_files.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

/// The loader finds a bare name itself, usually as a link to a file with a longer version.
bool isFileOf(const std::string& library, const fs::path& file) {
    std::error_code missing;
    return library.find('/') != std::string::npos
               ? fs::equivalent(library, file, missing)
               : file.filename().string().starts_with(library) ||
                     file.filename().string().starts_with(library.substr(0, library.find(".so")) + "-");
}

/// The loader only warns of a library that it cannot load, and a static program has no loader.
void checkPreloaded(std::string libraries, pid_t process) {
    const std::set<fs::path> mapped = filesMappedBy(process);
    const bool hasLoader =
        std::ranges::any_of(mapped, [](const fs::path& file) { return file.filename().string().starts_with("ld-"); });
    std::ranges::replace(libraries, ':', ' ');
    std::istringstream words(libraries);
    for (std::string library; words >> library;) {
        if (std::ranges::none_of(mapped, [&](const fs::path& file) { return isFileOf(library, file); })) {
            throw Error(fmt::format("LD_PRELOAD did not load {}: {}", library,
                                    hasLoader ? "it is missing, or no shared library for this machine"
                                              : "the engine is linked statically"));
        }
    }
}

bool isGoPercentage(const std::string& value) {
    return value == "off" ||
           (!value.empty() && value.size() < 10 && value.find_first_not_of("0123456789") == std::string::npos);
}

}  // namespace

void checkSettingsApply(const Engine& engine, const EngineInfo& hello, pid_t process) {
    const bool isWorker = engine.launch.command.front().ends_with("/jsongauge-worker");
    for (const auto& [name, value] : engine.settings) {
        if ((name == "GOGC" || name == "GOMEMLIMIT" || name == "GODEBUG") && (isWorker || engine.python)) {
            throw Error(fmt::format("{} has no effect on a {} engine", name, hello.language));
        }
        if (name == "GOGC" && !isGoPercentage(value)) {
            throw Error(fmt::format("Go ignores GOGC={}; give a whole number, or off", value));
        }
        if (name == "GOMAXPROCS" && engine.go) {
            throw Error("GOMAXPROCS has no effect, because it is set to the cell's threads; choose those instead");
        }
        if (isWorker && (name == "MALLOC_MMAP_THRESHOLD_" || name == "MALLOC_TRIM_THRESHOLD_" ||
                         (name == "GLIBC_TUNABLES" && value.find("_threshold=") != std::string::npos))) {
            throw Error(name + " has no effect, because the C++ engines set malloc's thresholds themselves");
        }
    }
    if (const auto preload = engine.launch.environment.find("LD_PRELOAD"); preload != engine.launch.environment.end()) {
        checkPreloaded(preload->second, process);
    }
}

}  // namespace jsongauge

#include "core/engines/settings_check.h"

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

}  // namespace

void checkSettingsApply(const Engine& engine, pid_t process) {
    const Language* own = engine.toolchain->language();
    for (const auto& [name, value] : engine.settings) {
        for (const Language* other : languages()) {
            if (own != nullptr && other != own && std::ranges::count(other->runVariables, name) > 0) {
                throw Error(fmt::format("{} has no effect on a {} engine", name, own->name));
            }
            other->checkSetting(name, value, other == own);
        }
    }
    if (const auto preload = engine.launch.environment.find("LD_PRELOAD"); preload != engine.launch.environment.end()) {
        checkPreloaded(preload->second, process);
    }
}

}  // namespace jsongauge

#include "core/engines/toolchains/go_surroundings.h"

#include <fmt/ranges.h>

#include <cstdlib>
#include <set>
#include <sstream>

#include "core/model/json/fields.h"
#include "core/system/files.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

std::string contentOrNothing(const fs::path& file) {
    return fs::exists(file) ? readFile(file) + '\n' : "";
}

/// `kind` is "mod" or "work".
Json parsedBy(const GoCommand& go, const char* kind, const fs::path& file) {
    return jsonFromText(fmt::to_string(fmt::join(go.run("/", {kind, "edit", "-json", file}), "\n")));
}

/// Go writes null for an empty list.
Json listIn(const Json& parsed, const char* name) {
    return parsed.contains(name) && parsed[name].is_array() ? parsed[name] : Json::array();
}

/// As the go command looks for it. Empty where there is none.
fs::path workFileAbove(fs::path folder) {
    if (const char* chosen = std::getenv("GOWORK");
        chosen != nullptr && *chosen != '\0' && chosen != std::string("auto")) {
        return chosen == std::string("off") ? "" : chosen;
    }
    while (!fs::is_regular_file(folder / "go.work") && folder.has_relative_path()) {
        folder = folder.parent_path();
    }
    return fs::is_regular_file(folder / "go.work") ? folder / "go.work" : "";
}

void addReplacements(GoSurroundings& around, const Json& parsed, const fs::path& folder) {
    const auto withVersion = [](const Json& module) {
        return module.value("Path", "") + (module.contains("Version") ? "@" + module.value("Version", "") : "");
    };
    for (const Json& each : listIn(parsed, "Replace")) {
        const Json& by = each.at("New");
        around.replacements[withVersion(each.at("Old"))] =
            by.contains("Version") ? withVersion(by) : (folder / by.value("Path", "")).string();
    }
}

/// Returns whether the workspace uses the module.
bool addWorkspace(GoSurroundings& around, const fs::path& file, const fs::path& module, const GoCommand& go) {
    const Json work = parsedBy(go, "work", file);
    std::set<fs::path> used;
    for (const Json& each : listIn(work, "Use")) {
        used.insert(fs::weakly_canonical(file.parent_path() / each.value("DiskPath", "")));
    }
    if (used.erase(module) == 0) {
        return false;
    }
    Environment members;
    for (const fs::path& other : used) {
        const Json parsed = parsedBy(go, "mod", other / "go.mod");
        addReplacements(around, parsed, other);
        members[parsed.at("Module").at("Path")] = other;
        around.sums += contentOrNothing(other / "go.sum");
    }
    addReplacements(around, work, file.parent_path());
    members.merge(around.replacements);
    around.replacements = std::move(members);
    around.sums += contentOrNothing(file.string() + ".sum");
    return true;
}

/// In modules.txt, "# PATH VERSION" begins a module, and "## explicit; go 1.21" may follow.
void addVendored(GoSurroundings& around, const fs::path& vendor, const std::set<std::string>& spared) {
    std::istringstream lines(contentOrNothing(vendor / "modules.txt"));
    std::string path;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("# ")) {
            path = line.substr(2, line.find(' ', 2) - 2);
            if (!spared.contains(path) && fs::is_directory(vendor / path)) {
                around.replacements[path] = vendor / path;
                around.files[vendor / path / "go.mod"] = fmt::format("module {}\n", path);
            }
        } else if (const auto file = around.files.find(vendor / path / "go.mod");
                   file != around.files.end() && line.starts_with("## ") && line.find("go 1") != std::string::npos) {
            file->second += line.substr(line.find("go 1")) + '\n';
        }
    }
}

}  // namespace

GoSurroundings surroundingsOf(const fs::path& module, const fs::path& engine, const GoCommand& go) {
    GoSurroundings around{.sums = contentOrNothing(module / "go.sum") + contentOrNothing(engine / "go.sum")};
    const fs::path work = workFileAbove(module);
    const fs::path vendor =
        (!work.empty() && addWorkspace(around, work, module, go) ? work.parent_path() : module) / "vendor";
    if (fs::exists(vendor / "modules.txt")) {
        std::set<std::string> required;
        for (const Json& each : listIn(parsedBy(go, "mod", engine / "go.mod"), "Require")) {
            required.insert(each.value("Path", ""));
        }
        addVendored(around, vendor, required);
    }
    return around;
}

}  // namespace jsongauge

#include <fmt/core.h>

#include "core/engines/manifest.h"
#include "core/engines/toolchains/build_cache.h"
#include "core/engines/toolchains/records.h"
#include "core/model/json/fields.h"
#include "core/system/files.h"
#include "core/system/locations.h"

namespace jsongauge {

extern const Language pythonLanguage;

namespace {

namespace fs = std::filesystem;

/// A default would also hide a type of that name from the lines below it.
constexpr Dialect pythonDialect{
    .scalars = {"Any", "bool", "int", "int", "float", "str"},
    .slice = "list[{}]",
    .map = "dict[str, {}]",
    .nullable = "{} | None",
    .reserved =
        " and as assert async await bool break class continue def del dict elif else except finally float for from "
        "global if import in int is lambda list msgspec nonlocal not or pass raise return str try while with yield "};

/// The interpreter that all Python engines share.
fs::path cachedPython() {
    return engineCacheFolder() / "python/venv/bin/python";
}

void provideEnvironment(const BuildFolder& buildFolder) {
    const fs::path environment = cachedPython().parent_path().parent_path();
    // A cancelled set-up leaves an interpreter without pip.
    const fs::path finished = environment / "finished";
    // After an upgrade, the environment's link leads to another Python.
    if (fs::exists(cachedPython()) && fs::exists(finished) && readFile(finished) == fs::canonical(cachedPython())) {
        return;
    }
    const fs::path python = findProgram("python3");
    if (python.empty()) {
        throw InputError("Python is not installed; run `sudo apt install python3-venv`");
    }
    buildFolder.say("making a virtual environment");
    buildFolder.run({{python, "-m", "venv", "--clear", environment}}, buildFolder.path());
    writeFileAtomically(finished, fs::canonical(cachedPython()).string());
}

/// Each library is installed in a folder of its own, for a virtual environment of the user's python3.
class PythonToolchain : public Toolchain {
public:
    /// A library without a version is part of Python.
    PythonToolchain(fs::path script, std::string library, std::string version)
        : script_(std::move(script)), library_(std::move(library)), version_(std::move(version)) {}

    const Language* language() const override { return &pythonLanguage; }
    bool isCached() const override { return true; }
    bool mayChange() const override { return version_ == "latest"; }

    Shared varied(const Manifest& variant) const override {
        checkWord("version", variant.version, ".-+_!");
        if (!variant.checkout.empty() || !variant.toolchain.empty() || (version_.empty() && !variant.version.empty())) {
            throw InputError(fmt::format("a variant of {} can change {} only", variant.variantOf,
                                         version_.empty() ? "settings" : "its version and settings"));
        }
        return std::make_shared<PythonToolchain>(script_, library_,
                                                 variant.version.empty() ? version_ : variant.version);
    }

    fs::path cacheFolder() const override {
        return engineCacheFolder() / "python" / (library_ + (version_.empty() ? "" : "-") + version_);
    }

    void build(const std::string& id, const Task& task) const override {
        const BuildFolder buildFolder("setting up " + id, cacheFolder().parent_path(), task);
        provideEnvironment(buildFolder);
        replaceFolder(buildFolder, cacheFolder(), [&](const fs::path& draft) {
            if (version_.empty()) {
                return;
            }
            const std::string requirement = library_ + (mayChange() ? "" : "==" + version_);
            buildFolder.say("installing " + requirement);
            // Only wheels: nothing is compiled, and what is measured is what users install.
            buildFolder.run({{cachedPython(), "-m", "pip", "install", "--disable-pip-version-check", "--no-input",
                              "--no-cache-dir", "--only-binary=:all:", "--target", draft, requirement}},
                            buildFolder.path());
        });
    }

    /// Only to be copied: the engine makes the same types from the shape file.
    std::string declare(const shape::Type& document) const override {
        if (library_ != "msgspec") {
            return {};
        }
        const Records records = recordsOf(document, pythonDialect);
        std::string source = "from typing import Any\n\nimport msgspec\n";
        for (const auto& [name, members] : records.all) {
            source += fmt::format("\n\nclass {}(msgspec.Struct, kw_only=True):\n", name);
            for (const Records::Member& member : members) {
                const bool mayLack = member.nullable || member.kind == shape::Type::Kind::Any;
                const std::string rest =
                    member.key != member.name
                        ? fmt::format(" = msgspec.field(name=\"{}\"{})", member.key, mayLack ? ", default=None" : "")
                    : mayLack ? " = None"
                              : "";
                source += fmt::format("    {}: {}{}\n", member.name, member.type, rest);
            }
        }
        return source + (records.alias.empty() ? "" : fmt::format("\n\n{} = {}\n", Records::rootName, records.alias));
    }

    std::string find(Engine& engine) const override {
        if (std::error_code missing; !fs::exists(cacheFolder(), missing) || !fs::exists(cachedPython(), missing)) {
            throw Error("not set up yet; " + howToSetUp(engine));
        }
        engine.launch.command = {cachedPython(), "-s", script_, library_};
        const auto own = engine.settings.find("PYTHONPATH");
        engine.launch.environment["PYTHONPATH"] =
            (own == engine.settings.end() ? "" : own->second + ":") + cacheFolder().string();
        return {};
    }

private:
    fs::path script_;
    std::string library_;
    std::string version_;
};

Toolchain::Shared readPythonRecipe(const Json& json, const fs::path& folder) {
    return std::make_shared<PythonToolchain>(folder / json.value("script", ""), json.at("library"), json.at("version"));
}

}  // namespace

const Language pythonLanguage{.key = "python", .name = "Python", .fetcher = "pip", .read = readPythonRecipe};

}  // namespace jsongauge

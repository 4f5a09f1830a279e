#include <fmt/ranges.h>

#include <cstdlib>
#include <mutex>

#include "core/engines/manifest.h"
#include "core/engines/short_digest.h"
#include "core/engines/toolchains/build_cache.h"
#include "core/engines/toolchains/records.h"
#include "core/model/json/fields.h"
#include "core/system/files.h"
#include "core/system/locations.h"
#include "core/system/machine.h"

namespace jsongauge {

extern const Language rustLanguage;

namespace {

namespace fs = std::filesystem;

constexpr Dialect rustDialect{
    .scalars = {"Value", "bool", "i64", "u64", "f64", "String"},
    .slice = "Vec<{}>",
    .map = "HashMap<String, {}>",
    .nullable = "Option<{}>",
    .reserved =
        " abstract as async await become box break const continue crate do dyn else enum extern false final fn for gen "
        "if impl in let loop macro match mod move mut override priv pub ref return self static struct super trait true "
        "try type typeof unsafe unsized use virtual where while yield "};

/// Throws InputError where there is none.
fs::path cargoProgram() {
    const char* home = std::getenv("HOME");
    fs::path cargo = findProgram("cargo", home != nullptr ? fs::path(home) / ".cargo/bin" : "");
    if (cargo.empty()) {
        throw InputError("Rust is not installed; run `sudo apt install rustup && rustup default stable`");
    }
    return cargo;
}

struct RustRecipe {
    fs::path sources;
    std::string program;
    std::string library;
    /// The library's own type for any value.
    std::string value;
    /// Empty for that of the lock file.
    std::string version;
    /// sonic-rs needs the CPU's own instructions, and its rivals get them too.
    Environment settings{{"RUSTFLAGS", "-C target-cpu=native"}};
};

/// The engines are one cargo workspace, and share its compiled dependencies.
class RustToolchain : public Toolchain {
public:
    explicit RustToolchain(RustRecipe recipe) : rust_(std::move(recipe)) {}

    const Language* language() const override { return &rustLanguage; }
    bool isCached() const override { return true; }
    bool compilesTypes() const override { return true; }

    Shared varied(const Manifest& variant) const override {
        checkWord("version", variant.version, ".-+");
        checkWord("toolchain", variant.toolchain, ".-_");
        if (!variant.checkout.empty() || variant.version == "latest") {
            throw InputError(fmt::format(
                "a variant of {} can change its exact version, its toolchain and settings only", variant.variantOf));
        }
        RustRecipe changed = rust_;
        changed.version = variant.version;
        for (const auto& [name, value] : variant.environment) {
            if (std::ranges::count(rustLanguage.buildVariables, name) > 0) {
                changed.settings[name] = value;
            }
        }
        if (!variant.toolchain.empty()) {
            changed.settings["RUSTUP_TOOLCHAIN"] = variant.toolchain;
        }
        return std::make_shared<RustToolchain>(changed);
    }

    fs::path cacheFolder() const override {
        const std::string recipe =
            fmt::format("{}", std::tuple(digestOfSources(rust_.sources), cpuFeatures(), rust_.settings,
                                         rust_.version.empty() ? "" : rust_.library + rust_.version));
        return engineCacheFolder() / "rust" / shortDigest(recipe) / rust_.program;
    }

    void build(const std::string& id, const Task& task) const override {
        cargoProgram();
        const BuildFolder work("setting up " + id, cacheFolder().parent_path(), task);
        // A copy, since another version changes the lock file.
        if (!fs::exists(work.path() / "sources")) {
            replaceFolder(work, work.path() / "sources",
                          [&](const fs::path& draft) { copyFolder(rust_.sources, draft); });
        }
        if (!rust_.version.empty()) {
            cargo(work, {"update", "--package", rust_.library, "--precise", rust_.version});
        }
        cargo(work, {"fetch", "--locked"});
        replaceFolder(work, cacheFolder(), [&](const fs::path& draft) { compile(work, "", draft); });
    }

    std::string find(Engine& engine) const override {
        const fs::path program = cacheFolder() / rust_.program;
        if (std::error_code missing; !fs::exists(program, missing)) {
            cargoProgram();
            throw Error("not set up yet; " + howToSetUp(engine));
        }
        engine.launch.command = {program};
        return {};
    }

    std::string declare(const shape::Type& document) const override {
        const Records records = recordsOf(document, rustDialect);
        std::string source =
            fmt::format("use serde::{{Deserialize, Serialize}};\nuse std::collections::HashMap;\n\ntype Value = {};\n",
                        rust_.value);
        if (!records.alias.empty()) {
            source += fmt::format("\npub type {} = {};\n", Records::rootName, records.alias);
        }
        for (auto record = records.all.rbegin(); record != records.all.rend(); ++record) {
            source += fmt::format("\n#[derive(Serialize, Deserialize)]\npub struct {} {{\n", record->name);
            for (const Records::Member& member : record->members) {
                source += member.key == member.name ? "" : fmt::format("    #[serde(rename = \"{}\")]\n", member.key);
                source += member.kind == shape::Type::Kind::Any ? "    #[serde(default)]\n" : "";
                source += fmt::format("    pub {}: {},\n", member.name, member.type);
            }
            source += "}\n";
        }
        return source;
    }

    Launch builtWith(const std::string& types, const Engine& engine, const Task& task) const override {
        // They would only wait for each other's lock, and say that another jsongauge holds it.
        static std::mutex oneAtATime;
        const std::scoped_lock turn(oneAtATime);
        const BuildFolder work(compilingFor(engine.info.id), cacheFolder().parent_path(), task);
        const std::string key = fmt::format("{}", std::tuple(types, rust_.program, cargo(work, {"--version"})));
        Launch launch = engine.launch;
        launch.command = {folderOfShape(work, key,
                                        [&](const fs::path& draft) {
                                            writeFileAtomically(draft / "types.rs", types);
                                            compile(work, draft / "types.rs", draft);
                                        }) /
                          rust_.program};
        return launch;
    }

private:
    std::vector<std::string> cargo(const BuildFolder& work, std::vector<std::string> words,
                                   const fs::path& types = {}) const {
        words.insert(words.begin(), cargoProgram());
        Launch launch{words, rust_.settings};
        launch.environment.merge(Environment{{"JSONGAUGE_TYPES", types}, {"CARGO_TERM_COLOR", "never"}});
        return work.run(launch, work.path() / "sources");
    }

    void compile(const BuildFolder& work, const fs::path& types, const fs::path& draft) const {
        const fs::path target = work.path() / "target";
        // For the whole workspace, the dependencies have the same features whichever program is built.
        cargo(work, {"build", "--release", "--frozen", "--target-dir", target, "--workspace", "--bin", rust_.program},
              types);
        fs::copy_file(target / "release" / rust_.program, draft / rust_.program);
    }

    RustRecipe rust_;
};

Toolchain::Shared readRustRecipe(const Json& json, const fs::path& folder) {
    return std::make_shared<RustToolchain>(RustRecipe{.sources = folder / json.value("sources", ""),
                                                      .program = json.at("program"),
                                                      .library = json.at("library"),
                                                      .value = json.at("value")});
}

}  // namespace

const Language rustLanguage{.key = "rust",
                            .name = "Rust",
                            .fetcher = "cargo",
                            .buildVariables = {"RUSTFLAGS", "RUSTUP_TOOLCHAIN"},
                            .read = readRustRecipe};

}  // namespace jsongauge

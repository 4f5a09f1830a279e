#include <fmt/ranges.h>

#include "core/engines/manifest.h"
#include "core/engines/short_digest.h"
#include "core/engines/toolchains/build_cache.h"
#include "core/engines/toolchains/go_build.h"
#include "core/model/ascii.h"
#include "core/model/json/fields.h"
#include "core/system/files.h"
#include "core/system/locations.h"

namespace jsongauge {

extern const Language goLanguage;

namespace {

namespace fs = std::filesystem;

constexpr const char* buildRecord = "built.json";

void changeGoRecipe(GoRecipe& go, const Manifest& variant) {
    checkWord("version", variant.version, ".-+_/");
    if (!variant.toolchain.starts_with('/')) {
        checkWord("toolchain", variant.toolchain, ".-");
    }
    if (!variant.version.empty() && go.library.empty()) {
        throw InputError(fmt::format("{} is part of Go and has no version {}; name a toolchain, such as go1.26.8",
                                     variant.variantOf, variant.version));
    }
    if (!variant.version.empty() && !variant.checkout.empty()) {
        throw InputError("a variant has a version or a checkout, not both");
    }
    go.toolchain = variant.toolchain.empty() ? go.toolchain : variant.toolchain;
    const bool lacksV = variant.version.find('.') != std::string::npos && ascii::isDigit(variant.version.front());
    go.version = (lacksV ? "v" : "") + variant.version;
    if (!go.library.empty()) {
        go.checkout = variant.checkout;
    } else if (!variant.checkout.empty()) {
        // A checkout of the standard library is a Go.
        go.toolchain = variant.checkout;
    }
    for (const auto& [name, value] : variant.environment) {
        if (name == "GOTOOLCHAIN") {
            throw InputError(fmt::format("GOTOOLCHAIN has no effect; write {}@{}", variant.variantOf, value));
        }
        if (std::ranges::count(goLanguage.buildVariables, name) > 0) {
            // An engine's own experiment is what makes it that engine.
            std::string& setting = go.settings[name];
            setting = name == "GOEXPERIMENT" && !setting.empty() ? fmt::format("{},{}", setting, value) : value;
        }
    }
}

class GoToolchain : public Toolchain {
public:
    GoToolchain(GoRecipe recipe, bool cached) : go_(std::move(recipe)), cached_(cached) {}

    const Language* language() const override { return &goLanguage; }
    bool isCached() const override { return cached_; }
    const GoRecipe& recipe() const { return go_; }

    Shared varied(const Manifest& variant) const override {
        GoRecipe changed = go_;
        changeGoRecipe(changed, variant);
        return std::make_shared<GoToolchain>(changed, cached_ || changed != go_);
    }

    Shared withType(const GoType& type) const override {
        GoRecipe changed = go_;
        changed.type = type;
        return std::make_shared<GoToolchain>(changed, true);
    }

    fs::path cacheFolder() const override {
        const std::string recipe =
            fmt::format("{}", std::tuple(go_.sources.string(), go_.package, go_.toolchain, go_.settings, go_.version,
                                         go_.checkout.string(), go_.type.module, go_.type.names(), go_.type.retagged));
        return engineCacheFolder() / "go" / fmt::format("{}-{}", go_.module, shortDigest(recipe));
    }

    bool mayChange() const override {
        const std::string& version = go_.version;
        const bool isRelease = version.empty() || (version.starts_with('v') && std::ranges::count(version, '.') > 1 &&
                                                   !version.ends_with('x'));
        // GOFLAGS may name a file, such as a profile for -pgo.
        return cached_ && (!isRelease || go_.settings.contains("GOFLAGS") || !go_.checkout.empty() ||
                           !go_.type.name.empty() || !go_.toolchain.starts_with("go"));
    }

    void build(const std::string& id, const Task& task) const override {
        buildGoEngine(id, go_, cacheFolder(), task, [&](const fs::path& program, const std::string& version) {
            writeFileAtomically(cacheFolder() / buildRecord, toText({{"program", program.filename().string()},
                                                                     {"sources", digestOfSources(go_.sources)},
                                                                     {"version", version}}));
        });
    }

    std::string find(Engine& engine) const override {
        const fs::path record = cacheFolder() / buildRecord;
        std::error_code missing;
        const Json built = fs::exists(record, missing) ? jsonOrNull(readFile(record)) : Json();
        if (!built.is_object() || built.value("sources", "") != digestOfSources(go_.sources)) {
            throw Error("not built yet; " + howToSetUp(engine));
        }
        engine.launch.command = {cacheFolder() / built.value("program", "")};
        return built.value("version", "");
    }

private:
    GoRecipe go_;
    bool cached_;
};

void checkGoSetting(const std::string& name, const std::string& value, bool isOurs) {
    if (isOurs && name == "GOMAXPROCS") {
        throw Error("GOMAXPROCS has no effect, because it is set to the cell's threads; choose those instead");
    }
    const bool isPercentage = !value.empty() && value.size() < 10 && std::ranges::all_of(value, ascii::isDigit);
    if (name == "GOGC" && value != "off" && !isPercentage) {
        throw Error(fmt::format("Go ignores GOGC={}; give a whole number, or off", value));
    }
}

Toolchain::Shared readGoRecipe(const Json& json, const fs::path& folder) {
    GoRecipe go{.sources = folder / json.value("sources", ""),
                .module = json.at("module"),
                .package = json.at("package"),
                .library = json.at("library"),
                .toolchain = json.at("toolchain")};
    if (const std::string experiment = json.value("experiment", ""); !experiment.empty()) {
        go.settings["GOEXPERIMENT"] = experiment;
    }
    return std::make_shared<GoToolchain>(go, false);
}

}  // namespace

const GoRecipe* goRecipeOf(const Toolchain& toolchain) {
    const auto* go = dynamic_cast<const GoToolchain*>(&toolchain);
    return go != nullptr ? &go->recipe() : nullptr;
}

const Language goLanguage{.key = "go",
                          .name = "Go",
                          .buildVariables = {"GOEXPERIMENT", "GOAMD64", "GOFLAGS", "CGO_ENABLED"},
                          .runVariables = {"GOGC", "GOMEMLIMIT", "GODEBUG"},
                          .read = readGoRecipe,
                          .checkSetting = checkGoSetting};

}  // namespace jsongauge

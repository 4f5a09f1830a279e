#include "core/engines/manifest.h"
#include "core/engines/toolchains/build_folder.h"
#include "core/model/json/fields.h"
#include "core/system/locations.h"

namespace jsongauge {

extern const Language javaScriptLanguage;

namespace {

namespace fs = std::filesystem;

/// Nothing is built. It waits for a request all the same, or a Node on the PATH would join every default run.
class NodeToolchain : public Toolchain {
public:
    NodeToolchain(fs::path script, fs::path runtime) : script_(std::move(script)), runtime_(std::move(runtime)) {}

    const Language* language() const override { return &javaScriptLanguage; }
    bool isCached() const override { return true; }
    fs::path cacheFolder() const override { return engineCacheFolder() / "javascript"; }

    Shared varied(const Manifest& variant) const override {
        if (!variant.version.empty()) {
            throw InputError(
                "JSON is part of Node; for another version, name its program, as in node@/opt/node/bin/node");
        }
        const fs::path named = variant.toolchain.empty() ? variant.checkout : fs::path(variant.toolchain);
        return std::make_shared<NodeToolchain>(script_, named.empty() ? runtime_ : named);
    }

    void build(const std::string& id, const Task& task) const override {
        program();
        const BuildFolder madeByOpening("setting up " + id, cacheFolder(), task);
    }

    std::string find(Engine& engine) const override {
        const fs::path node = program();
        if (std::error_code missing; !fs::exists(cacheFolder(), missing)) {
            throw Error("not set up yet; " + howToSetUp(engine));
        }
        engine.launch.command = {node, script_};
        return {};
    }

private:
    /// Throws InputError where there is none.
    fs::path program() const {
        fs::path node = findProgram(runtime_);
        if (node.empty()) {
            throw InputError(runtime_.is_absolute() ? runtime_.string() + " is no program"
                                                    : "Node.js is not installed; run `sudo apt install nodejs`");
        }
        return node;
    }

    fs::path script_;
    fs::path runtime_;
};

Toolchain::Shared readNodeRecipe(const Json& json, const fs::path& folder) {
    return std::make_shared<NodeToolchain>(folder / json.value("script", ""), "node");
}

}  // namespace

const Language javaScriptLanguage{
    .key = "javascript", .name = "JavaScript", .runVariables = {"NODE_OPTIONS"}, .read = readNodeRecipe};

}  // namespace jsongauge

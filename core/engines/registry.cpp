#include "core/engines/registry.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/engines/approval.h"
#include "core/engines/provision.h"
#include "core/engines/short_digest.h"
#include "core/engines/variant.h"
#include "core/model/ascii.h"
#include "core/model/text.h"
#include "core/system/files.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longestPlainId = 64;

bool isPlain(char byte) {
    return ascii::isAlphanumeric(byte) || byte == '-' || byte == '_' || byte == '.' || byte == '+';
}

bool isPlainId(const std::string& id) {
    return !id.empty() && id.size() <= longestPlainId && ascii::isAlphanumeric(id.front()) &&
           std::ranges::all_of(id, isPlain);
}

/// An id with "@" must mean what it says, since it would hide the variant that it spells.
bool spellsItself(const Manifest& manifest) {
    return spellsVariant(manifest.id) && manifest.id.find_first_of(",#\n") == std::string::npos &&
           manifestText(parseVariant(manifest.id)) == manifestText(manifest);
}

void checkManifest(const Manifest& manifest) {
    if (!isPlainId(manifest.id) && !spellsItself(manifest)) {
        throw InputError(fmt::format("'{}' cannot be an id; use up to {} letters, digits and -_.+",
                                     excerpt(manifest.id), longestPlainId));
    }
    if (!manifest.unknownFields.empty()) {
        throw InputError(fmt::format(R"(a manifest has no field "{}"; a program has "id", "command" and "environment")",
                                     excerpt(manifest.unknownFields.front())));
    }
    if (manifest.command.empty() == manifest.variantOf.empty()) {
        throw InputError(manifest.id + " needs either a command or an engine to be a variant of");
    }
    if (manifest.variantOf.empty() && manifest.rebuilds()) {
        throw InputError("only a variant has a version, a checkout or a toolchain");
    }
    if (!manifest.variantOf.empty() && !manifest.rebuilds() && manifest.environment.empty()) {
        throw InputError(manifest.id + " changes nothing; give a setting, a version, a checkout or a toolchain");
    }
}

void tryVariant(const Manifest& manifest, const Catalogue& known, const Task& task) {
    Engine engine = variantOf(known.at(manifest.variantOf), manifest);
    if (engine.toolchain->isCached()) {
        provide(engine, task);
    } else if (engine.info.available()) {
        askHello(engine);
    }
    if (!engine.info.available()) {
        throw InputError(fmt::format("{} was not added: {}", manifest.id, engine.info.unavailable));
    }
}

}  // namespace

void registerEngine(const Manifest& manifest, const Catalogue& known, const Task& task) {
    checkManifest(manifest);
    const std::string text = manifestText(manifest);
    if (const Engine* taken = known.find(manifest.id)) {
        if (taken->registration.empty()) {
            throw InputError(fmt::format("'{}' is the id of an engine that comes with jsongauge", manifest.id));
        }
        if (readFile(taken->registration) != text) {
            throw InputError(fmt::format("'{}' is registered already, in another way; remove it first", manifest.id));
        }
    }
    if (!manifest.variantOf.empty()) {
        tryVariant(manifest, known, task);
    }
    const std::string name = isPlainId(manifest.id) ? manifest.id : manifest.variantOf + "@" + shortDigest(manifest.id);
    writeFileAtomically(privateEngineFolder() / (name + ".json"), text);
}

void unregisterEngine(const Engine& engine, const Catalogue& known) {
    if (engine.registration.empty()) {
        throw InputError(engine.info.id + " was not added with `engines add`, so it cannot be removed");
    }
    std::error_code error;
    if (fs::remove(engine.registration, error); error) {
        throw Error(fmt::format("{}: cannot remove: {}", engine.registration.string(), error.message()));
    }
    const auto sharesBuild = [&](const Engine& other) {
        return &other != &engine && other.toolchain->isCached() &&
               other.toolchain->cacheFolder() == engine.toolchain->cacheFolder();
    };
    if (engine.toolchain->isCached() && std::ranges::none_of(known.engines(), sharesBuild)) {
        fs::remove_all(engine.toolchain->cacheFolder(), error);
    }
}

}  // namespace jsongauge

#include "core/engines/variant.h"

#include <fmt/format.h>

#include <cstdlib>

#include "core/model/error.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

void setOnce(std::string& field, const std::string& value, const std::string& spelled) {
    if (!field.empty()) {
        throw InputError(fmt::format("{} names both {} and {}", spelled, field, value));
    }
    field = value;
}

void refuseOthersBuildSettings(const Engine& base, const Manifest& variant) {
    const Language* own = base.toolchain->language();
    for (const Language* other : languages()) {
        for (const std::string_view name : other->buildVariables) {
            if (own != nullptr && other != own && variant.environment.contains(std::string(name))) {
                throw InputError(
                    fmt::format("{} has no effect, because {} is not built from {}", name, base.info.id, other->name));
            }
        }
    }
}

}  // namespace

Manifest parseVariant(const std::string& spelled) {
    std::size_t sign = spelled.find('@');
    Manifest variant{.id = spelled, .variantOf = spelled.substr(0, sign)};
    std::string checkout;
    while (sign != std::string::npos) {
        const std::size_t start = sign + 1;
        sign = spelled.find('@', start);
        const std::string change = spelled.substr(start, sign - start);
        if (change.empty()) {
            throw InputError(spelled + " needs a version, a toolchain, a folder or NAME=VALUE after each @");
        }
        if (const char* home = std::getenv("HOME"); change.starts_with("~/") && home != nullptr) {
            setOnce(checkout, home + change.substr(1), spelled);
        } else if (change.starts_with('/') || change.starts_with('.')) {
            setOnce(checkout, change, spelled);
        } else if (change.find('=') != std::string::npos) {
            variant.environment.merge(environmentOf({change}));
        } else {
            setOnce(change.starts_with("go1") || change == "local" ? variant.toolchain : variant.version, change,
                    spelled);
        }
    }
    variant.checkout = checkout;
    anchorPaths(variant, fs::current_path());
    return variant;
}

std::string spelledInFull(const std::string& spelled) {
    std::string full = spelled;
    for (const std::string_view start : {"@.", "@LD_PRELOAD=."}) {
        if (const std::size_t found = full.find(start); found != std::string::npos) {
            const Manifest variant = parseVariant(spelled);
            const std::size_t path = found + start.size() - 1;
            full.replace(path, full.find('@', path) - path,
                         start == "@." ? variant.checkout.string() : variant.environment.at("LD_PRELOAD"));
        }
    }
    return full;
}

Engine variantOf(const Engine& base, const Manifest& variant) {
    if (base.isVariant) {
        throw InputError(base.info.id + " is a variant itself; name the engine that it changes");
    }
    refuseOthersBuildSettings(base, variant);
    Engine engine = base;
    engine.registration.clear();
    engine.isVariant = true;
    engine.info.id = variant.id;
    engine.info.title.clear();
    engine.info.defaultBaseline = engine.info.usual = false;
    engine.info.origin = "variant of " + base.info.id;
    if (!variant.checkout.empty()) {
        engine.info.origin += ", from " + variant.checkout.string();
    }
    engine.toolchain = base.toolchain->varied(variant);
    for (const auto& [name, value] : variant.environment) {
        engine.settings[name] = engine.launch.environment[name] = value;
    }
    if (engine.toolchain->isCached()) {
        engine.info.unavailable.clear();
        engine.info.version.clear();
    }
    return engine;
}

}  // namespace jsongauge

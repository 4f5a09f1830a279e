#include "core/engine/variant.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "core/model/ascii.h"
#include "core/model/error.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

/// These are read by the go command, and not by the program that it builds.
bool isBuildSetting(const std::string& name) {
    return name == "GOEXPERIMENT" || name == "GOAMD64" || name == "GOFLAGS" || name == "CGO_ENABLED";
}

/// It becomes part of a command and of a folder's name.
void checkWord(const char* what, const std::string& word, std::string_view punctuation) {
    if (!word.empty() && (!ascii::isAlphanumeric(word.front()) || !std::ranges::all_of(word, [&](char byte) {
            return ascii::isAlphanumeric(byte) || punctuation.find(byte) != std::string_view::npos;
        }))) {
        throw InputError(fmt::format("'{}' is no {}", word, what));
    }
}

void setOnce(std::string& field, const std::string& value, const std::string& spelled) {
    if (!field.empty()) {
        throw InputError(fmt::format("{} names both {} and {}", spelled, field, value));
    }
    field = value;
}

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
        if (isBuildSetting(name)) {
            // An engine's own experiment is what makes it that engine.
            std::string& setting = go.settings[name];
            setting = name == "GOEXPERIMENT" && !setting.empty() ? fmt::format("{},{}", setting, value) : value;
        }
    }
}

void changePythonRecipe(PythonRecipe& python, const Manifest& variant) {
    checkWord("version", variant.version, ".-+_!");
    if (!variant.checkout.empty() || !variant.toolchain.empty() ||
        (python.version.empty() && !variant.version.empty())) {
        throw InputError(fmt::format("a variant of {} can change {} only", variant.variantOf,
                                     python.version.empty() ? "settings" : "its version and settings"));
    }
    python.version = variant.version.empty() ? python.version : variant.version;
}

void refuseIdleSettings(const Engine& base, const Manifest& variant) {
    const bool isProgramOfItsOwn = !base.go && !base.python && !base.info.origin.empty();
    for (const auto& [name, value] : variant.environment) {
        if (name == "GOTOOLCHAIN" && base.go) {
            throw InputError(fmt::format("GOTOOLCHAIN has no effect; write {}@{}", base.info.id, value));
        }
        if (isBuildSetting(name) && !base.go && !isProgramOfItsOwn) {
            throw InputError(fmt::format("{} has no effect, because {} is not built from Go", name, base.info.id));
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
    if (base.info.origin.starts_with("variant")) {
        throw InputError(base.info.id + " is a variant itself; name the engine that it changes");
    }
    refuseIdleSettings(base, variant);
    Engine engine = base;
    engine.registration.clear();
    engine.info.id = variant.id;
    engine.info.defaultBaseline = false;
    engine.info.origin = "variant of " + base.info.id;
    if (!variant.checkout.empty()) {
        engine.info.origin += ", from " + variant.checkout.string();
    }
    if (engine.go) {
        changeGoRecipe(*engine.go, variant);
        engine.cached = base.cached || engine.go != base.go;
    } else if (engine.python) {
        changePythonRecipe(*engine.python, variant);
    } else if (!variant.version.empty() || !variant.checkout.empty() || !variant.toolchain.empty()) {
        throw InputError(
            fmt::format("{} is not built from Go or Python sources, so a variant can change its settings only, as in "
                        "{}@NAME=VALUE",
                        base.info.id, base.info.id));
    }
    for (const auto& [name, value] : variant.environment) {
        engine.settings[name] = engine.launch.environment[name] = value;
    }
    if (engine.cached) {
        engine.info.unavailable.clear();
        engine.info.version.clear();
    }
    return engine;
}

}  // namespace jsongauge

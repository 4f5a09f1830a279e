#include "core/engines/manifest.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/input/diagnose.h"
#include "core/input/read.h"
#include "core/model/error.h"
#include "core/model/json/values.h"

namespace jsongauge {
namespace {

namespace fs = std::filesystem;

constexpr std::array knownFields{"id",       "command",   "environment", "variant_of", "version",
                                 "checkout", "toolchain", "order",       "baseline",   "title",
                                 "needs",    "usual",     "unavailable", "folder"};

template <typename Value>
void readField(const Json& json, const char* name, const char* kind, Value& value) {
    try {
        value = json.value(name, value);
    } catch (const Json::exception&) {
        throw InputError(fmt::format("\"{}\" must be {}", name, kind));
    }
}

Manifest manifestOf(const Json& json, const fs::path& folder) {
    if (!json.is_object() || !json.contains("id")) {
        throw InputError(R"(a manifest is an object with an "id" and a "command")");
    }
    Manifest manifest;
    std::string checkout;
    std::string start;
    for (const auto& [name, text] : {std::pair{"id", &manifest.id},
                                     {"title", &manifest.title},
                                     {"needs", &manifest.needs},
                                     {"variant_of", &manifest.variantOf},
                                     {"version", &manifest.version},
                                     {"checkout", &checkout},
                                     {"folder", &start},
                                     {"toolchain", &manifest.toolchain},
                                     {"unavailable", &manifest.unavailable}}) {
        readField(json, name, "a string", *text);
    }
    manifest.checkout = checkout;
    manifest.folder = start;
    readField(json, "command", "a list of strings: the program, then its arguments", manifest.command);
    readField(json, "environment", "an object whose values are strings", manifest.environment);
    readField(json, "order", "a whole number", manifest.order);
    readField(json, "baseline", "true or false", manifest.baseline);
    readField(json, "usual", "true or false", manifest.usual);
    manifest.order = std::max(0, manifest.order);
    for (const auto& field : json.items()) {
        if (const auto language = std::ranges::find(languages(), field.key(), &Language::key);
            language != languages().end()) {
            manifest.madeBy = (*language)->read(field.value(), folder);
        } else if (std::ranges::count(knownFields, field.key()) == 0) {
            manifest.unknownFields.push_back(field.key());
        }
    }
    if (manifest.command.empty() && manifest.variantOf.empty() && manifest.unavailable.empty() &&
        !manifest.madeBy->isCached()) {
        throw InputError(R"(the "command" is missing or empty)");
    }
    anchorPaths(manifest, folder);
    return manifest;
}

std::string anchored(const fs::path& folder, const fs::path& path) {
    const fs::path whole = (folder / path).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

}  // namespace

Manifest readManifest(const fs::path& file) {
    const fs::path whole = fs::absolute(file);
    try {
        const std::string text = readSettingsFile(whole);
        requireJson(text);
        return manifestOf(jsonFromText(text), whole.parent_path());
    } catch (const Refusal& refusal) {
        throw InputError(refusal.messageFor(whole.string()));
    } catch (const Json::exception& error) {
        throw InputError(fmt::format("{}: {}", file.string(), causeOf(error)));
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", file.string(), error.what()));
    }
}

void anchorPaths(Manifest& manifest, const fs::path& folder) {
    if (!manifest.command.empty()) {
        manifest.folder = anchored(folder, manifest.folder);
    }
    if (!manifest.command.empty() && manifest.command.front().find('/') != std::string::npos) {
        manifest.command.front() = anchored(folder, manifest.command.front());
    }
    if (!manifest.checkout.empty()) {
        manifest.checkout = anchored(folder, manifest.checkout);
    }
    if (manifest.toolchain.find('/') != std::string::npos) {
        manifest.toolchain = anchored(folder, manifest.toolchain);
    }
    if (const auto preload = manifest.environment.find("LD_PRELOAD");
        preload != manifest.environment.end() && preload->second.starts_with('.')) {
        preload->second = anchored(folder, preload->second);
    }
    // Only a registered engine starts in its own folder, so a script is named in full.
    for (std::size_t index = 1; index < manifest.command.size(); ++index) {
        std::string& word = manifest.command[index];
        std::error_code missing;
        if (word.find_first_of("./") != std::string::npos && fs::is_regular_file(folder / word, missing)) {
            word = anchored(folder, word);
        }
    }
}

std::string manifestText(const Manifest& manifest) {
    Json json{{"id", manifest.id}};
    if (!manifest.command.empty()) {
        json["command"] = manifest.command;
    }
    for (const auto& [name, text] : {std::pair{"title", manifest.title},
                                     {"needs", manifest.needs},
                                     {"variant_of", manifest.variantOf},
                                     {"folder", manifest.folder.string()},
                                     {"version", manifest.version},
                                     {"checkout", manifest.checkout.string()},
                                     {"toolchain", manifest.toolchain}}) {
        if (!text.empty()) {
            json[name] = text;
        }
    }
    if (!manifest.environment.empty()) {
        json["environment"] = manifest.environment;
    }
    return toText(json, 2) + '\n';
}

Environment environmentOf(const std::vector<std::string>& entries) {
    Environment environment;
    for (const std::string& entry : entries) {
        const std::size_t sign = entry.find('=');
        if (sign == 0 || sign == std::string::npos || entry.find(' ') < sign) {
            throw InputError(fmt::format("'{}' is no setting; write it as NAME=VALUE", entry));
        }
        environment[entry.substr(0, sign)] = entry.substr(sign + 1);
    }
    return environment;
}

}  // namespace jsongauge

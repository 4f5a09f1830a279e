#pragma once

#include <nlohmann/json_fwd.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <span>

#include "core/engines/task.h"
#include "core/model/go_type.h"
#include "core/system/child_process.h"

namespace jsongauge {

using Environment = std::map<std::string, std::string>;

namespace shape {
struct Type;
}

struct Engine;
struct Language;
struct Manifest;

/// How one engine's program is found, built and varied. Each language derives from it; this one stands for a program
/// that is simply there. It never changes, so engines share it.
class Toolchain : public std::enable_shared_from_this<Toolchain> {
public:
    using Shared = std::shared_ptr<const Toolchain>;

    virtual ~Toolchain() = default;

    /// Null for a program of the user's.
    virtual const Language* language() const { return nullptr; }
    /// With the version, checkout, toolchain and settings of `variant`. Throws InputError for what it cannot change.
    virtual Shared varied(const Manifest& variant) const;
    /// With the user's own type compiled in. Null where it cannot take that.
    virtual Shared withType(const GoType& /*type*/) const { return nullptr; }
    /// The types of a shape in its library's idiom. Empty for Go, whose types are the shape's own, and where there are
    /// none.
    virtual std::string declare(const shape::Type& /*document*/) const { return {}; }
    /// Whether its typed cells need a program that is built for their shape.
    virtual bool compilesTypes() const { return false; }
    /// What the machine lacks to build that, and the fix. Empty when it lacks nothing.
    virtual std::string lackForTypes() const { return {}; }
    /// How `engine` starts with the declared `types` compiled in. It builds what the cache lacks, and downloads
    /// nothing. Throws ToolFailure, Error or Cancelled.
    virtual Launch builtWith(const std::string& types, const Engine& engine, const Task& task) const;
    /// Whether its program is made on request, in the user's cache. The rest is only for those that are.
    virtual bool isCached() const { return false; }
    /// Engines with the same recipe share it.
    virtual std::filesystem::path cacheFolder() const { return {}; }
    /// Whether the same recipe may give another program next time, as a checkout or "latest" does.
    virtual bool mayChange() const { return false; }
    /// Throws ToolFailure, Error or Cancelled.
    virtual void build(const std::string& /*id*/, const Task& /*task*/) const {}
    /// Sets how the engine starts, and returns any version that replaces what it says itself. Throws Error when there
    /// is no current build.
    virtual std::string find(Engine& /*engine*/) const { return {}; }
};

struct Language {
    /// The member of a manifest that holds its recipe.
    const char* key = nullptr;
    const char* name = nullptr;
    /// The tool with which a set-up downloads libraries. Null where nothing is downloaded.
    const char* fetcher = nullptr;
    /// The variables that its compiler reads, and those that its programs do. They mean nothing to other languages.
    std::vector<std::string_view> buildVariables;
    std::vector<std::string_view> runVariables;
    /// Paths start at the manifest's `folder`. Throws Json::exception.
    Toolchain::Shared (*read)(const nlohmann::ordered_json& recipe, const std::filesystem::path& folder) = nullptr;
    /// Throws Error for a setting that would be ignored. `isOurs` says that the engine is in this language.
    void (*checkSetting)(const std::string& name, const std::string& value, bool isOurs) = [](auto&, auto&, bool) {};
};

std::span<const Language* const> languages();

/// Throws InputError unless `word`, which becomes part of a command and of a folder's name, is empty or plain.
void checkWord(const char* what, const std::string& word, std::string_view punctuation);

}  // namespace jsongauge

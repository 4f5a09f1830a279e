#include "core/engines/provision.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/engines/approval.h"
#include "core/engines/toolchains/go_build.h"
#include "core/engines/variant.h"

namespace jsongauge {
namespace {

bool isNamed(const EngineNeeds& needs, const Engine& engine) {
    return std::ranges::count(needs.ids, engine.info.id) > 0;
}

bool isUsedByDefault(const EngineNeeds& needs, const Engine& engine) {
    return needs.ids.empty() && engine.info.available() &&
           (!needs.usual || std::ranges::count(*needs.usual, engine.info.id) > 0);
}

void applyGoType(const EngineNeeds& needs, std::vector<Engine>& engines) {
    requireModuleApproval(needs.goType.module);
    checkIsGoModule(needs.goType.module);
    if (needs.onlyTyped) {
        std::erase_if(engines, [&](const Engine& engine) {
            return !engine.toolchain->withType(needs.goType) && !isNamed(needs, engine);
        });
    }
    for (Engine& engine : engines) {
        GoType type = needs.goType;
        if (engine.info.id.ends_with(Remedies::ending)) {
            type.retagged = needs.remedies.retagged;
        }
        if (auto typed = engine.toolchain->withType(type);
            typed && (isNamed(needs, engine) || isUsedByDefault(needs, engine))) {
            engine.toolchain = std::move(typed);
        } else {
            const auto isTyped = [](const Capability& each) { return each.model == Model::Typed; };
            std::erase_if(engine.info.capabilities, isTyped);
            std::erase_if(engine.info.served, isTyped);
            std::erase(engine.info.mixModels, Model::Typed);
        }
    }
}

std::vector<Engine> enginesFor(const EngineNeeds& needs, const Catalogue& known) {
    Catalogue all = known;
    for (const std::string& id : needs.ids) {
        if (all.find(id) == nullptr) {
            std::vector<Engine> more = all.engines();
            if (id.ends_with(Remedies::ending)) {
                more.push_back(
                    remedied(all.at(id.substr(0, id.size() - Remedies::ending.size())), needs.remedies.options));
            } else {
                more.push_back(engineNamed(known, id));
                requireApproval(parseVariant(id));
            }
            more.back().info.order = all.engines().back().info.order + 1;
            all = Catalogue::of(std::move(more));
        }
    }
    std::vector<Engine> engines = all.engines();
    if (!needs.goType.name.empty()) {
        applyGoType(needs, engines);
    }
    return engines;
}

/// A variant that is spelled out: what the cache has will do, unless it may have changed.
void provideNew(Engine& engine, const Task& task) {
    if (!engine.toolchain->mayChange() && engine.info.available()) {
        askHello(engine);
    }
    if (engine.toolchain->isCached() && (engine.toolchain->mayChange() || !engine.info.available())) {
        provide(engine, task);
    }
    if (!engine.info.available()) {
        throw InputError(fmt::format("{} cannot be measured: {}", engine.info.id, engine.info.unavailable));
    }
}

}  // namespace

void provide(Engine& engine, const Task& task) {
    try {
        engine.toolchain->build(engine.info.id, task);
    } catch (const std::filesystem::filesystem_error& error) {
        throw Error(fmt::format("{}: {}", error.path1().string(), error.code().message()));
    }
    engine.info.unavailable.clear();
    askHello(engine);
}

Engine remedied(Engine base, const std::vector<std::string>& options) {
    constexpr const char* variable = "JSONGAUGE_REMEDIES";
    base.info.title = base.info.shownTitle() + ", remedied";
    base.info.origin = "variant of " + base.info.id;
    base.info.id += Remedies::ending;
    base.info.defaultBaseline = base.info.usual = false;
    base.isVariant = true;
    base.settings[variable] = base.launch.environment[variable] = fmt::to_string(fmt::join(options, ";"));
    for (auto& [corpus, launch] : base.typedLaunches) {
        launch.environment[variable] = base.settings[variable];
    }
    return base;
}

Engine engineNamed(const Catalogue& known, const std::string& id) {
    if (known.find(id) != nullptr || !spellsVariant(id)) {
        return known.at(id);
    }
    const Manifest variant = parseVariant(id);
    return variantOf(known.at(variant.variantOf), variant);
}

Catalogue provideFor(const EngineNeeds& needs, const Catalogue& known, const Task& task) {
    std::vector<Engine> engines = enginesFor(needs, known);
    const bool typed = !needs.goType.name.empty();
    std::exception_ptr firstFailure;
    std::vector<std::string> notices;
    bool anyBuilt = false;
    for (Engine& engine : engines) {
        const bool named = isNamed(needs, engine);
        if (named && known.find(engine.info.id) == nullptr) {
            provideNew(engine, task);
            anyBuilt = anyBuilt || engine.toolchain->withType(needs.goType);
        } else if (engine.toolchain->mayChange() && (named || isUsedByDefault(needs, engine))) {
            try {
                provide(engine, task);
                anyBuilt = anyBuilt || engine.toolchain->withType(needs.goType);
            } catch (const UnknownGoType&) {
                throw;
            } catch (const InputError& error) {
                if (named && !typed) {
                    throw;
                }
                firstFailure = firstFailure ? firstFailure : std::current_exception();
                engine.info.unavailable = error.what();
                std::ranges::replace(engine.info.unavailable, '\n', ' ');
                notices.push_back(engine.info.unavailable);
            }
        }
    }
    if (typed && !anyBuilt) {
        if (firstFailure) {
            std::rethrow_exception(firstFailure);
        }
        throw InputError("only Go engines can take a Go type, and this run has none that is available");
    }
    for (const std::string& notice : notices) {
        task.listener({.notice = notice});
    }
    return Catalogue::of(std::move(engines));
}

Catalogue assumeFor(const EngineNeeds& needs, const Catalogue& known) {
    return Catalogue::of(enginesFor(needs, known));
}

}  // namespace jsongauge

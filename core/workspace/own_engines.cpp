#include "core/workspace/own_engines.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/report/languages.h"
#include "core/engines/approval.h"
#include "core/engines/provision.h"
#include "core/engines/registry.h"
#include "core/engines/variant.h"

namespace jsongauge {

EngineInfo addEngine(Workspace& workspace, const Manifest& manifest, const Task& task) {
    // Kept as "goccy@.", it would hide what that means in every other folder.
    Manifest kept = manifest;
    kept.id = spellsVariant(kept.id) ? spelledInFull(kept.id) : kept.id;
    registerEngine(kept, *workspace.catalogue(), task);
    workspace.forgetEngines();
    return workspace.catalogue()->at(kept.id).info;
}

void removeEngine(Workspace& workspace, const std::string& id) {
    const auto known = workspace.catalogue();
    unregisterEngine(known->at(id), *known);
    workspace.forgetEngines();
}

EngineInfo setUpEngine(Workspace& workspace, const std::string& id, const Task& task) {
    Engine engine = engineNamed(*workspace.catalogue(), id);
    if (!engine.toolchain->isCached()) {
        throw InputError(id + " needs no setting up; it comes with the application");
    }
    provide(engine, task);
    workspace.forgetEngines();
    if (!engine.info.available()) {
        throw InputError(fmt::format("{} was set up, but does not start: {}", id, engine.info.unavailable));
    }
    return engine.info;
}

void setUpLanguage(Workspace& workspace, const std::string& language, const Task& task) {
    std::vector<std::string> failures;
    for (const EngineInfo& engine : awaitingSetUp(workspace.engines(), language)) {
        try {
            setUpEngine(workspace, engine.id, task);
        } catch (const InputError& error) {
            failures.emplace_back(error.what());
        }
    }
    if (!failures.empty() && enginesIn(workspace.engines(), language).empty()) {
        throw InputError(failures.front());
    }
    for (const std::string& failure : failures) {
        task.listener({.notice = failure});
    }
}

std::vector<CheckStep> checkEngine(Workspace& workspace, const std::string& id, const Task& task) {
    requestEngines(workspace, {id}, task);
    const Catalogue catalogue = provideFor({.ids = {id}}, *workspace.catalogue(), task);
    std::vector<CheckStep> steps;
    const auto keep = [&](const CheckStep& step) {
        steps.push_back(step);
        task.listener({.group = "checking " + id, .activity = step.name});
    };
    checkProtocol(catalogue.at(id), keep, task.stop);
    return steps;
}

void requestEngines(Workspace& workspace, const std::vector<std::string>& ids, const Task& task) {
    const auto known = workspace.catalogue();
    for (const std::string& id : ids) {
        const Engine engine = engineNamed(*known, id);
        if (known->find(id) == nullptr) {
            approve(parseVariant(id));
            // That is how a repeat from another folder names the same code, unless an "@" in the path forbids it.
            if (const std::string full = spelledInFull(id);
                std::ranges::count(full, '@') == std::ranges::count(id, '@')) {
                approve(parseVariant(full));
            }
        } else if (engine.toolchain->isCached() && !engine.info.available()) {
            setUpEngine(workspace, id, task);
        }
    }
}

std::vector<std::vector<RankedType>> rankTypes(Workspace& workspace, const std::filesystem::path& module,
                                               const std::vector<Corpus>& corpora, const Task& task) {
    checkIsGoModule(module);
    const auto known = workspace.catalogue();
    for (const Engine& engine : known->engines()) {
        if (const Toolchain::Shared typed = engine.toolchain->withType({.module = module});
            typed && engine.info.available()) {
            return rankGoTypes(*goRecipeOf(*typed), corpora, task);
        }
    }
    throw InputError("only Go engines can take a Go type, and none is available");
}

std::string allowGoModule(const std::filesystem::path& folder) {
    checkIsGoModule(folder);
    approveModule(folder);
    return std::filesystem::canonical(folder);
}

}  // namespace jsongauge

#include "core/analysis/report/languages.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/analysis/report/units.h"
#include "core/model/ascii.h"

namespace jsongauge {

std::vector<std::string> languagesOf(const std::vector<EngineInfo>& engines) {
    std::vector<std::string> languages;
    for (const EngineInfo& engine : engines) {
        if (engine.available() && !engine.language.empty() && std::ranges::count(languages, engine.language) == 0) {
            languages.push_back(engine.language);
        }
    }
    return languages;
}

std::vector<EngineInfo> enginesIn(std::vector<EngineInfo> engines, const std::string& language) {
    std::erase_if(engines, [&](const EngineInfo& each) {
        return !each.available() || ascii::uppered(each.language) != ascii::uppered(language);
    });
    std::ranges::stable_partition(engines, &EngineInfo::usual);
    return engines;
}

std::vector<EngineInfo> awaitingSetUp(std::vector<EngineInfo> engines, const std::string& language) {
    std::erase_if(engines, [&](const EngineInfo& each) {
        return each.available() || !each.isOnRequest || !each.origin.empty() ||
               ascii::uppered(each.language) != ascii::uppered(language);
    });
    return engines;
}

bool takesStructs(const EngineInfo& engine) {
    return std::ranges::any_of(engine.capabilities, [&](const Capability& each) {
        return each.model == Model::Typed &&
               (each.types.empty() || (engine.compilesTypes && engine.lackForTypes.empty()));
    });
}

std::string describeCut(const CorpusInfo& corpus) {
    return fmt::format("The types of {} are too many to compile, so structs go {} deep, with generic values below.",
                       corpus.name, formatCount(corpus.compiledLevels.value_or(0), "level"));
}

bool offersLanguage(const Run& run, const std::string& language) {
    const std::vector<std::string> languages = languagesOf(run.engines);
    return run.summary.kind == RunKind::Codec && languages.size() > 1 && std::ranges::count(languages, language) > 0;
}

Run inLanguage(Run run, const std::string& language) {
    if (!offersLanguage(run, language)) {
        return run;
    }
    std::erase_if(run.cells, [&](const MeasuredCell& each) {
        const EngineInfo* engine = engineOf(run, each.cell);
        return engine == nullptr || engine->language != language;
    });
    for (const std::vector<std::size_t>& group : groupsOf(run)) {
        if (std::ranges::none_of(group, [&](std::size_t index) { return run.cells[index].cell.baseline; })) {
            const auto isUsual = [&](std::size_t index) { return engineOf(run, run.cells[index].cell)->usual; };
            run.cells[std::ranges::max(group, {}, isUsual)].cell.baseline = true;
        }
    }
    run.notices.push_back("Only the " + language + " engines of this run are shown.");
    return run;
}

}  // namespace jsongauge

#include "core/engine/engine.h"

#include <fmt/core.h>

#include "core/engine/cache.h"
#include "core/engine/engine_process.h"
#include "core/engine/settings_check.h"

namespace jsongauge {
namespace {

constexpr Seconds greetingPatience{10};

}  // namespace

void greet(Engine& engine) {
    try {
        const std::string builtVersion = engine.cached ? findCachedProgram(engine) : "";
        EngineProcess process(engine.launch, greetingPatience, {});
        EngineInfo greeted = process.hello();
        checkSettingsApply(engine, greeted, process.id());
        greeted.id = engine.info.id;
        greeted.order = engine.info.order;
        greeted.defaultBaseline = engine.info.defaultBaseline;
        greeted.origin = engine.info.origin;
        if (!builtVersion.empty()) {
            greeted.version = builtVersion;
        }
        for (const auto& [name, value] : engine.settings) {
            if (const std::string setting = fmt::format("{}={}", name, value);
                greeted.settings.find(setting) == std::string::npos) {
                greeted.settings += (greeted.settings.empty() ? "" : "; ") + setting;
            }
        }
        engine.info = std::move(greeted);
    } catch (const std::exception& error) {
        engine.info.unavailable = error.what();
    }
}

}  // namespace jsongauge

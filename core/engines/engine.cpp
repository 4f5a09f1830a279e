#include "core/engines/engine.h"

#include <fmt/core.h>

#include "core/engines/engine_process.h"
#include "core/engines/settings_check.h"

namespace jsongauge {
namespace {

constexpr Seconds helloTimeout{10};

}  // namespace

void describeToolchain(Engine& engine) {
    const Toolchain& toolchain = *engine.toolchain;
    engine.info.isOnRequest = toolchain.isCached();
    engine.info.compilesTypes = toolchain.compilesTypes();
    engine.info.lackForTypes = toolchain.lackForTypes();
    if (const Language* language = toolchain.language()) {
        engine.info.language = language->name;
        engine.info.fetcher = language->fetcher != nullptr ? language->fetcher : "";
    }
}

void askHello(Engine& engine) {
    try {
        const std::string builtVersion = engine.toolchain->isCached() ? engine.toolchain->find(engine) : "";
        EngineProcess process(engine.launch, helloTimeout, {});
        EngineInfo hello = process.hello();
        checkSettingsApply(engine, process.id());
        hello.id = engine.info.id;
        hello.order = engine.info.order;
        hello.defaultBaseline = engine.info.defaultBaseline;
        hello.origin = engine.info.origin;
        hello.title = engine.info.title;
        hello.usual = engine.info.usual;
        hello.needs = engine.info.needs;
        if (!builtVersion.empty()) {
            hello.version = builtVersion;
        }
        for (const auto& [name, value] : engine.settings) {
            if (const std::string setting = fmt::format("{}={}", name, value);
                hello.settings.find(setting) == std::string::npos) {
                hello.settings += (hello.settings.empty() ? "" : "; ") + setting;
            }
        }
        engine.info = std::move(hello);
        describeToolchain(engine);
    } catch (const std::exception& error) {
        engine.info.unavailable = error.what();
    }
}

}  // namespace jsongauge

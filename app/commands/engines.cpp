#include "app/commands/commands.h"
#include "core/formats/text_table.h"

namespace jsongauge::cli {
namespace {

std::string operationsOf(const EngineInfo& engine) {
    std::string operations;
    for (const Capability& capability : engine.capabilities) {
        if (operations.find(capability.op) == std::string::npos) {
            operations += (operations.empty() ? "" : ", ") + capability.op;
        }
    }
    return operations;
}

Reply listEngines(const Invocation& invocation) {
    TextTable table({{"engine"}, {"language"}, {"library"}, {"version"}, {"operations"}});
    Json list = Json::array();
    for (const EngineInfo& engine : invocation.workspace.engines()) {
        list.push_back(toJson(engine));
        if (engine.available()) {
            table.addRow({engine.id, engine.language, engine.library, engine.version, operationsOf(engine)});
        } else {
            table.addRow({engine.id, "unavailable: " + engine.unavailable});
        }
    }
    return {.text = table.text(), .json = {{"engines", list}}};
}

}  // namespace

Command enginesCommand() {
    return {.name = "engines", .summary = "list the engines, and why any is unavailable", .perform = listEngines};
}

}  // namespace jsongauge::cli

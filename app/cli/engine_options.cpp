#include "app/cli/engine_options.h"

#include "app/cli/progress_bar.h"
#include "core/workspace/own_engines.h"

namespace jsongauge::cli {

void acceptEngines(const Invocation& invocation) {
    if (const std::vector<std::string> ids = invocation.arguments.list("engine"); !ids.empty()) {
        withProgress(invocation, [&](const Task& task) { requestEngines(invocation.workspace, ids, task); });
    }
}

void acceptGoType(const Arguments& arguments, GoType& type) {
    if (!arguments.has(goTypeOption.name) && !arguments.has(goModuleOption.name)) {
        return;
    }
    type.name = arguments.text(goTypeOption.name).value_or(type.name);
    if (type.name.empty()) {
        throw UsageError("name the type with --go-type");
    }
    // A module that only a plan names is not the user's own choice.
    if (arguments.has(goModuleOption.name) || type.module.empty()) {
        type.module = allowGoModule(arguments.text(goModuleOption.name).value_or("."));
    }
}

}  // namespace jsongauge::cli

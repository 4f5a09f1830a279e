#include "app/cli/engine_options.h"
#include "app/cli/plan_options.h"
#include "app/cli/progress_bar.h"
#include "app/cli/stored_runs.h"
#include "app/cli/terminal.h"
#include "app/commands/commands.h"
#include "core/input/load.h"
#include "core/input/routes.h"
#include "core/system/files.h"
#include "core/workspace/own_engines.h"

namespace jsongauge::cli {
namespace {

Reply migrate(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    if (!arguments.has("from") || !arguments.has("to")) {
        throw UsageError("name today's codec with --from, and the new one with --to");
    }
    CodecPlan plan{.engines = {*arguments.text("from"), *arguments.text("to")},
                   .budgetSeconds = budgetOf(arguments),
                   .precisionPercent = precisionOf(arguments),
                   .seed = seedOf(arguments),
                   .isMigration = true};
    LoadedCorpora loaded = loadCorpora(arguments.paths(), invocation.stop, manyFiles);
    // An answer that left a payload out would promise too much.
    if (!loaded.errors.empty()) {
        throw InputError(loaded.errors.front());
    }
    loaded.corpora = byRoute(std::move(loaded.corpora), invocation.stop);
    sortBySize(loaded.corpora);
    acceptGoType(invocation, loaded.corpora, plan.goType);
    withProgress(invocation, [&](const Task& task) { requestEngines(invocation.workspace, plan.engines, task); });
    plan.models = {modelFor(invocation, plan, plan.engines)};
    RunId run = 0;
    Reply reply = replyWithMeasured(invocation, [&](const ProgressListener& listener) {
        return run = invocation.workspace.measure(plan, loaded.corpora, listener, invocation.stop);
    });
    if (const std::optional<std::string> file = arguments.text("patch")) {
        const std::string patch = invocation.workspace.run(run).migration->patch;
        if (!patch.empty()) {
            writeFileAtomically(*file, patch);
        }
        notify(patch.empty() ? "no tag needs to change, so no patch was written"
                             : "wrote " + *file + "; `git apply` takes it in the module's folder");
    }
    return reply;
}

}  // namespace

Command migrateCommand() {
    return {.name = "migrate",
            .operands = "FILE...",
            .leastOperands = 1,
            .mostOperands = anyNumber,
            .suggest = suggestCorpora,
            .summary = "say what a switch of codec changes, how to undo that, and what is left of the gain",
            .options = {{"from", "ID", "the codec that you use today", suggestEngines},
                        {"to", "ID", "the codec to switch to", suggestEngines},
                        goTypeOption,
                        goModuleOption,
                        {"patch", "FILE", "write the changes of struct tags there", suggestFiles},
                        {"model", "NAME", "typed or generic (default: typed, where both have it)", suggestNames<Model>},
                        {"budget", "SECONDS", "wall time for measuring (default: by the files)"},
                        precisionOption,
                        seedOption},
            .perform = migrate};
}

}  // namespace jsongauge::cli

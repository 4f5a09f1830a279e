#include <fmt/core.h>

#include "app/cli/stored_runs.h"
#include "app/commands/commands.h"
#include "core/exchange/export/report_json.h"
#include "core/exchange/export/text_table.h"

namespace jsongauge::cli {
namespace {

Reply annotate(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    if (!arguments.has("name") && !arguments.has("note")) {
        throw UsageError("annotate needs --name, --note or both");
    }
    const RunId id = runNamed(invocation.workspace, arguments.operands().front());
    historyOf(invocation).describe(id, arguments.text("name"), arguments.text("note"));
    const RunSummary run = invocation.workspace.run(id).summary;
    return {.text = printable(fmt::format("Run {}: {}", id, titleOf(run))) + '\n', .json = toJson(run)};
}

}  // namespace

Command annotateCommand() {
    return {.name = "annotate",
            .operands = "RUN",
            .leastOperands = 1,
            .mostOperands = 1,
            .suggest = suggestRuns,
            .summary = "give a run a name or a note",
            .options = {{"name", "TEXT", "one line, shown in place of its title; '' removes it"},
                        {"note", "TEXT", "any text; '' removes it"}},
            .perform = annotate};
}

}  // namespace jsongauge::cli

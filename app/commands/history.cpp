#include "core/workspace/history.h"

#include <fmt/core.h>

#include "app/cli/stored_runs.h"
#include "app/commands/commands.h"
#include "core/formats/history_formats.h"
#include "core/formats/text_table.h"

namespace jsongauge::cli {
namespace {

Reply follow(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    const std::vector<std::string>& operands = arguments.operands();
    const auto most = arguments.integer("runs", 1, 100'000).value_or(usualHistoryPoints);
    const Report report = reportNamed(invocation.workspace, operands.front());
    const std::string label = labelNamed(report, {operands.begin() + 1, operands.end()});
    const CellHistory history =
        History(invocation.workspace.databasePath()).overTime(report, label, most, invocation.stop);
    Reply reply{.text = toText(history), .json = toJson(history)};
    return reply;
}

}  // namespace

Command historyCommand() {
    return {.name = "history",
            .operands = "RUN [WORD...]",
            .leastOperands = 1,
            .mostOperands = 32,
            .summary = "follow one cell of a run, such as `sonic decode`, through all the runs",
            .options = {{"runs", "N", "the newest N runs that have the cell (default: 100)"}},
            .perform = follow};
}

}  // namespace jsongauge::cli

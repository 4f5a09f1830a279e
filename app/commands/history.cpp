#include "app/cli/stored_runs.h"
#include "app/commands/commands.h"
#include "core/exchange/export/history_formats.h"
#include "core/exchange/export/text_table.h"
#include "core/system/files.h"
#include "ui/export/history_export.h"
#include "ui/export/offscreen.h"

namespace jsongauge::cli {
namespace {

Reply follow(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    const std::vector<std::string>& operands = arguments.operands();
    const auto most = arguments.integer("runs", 1, 100'000).value_or(usualHistoryPoints);
    const Report report = reportNamed(invocation.workspace, operands.front());
    const std::string label = labelNamed(report, {operands.begin() + 1, operands.end()});
    const auto history =
        std::make_shared<const CellHistory>(historyOf(invocation).overTime(report, label, most, invocation.stop));
    Reply reply{.text = toText(*history), .json = toJson(*history)};
    if (const std::optional<std::string> file = arguments.text("output")) {
        ui::drawOffscreen(
            [&] { writeFileAtomically(*file, ui::drawHistory(history, *file, arguments.has("dark"))()); });
        reply.text += printable("Wrote " + *file) + '\n';
        reply.json["file"] = *file;
    }
    return reply;
}

Suggestions suggestForHistory(const Typed& typed) {
    return typed.operands.empty()       ? suggestRuns(typed)
           : typed.operands.size() == 1 ? suggestEngines(typed)
                                        : suggestNames<Op>(typed);
}

}  // namespace

Command historyCommand() {
    return {.name = "history",
            .operands = "RUN [WORD...]",
            .leastOperands = 1,
            .mostOperands = 32,
            .suggest = suggestForHistory,
            .summary = "follow one cell of a run, such as `sonic decode`, through all the runs",
            .options = {{"runs", "N", "the newest N runs that have the cell (default: 100)"},
                        {"output", "FILE", "also write the chart as .png, .svg or .pdf, or the table as .csv",
                         suggestFiles, 'o'},
                        {"dark", nullptr, "use the dark theme"}},
            .perform = follow};
}

}  // namespace jsongauge::cli

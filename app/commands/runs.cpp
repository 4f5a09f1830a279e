#include "app/commands/commands.h"
#include "core/formats/report_json.h"
#include "core/formats/text_table.h"
#include "core/model/names.h"
#include "core/report/units.h"

namespace jsongauge::cli {
namespace {

Reply listRuns(const Invocation& invocation) {
    constexpr auto right = TextTable::Align::Right;
    TextTable table({{"run", right}, {"started"}, {"took", right}, {"kind"}, {"state"}, {"title"}});
    Json list = Json::array();
    for (const RunSummary& run : invocation.workspace.runs()) {
        list.push_back(toJson(run));
        const std::string took =
            run.finishedUnixMs ? formatSeconds(static_cast<double>(*run.finishedUnixMs - run.startedUnixMs) / 1000)
                               : dash;
        table.addRow({std::to_string(run.id), formatTime(run.startedUnixMs), took, std::string(nameOf(run.kind)),
                      std::string(nameOf(run.state)), run.title});
    }
    return {.text = list.empty() ? "No runs yet.\n" : table.text(), .json = {{"runs", list}}};
}

}  // namespace

Command runsCommand() {
    return {.name = "runs", .summary = "list the stored runs, newest first", .perform = listRuns};
}

}  // namespace jsongauge::cli

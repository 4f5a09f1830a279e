#include <fmt/format.h>

#include "app/cli/stored_runs.h"
#include "app/commands/commands.h"
#include "core/analysis/report/units.h"
#include "core/exchange/export/report_json.h"
#include "core/exchange/export/text_table.h"
#include "core/model/names.h"

namespace jsongauge::cli {
namespace {

Reply listRuns(const Invocation& invocation) {
    constexpr auto right = Table::Align::Right;
    const std::string words = fmt::format("{}", fmt::join(invocation.arguments.all("search"), " "));
    const bool deleted = invocation.arguments.has("deleted");
    Table table{.columns = {{"run", right}, {"started"}, {"took", right}, {"kind"}, {"state"}, {"title"}}};
    Json list = Json::array();
    for (const RunSummary& run : historyOf(invocation).search(words, deleted)) {
        list.push_back(toJson(run));
        const std::string took =
            run.finishedUnixMs ? formatSeconds(static_cast<double>(*run.finishedUnixMs - run.startedUnixMs) / 1000)
                               : dash;
        table.rows.push_back({std::to_string(run.id), formatTime(run.startedUnixMs), took,
                              std::string(nameOf(run.kind)), std::string(nameOf(run.state)), titleOf(run)});
    }
    const char* none = !words.empty() ? "No run matches.\n" : deleted ? "No deleted runs.\n" : "No runs yet.\n";
    return {.text = list.empty() ? none : aligned(table), .json = {{"runs", list}}};
}

}  // namespace

Command runsCommand() {
    return {.name = "runs",
            .summary = "list the stored runs, newest first",
            .options = {{"search", "WORDS", "only those with every word in their name, note, files, engines or date"},
                        {"deleted", nullptr, "list the deleted runs that can still be restored"}},
            .perform = listRuns};
}

}  // namespace jsongauge::cli

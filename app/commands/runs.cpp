#include <fmt/format.h>

#include <limits>

#include "app/cli/stored_runs.h"
#include "app/commands/commands.h"
#include "core/formats/report_json.h"
#include "core/formats/text_table.h"
#include "core/model/names.h"
#include "core/report/units.h"
#include "core/workspace/history.h"

namespace jsongauge::cli {
namespace {

constexpr std::size_t anyNumber = std::numeric_limits<std::size_t>::max();
constexpr std::size_t noteColumns = 60;

History historyOf(const Invocation& invocation) {
    return History(invocation.workspace.databasePath());
}

std::vector<RunId> runsNamed(const Invocation& invocation) {
    std::vector<RunId> runs;
    for (const std::string& name : invocation.arguments.operands()) {
        if (const RunId run = runNamed(invocation.workspace, name); std::ranges::count(runs, run) == 0) {
            runs.push_back(run);
        }
    }
    return runs;
}

std::string listOf(const std::vector<RunId>& runs) {
    return fmt::format("run{} {}", runs.size() == 1 ? "" : "s", fmt::join(runs, ", "));
}

std::string titleOf(const RunSummary& run) {
    const std::string line = printable(run.note.substr(0, run.note.find_first_of("\r\n")));
    const std::string_view start = clipToWidth(line, noteColumns);
    return (run.name.empty() ? run.title : fmt::format("{} ({})", run.name, run.title)) +
           (run.note.empty() ? "" : fmt::format(": {}{}", start, start == run.note ? "" : "…"));
}

Reply listRuns(const Invocation& invocation) {
    constexpr auto right = TextTable::Align::Right;
    const std::string words = fmt::format("{}", fmt::join(invocation.arguments.all("search"), " "));
    const bool deleted = invocation.arguments.has("deleted");
    TextTable table({{"run", right}, {"started"}, {"took", right}, {"kind"}, {"state"}, {"title"}});
    Json list = Json::array();
    for (const RunSummary& run : historyOf(invocation).search(words, deleted)) {
        list.push_back(toJson(run));
        const std::string took =
            run.finishedUnixMs ? formatSeconds(static_cast<double>(*run.finishedUnixMs - run.startedUnixMs) / 1000)
                               : dash;
        table.addRow({std::to_string(run.id), formatTime(run.startedUnixMs), took, std::string(nameOf(run.kind)),
                      std::string(nameOf(run.state)), titleOf(run)});
    }
    const char* none = !words.empty() ? "No run matches.\n" : deleted ? "No deleted runs.\n" : "No runs yet.\n";
    return {.text = list.empty() ? none : table.text(), .json = {{"runs", list}}};
}

Reply annotate(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    if (!arguments.has("name") && !arguments.has("note")) {
        throw UsageError("annotate needs --name, --note or both");
    }
    const RunId id = runsNamed(invocation).front();
    historyOf(invocation).describe(id, arguments.text("name"), arguments.text("note"));
    const RunSummary run = invocation.workspace.run(id).summary;
    return {.text = printable(fmt::format("Run {}: {}", id, titleOf(run))) + '\n', .json = toJson(run)};
}

Reply deleteRuns(const Invocation& invocation) {
    const std::vector<RunId> runs = runsNamed(invocation);
    if (runs.empty() != invocation.arguments.has("purge")) {
        throw UsageError("delete needs either RUN... or --purge");
    }
    if (runs.empty()) {
        const std::size_t count = historyOf(invocation).purge();
        return {.text = fmt::format("Erased {}.\n", formatCount(count, "deleted run")), .json = {{"erased", count}}};
    }
    historyOf(invocation).remove(runs);
    return {
        .text = fmt::format("Deleted {}; `jsongauge restore` undoes that for {} days.\n", listOf(runs), daysInTheBin),
        .json = {{"deleted", runs}}};
}

Reply restoreRuns(const Invocation& invocation) {
    if (std::ranges::count(invocation.arguments.operands(), "last") > 0) {
        throw UsageError("restore takes ids; without any, it undoes the last deletion");
    }
    const std::vector<RunId> runs = historyOf(invocation).restore(runsNamed(invocation));
    return {.text = fmt::format("Restored {}.\n", listOf(runs)), .json = {{"restored", runs}}};
}

}  // namespace

Command runsCommand() {
    return {.name = "runs",
            .summary = "list the stored runs, newest first",
            .options = {{"search", "WORDS", "only those with every word in their name, note, files, engines or date"},
                        {"deleted", nullptr, "list the deleted runs that can still be restored"}},
            .perform = listRuns};
}

Command annotateCommand() {
    return {.name = "annotate",
            .operands = "RUN",
            .leastOperands = 1,
            .mostOperands = 1,
            .summary = "give a run a name or a note",
            .options = {{"name", "TEXT", "one line, shown in place of its title; '' removes it"},
                        {"note", "TEXT", "any text; '' removes it"}},
            .perform = annotate};
}

Command deleteCommand() {
    return {.name = "delete",
            .operands = "RUN...",
            .mostOperands = anyNumber,
            .summary = "delete runs, so that they can still be restored",
            .options = {{"purge", nullptr, "in place of RUN: erase the deleted runs for good"}},
            .perform = deleteRuns};
}

Command restoreCommand() {
    return {.name = "restore",
            .operands = "[RUN...]",
            .mostOperands = anyNumber,
            .summary = "undo the last deletion, or bring back those runs",
            .perform = restoreRuns};
}

}  // namespace jsongauge::cli

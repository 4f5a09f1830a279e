#include <fmt/format.h>

#include <algorithm>

#include "app/cli/stored_runs.h"
#include "app/commands/commands.h"
#include "core/analysis/report/units.h"

namespace jsongauge::cli {
namespace {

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

Command deleteCommand() {
    return {.name = "delete",
            .operands = "RUN...",
            .mostOperands = anyNumber,
            .suggest = suggestRuns,
            .summary = "delete runs, so that they can still be restored",
            .options = {{"purge", nullptr, "in place of RUN: erase the deleted runs for good"}},
            .perform = deleteRuns};
}

Command restoreCommand() {
    return {.name = "restore",
            .operands = "[RUN...]",
            .mostOperands = anyNumber,
            .suggest = suggestDeletedRuns,
            .summary = "undo the last deletion, or bring back those runs",
            .perform = restoreRuns};
}

}  // namespace jsongauge::cli

#include <fmt/format.h>

#include <limits>

#include "app/cli/stored_runs.h"
#include "app/cli/terminal.h"
#include "app/commands/commands.h"
#include "core/workspace/importing.h"

namespace jsongauge::cli {
namespace {

Reply importFiles(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    const ImportOutcome outcome = importResults(
        invocation.workspace, {.sources = arguments.paths(), .seriesBy = arguments.text("series").value_or("")},
        invocation.stop);
    const std::string refusals = fmt::format("{}", fmt::join(outcome.errors, "; "));
    if (outcome.runs.empty() && outcome.errors.size() == 1) {
        throw InputError(refusals);
    }
    for (const std::string& error : outcome.errors) {
        notify(error);
    }
    // Each exported run stays a run of its own. All are printed, and --json describes the last.
    Reply reply;
    for (const RunId id : outcome.runs) {
        const std::string before = std::move(reply.text);
        reply = replyWith(makeReport(invocation.workspace.run(id)));
        reply.text.insert(0, before.empty() ? before : before + '\n');
    }
    reply.json["runs"] = outcome.runs;
    if (!outcome.errors.empty()) {
        reply.status = ExitStatus::BadInput;
        reply.error =
            fmt::format("{} of {} files could not be imported", outcome.errors.size(), arguments.operands().size());
        reply.json["error"] = refusals;
    }
    return reply;
}

}  // namespace

Command importCommand() {
    return {.name = "import",
            .operands = "FILE...",
            .leastOperands = 1,
            .mostOperands = std::numeric_limits<std::size_t>::max(),
            .summary = "store results of go test, Google Benchmark, pprof, k6 or wrk, or an exported run",
            .options = {{"series", "PART",
                         "what benchmarks are compared by: file, package, procs, a part's position from 1, the KEY of "
                         "a KEY=VALUE part, or name for a plain list (default: chosen from the names)"}},
            .perform = importFiles};
}

}  // namespace jsongauge::cli

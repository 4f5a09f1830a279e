#include "app/cli/bad_files.h"
#include "app/cli/stored_runs.h"
#include "app/commands/commands.h"
#include "core/workspace/importing.h"

namespace jsongauge::cli {
namespace {

Reply importFiles(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    const ImportOutcome outcome = importResults(invocation.workspace,
                                                {.sources = arguments.paths(),
                                                 .seriesBy = arguments.text("series").value_or(""),
                                                 .asOne = arguments.has("as-one")},
                                                invocation.stop);
    notifyOfBadFiles(outcome.errors, !outcome.runs.empty());
    // Each exported run stays a run of its own. All are printed, and --json describes the last.
    Reply reply;
    for (const RunId id : outcome.runs) {
        const std::string before = std::move(reply.text);
        reply = replyWith(makeReport(invocation.workspace.run(id)));
        reply.text.insert(0, before.empty() ? before : before + '\n');
    }
    reply.json["runs"] = outcome.runs;
    failForBadFiles(reply, outcome.errors, arguments.operands().size(), "imported");
    return reply;
}

Suggestions suggestSeries(const Typed& /*typed*/) {
    return {.words = {{"file"}, {"package"}, {"procs"}, {"name"}}};
}

}  // namespace

Command importCommand() {
    return {.name = "import",
            .operands = "FILE...",
            .leastOperands = 1,
            .mostOperands = anyNumber,
            .suggest = suggestFiles,
            .summary = "store results of go test, Google Benchmark, pprof, k6 or wrk, or an exported run",
            .options = {{"series", "PART",
                         "what benchmarks are compared by: file, package, procs, a part's position from 1, the KEY of "
                         "a KEY=VALUE part, or name for a plain list (default: chosen from the names)",
                         suggestSeries},
                        {"as-one", nullptr, "the k6 summaries are of instances that shared one load"}},
            .perform = importFiles};
}

}  // namespace jsongauge::cli

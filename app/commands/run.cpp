#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "app/cli/stored_runs.h"
#include "app/cli/terminal.h"
#include "app/commands/commands.h"
#include "core/corpus/scale.h"
#include "core/report/units.h"

namespace jsongauge::cli {
namespace {

CodecPlan planOf(const Arguments& arguments) {
    const CodecPlan usual;
    return {.engines = arguments.list("engine"),
            .ops = arguments.list("op", usual.ops),
            .models = arguments.list("model", usual.models),
            .ios = arguments.list("io", usual.ios),
            .threads = arguments.integers("threads", 1, 1024, usual.threads),
            .budgetSeconds = arguments.number("budget", 0.001, 604'800),
            .latencyOperations = arguments.integer("latency-ops", 1, 100'000'000),
            .seed = arguments.integer("seed", 0, std::numeric_limits<std::int64_t>::max()),
            .throughputOnly = arguments.has("throughput-only")};
}

std::vector<std::uint64_t> sizesOf(const Arguments& arguments) {
    std::vector<std::uint64_t> sizes;
    std::ranges::transform(arguments.list("size"), std::back_inserter(sizes), parseSize);
    return sizes;
}

Reply run(const Invocation& invocation) {
    const CodecPlan plan = planOf(invocation.arguments);
    const std::vector<std::uint64_t> sizes = sizesOf(invocation.arguments);
    const LoadedCorpora loaded =
        scaleCorpora(loadCorpora(invocation.arguments.paths(), invocation.stop), sizes, invocation.stop);
    const std::string refusals = fmt::format("{}", fmt::join(loaded.errors, "; "));
    if (loaded.corpora.empty() && loaded.errors.size() == 1) {
        throw InputError(refusals);
    }
    for (const std::string& error : loaded.errors) {
        notify(error);
    }
    for (const Corpus& corpus : loaded.corpora) {
        notifyOfNotices(corpus.info);
    }

    Reply reply;
    if (!loaded.corpora.empty()) {
        const Forecast forecast = invocation.workspace.forecast(plan, loaded.corpora);
        notify(fmt::format("{}, about {}", formatCount(forecast.cells, "cell"),
                           formatSeconds(std::max(forecast.seconds, 1.0))));
        reply = replyWithMeasured(invocation, [&](const ProgressListener& listener) {
            return invocation.workspace.measure(plan, loaded.corpora, listener, invocation.stop);
        });
    }
    if (!loaded.errors.empty() && reply.status != ExitStatus::Interrupted) {
        reply.status = ExitStatus::BadInput;
        reply.error = fmt::format("{} of {} files could not be measured", loaded.errors.size(),
                                  loaded.errors.size() + loaded.corpora.size());
        reply.json["error"] = refusals;
    }
    return reply;
}

}  // namespace

Command runCommand() {
    return {.name = "run",
            .operands = "FILE...",
            .leastOperands = 1,
            .mostOperands = std::numeric_limits<std::size_t>::max(),
            .summary = "measure the engines on files, folders or sample:NAME",
            .options = {{"engine", "ID", "an engine to measure; repeatable; the first is the baseline (default: all)"},
                        {"op", "LIST", "decode, encode (default: both)"},
                        {"model", "LIST", "generic, typed (default: generic)"},
                        {"io", "LIST", "buffer, stream (default: buffer)"},
                        {"threads", "LIST", "thread counts (default: 1)"},
                        {"size", "LIST", "scale each array or sample to these sizes, such as 100B,10kB,1MB"},
                        {"budget", "SECONDS", "wall time for the whole run (default: sized by a pilot)"},
                        {"throughput-only", nullptr, "leave out the passes for latency, memory and CPU share"},
                        {"latency-ops", "N", "time at least N operations in each cell; 500 give a p99"},
                        {"seed", "N", "seeds the order of the rounds (default: random)"}},
            .perform = run};
}

}  // namespace jsongauge::cli

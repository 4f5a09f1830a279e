
#include <algorithm>

#include "app/cli/bad_files.h"
#include "app/cli/engine_options.h"
#include "app/cli/gate_option.h"
#include "app/cli/mix_options.h"
#include "app/cli/plan_options.h"
#include "app/cli/stored_runs.h"
#include "app/cli/terminal.h"
#include "app/commands/commands.h"
#include "app/commands/load.h"
#include "core/input/scale.h"

namespace jsongauge::cli {
namespace {

void overridePlan(const Arguments& arguments, CodecPlan& plan) {
    if (arguments.has("engine")) {
        plan.engines = arguments.list("engine");
        plan.baseline.clear();
    }
    plan.ops = arguments.choices("op", plan.ops);
    plan.models = arguments.choices("model", arguments.has("go-type") ? std::vector{Model::Typed} : plan.models);
    plan.ios = arguments.choices("io", plan.ios);
    plan.threads = arguments.integers("threads", 1, mostThreads, plan.threads);
    overrideWith(plan.budgetSeconds, budgetOf(arguments));
    overrideWith(plan.latencyOperations, arguments.integer("latency-ops", 1, 100'000'000));
    overrideWith(plan.precisionPercent, precisionOf(arguments));
    plan.heapBytes = heapOf(arguments, plan.heapBytes);
    plan.limitPercent = gatePercent(arguments);
    overrideWith(plan.seed, seedOf(arguments));
    plan.throughputOnly = plan.throughputOnly || arguments.has("throughput-only");
}

void overrideCorpora(const Arguments& arguments, SavedPlan& saved) {
    if (!arguments.operands().empty()) {
        saved.sources = arguments.paths();
    }
    if (saved.sources.empty()) {
        throw UsageError(arguments.has("plan") ? "the plan has no \"corpora\", so run needs FILE..."
                                               : "run needs FILE... or --plan FILE");
    }
    saved.asOne = saved.asOne || arguments.has("as-one");
    if (arguments.has("size")) {
        saved.sizes.clear();
        std::ranges::transform(arguments.list("size"), std::back_inserter(saved.sizes), parseSize);
    }
}

Reply measure(const Invocation& invocation, const CodecPlan& plan, const LoadedCorpora& loaded) {
    notifyOfBadFiles(loaded.errors, !loaded.corpora.empty());
    for (const Corpus& corpus : loaded.corpora) {
        notifyOfNotices(corpus.info);
    }

    Reply reply;
    if (!loaded.corpora.empty()) {
        reply = replyWithMeasured(invocation, [&](const ProgressListener& listener) {
            return invocation.workspace.measure(plan, loaded.corpora, listener, invocation.stop);
        });
    }
    if (reply.status != ExitStatus::Interrupted) {
        failForBadFiles(reply, loaded.errors, loaded.errors.size() + loaded.corpora.size(), "measured");
    }
    return reply;
}

Reply run(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    SavedPlan saved = arguments.has("plan") ? readPlanFile(*arguments.text("plan"), invocation.stop) : SavedPlan();
    auto* plan = std::get_if<CodecPlan>(&saved.plan);
    if (plan == nullptr) {
        refuseOptions(arguments, {"threads", "size", "budget", "throughput-only", "latency-ops", "as-one"},
                      "the plan of a load test");
        return performLoad(invocation, std::move(saved));
    }
    refuseOptions(arguments, {maxP99Option.name, maxErrorsOption.name}, "a run that is no load test");
    overridePlan(arguments, *plan);
    overrideCorpora(arguments, saved);
    const LoadedCorpora loaded = saved.loadAll(invocation.stop);
    if (!saved.asOne && loaded.corpora.size() > manyFiles && std::ranges::any_of(saved.sources, isFolder)) {
        notify("each file is a corpus of its own; --as-one measures a folder's files together");
    }
    if (!loaded.corpora.empty()) {
        acceptGoType(invocation, loaded.corpora, plan->goType);
        acceptEngines(invocation);
    }
    if (!arguments.has(savePlanOption.name)) {
        return measure(invocation, *plan, loaded);
    }
    if (!loaded.errors.empty()) {
        throw InputError(loaded.errors.front());
    }
    // A plan that would be refused is not saved.
    invocation.workspace.forecast(*plan, loaded.corpora);
    return savePlan(arguments, saved);
}

}  // namespace

Command runCommand() {
    return {.name = "run",
            .operands = "FILE...",
            .mostOperands = anyNumber,
            .suggest = suggestCorpora,
            .summary = "measure the engines on files, folders or sample:NAME",
            .options = {{"engine", "ID", "an engine to measure; repeatable; the first is the baseline (default: all)",
                         suggestEngines},
                        {"op", "LIST", "decode, encode (default: both)", suggestNames<Op>},
                        {"model", "LIST", "generic, typed (default: generic)", suggestNames<Model>},
                        goTypeOption,
                        goModuleOption,
                        {"io", "LIST", "buffer, stream (default: buffer)", suggestNames<Io>},
                        {"threads", "LIST", "thread counts (default: 1)"},
                        {"as-one", nullptr, "measure the files of a folder as one corpus"},
                        {"size", "LIST", "scale each array or sample to these sizes, such as 100B,10kB,1MB"},
                        {"budget", "SECONDS", "wall time for the whole run (default: by the number of cells)"},
                        {"throughput-only", nullptr, "leave out the passes for latency, memory and CPU share"},
                        {"latency-ops", "N", "time at least N operations in each cell; 500 give a p99"},
                        heapOption,
                        precisionOption,
                        seedOption,
                        planOption,
                        savePlanOption,
                        gateOption,
                        strictGateOption,
                        maxP99Option,
                        maxErrorsOption},
            .perform = run};
}

}  // namespace jsongauge::cli

#include "app/commands/repeat.h"

#include "app/cli/gate_option.h"
#include "app/cli/plan_options.h"
#include "app/cli/service_options.h"
#include "app/cli/stored_runs.h"
#include "app/cli/terminal.h"
#include "app/commands/commands.h"
#include "core/system/files.h"

namespace jsongauge::cli {
namespace {

void overridePlan(const Arguments& arguments, Repetition& repetition) {
    std::ranges::for_each(repetition.omissions, notify);
    if (auto* load = std::get_if<LoadPlan>(&repetition.plan)) {
        refuseOptions(arguments, {"budget"}, "a load run");
        load->limitPercent = gatePercent(arguments);
        overrideService(arguments, load->service);
        if (repetition.needsBody && !arguments.has("body")) {
            throw InputError("the body of a request is never stored; give it with --body FILE");
        }
        load->service.body = arguments.has("body") ? readFile(*arguments.text("body")) : "";
        return;
    }
    refuseOptions(arguments, {"url", "header", "body", "pprof", "allow-remote", "allow-writes"},
                  "a run that is no load test");
    if (auto* codec = std::get_if<CodecPlan>(&repetition.plan)) {
        overrideWith(codec->budgetSeconds, budgetOf(arguments));
        codec->limitPercent = gatePercent(arguments);
    } else {
        refuseOptions(arguments, {"budget", gateOption.name}, "a behaviour run");
    }
}

Reply repeat(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    Workspace& workspace = invocation.workspace;
    const Run run = workspace.run(runNamed(workspace, arguments.operands().front()));
    if (!arguments.has(savePlanOption.name)) {
        Repetition repetition = planRepeat(run, workspace.engines());
        findCorpora(repetition, {}, invocation.stop);
        return performRepetition(invocation, std::move(repetition));
    }
    // The plan may be for another machine, so it keeps the engines that this one lacks.
    Repetition repetition = planAsStored(run);
    overridePlan(arguments, repetition);
    SavedPlan saved = asPlanFile(repetition);
    saved.bodyFile = arguments.text("body").value_or("");
    return savePlan(arguments, saved);
}

}  // namespace

std::vector<Option> withRepetitionOptions(std::vector<Option> options) {
    options.insert(options.end(), {gateOption,
                                   strictGateOption,
                                   {"budget", "SECONDS", "wall time for a codec run (default: as before)"},
                                   {"header", "'NAME: VALUE'", "for your own service, since values are never stored"},
                                   {"body", "FILE", "likewise", suggestFiles},
                                   {"url", "URL", "likewise, where one had a secret; repeatable"},
                                   {"pprof", "URL", "each service's net/http/pprof address"},
                                   {"allow-remote", nullptr, "allow a URL that is not on loopback"},
                                   allowWritesOption});
    return options;
}

Reply performRepetition(const Invocation& invocation, Repetition repetition) {
    overridePlan(invocation.arguments, repetition);
    auto* codec = std::get_if<CodecPlan>(&repetition.plan);
    auto* load = std::get_if<LoadPlan>(&repetition.plan);
    if (load != nullptr) {
        supplySecrets(load->service);
    }
    return replyWithMeasured(invocation, [&](const ProgressListener& listener) {
        Workspace& workspace = invocation.workspace;
        return codec != nullptr  ? workspace.measure(*codec, repetition.corpora, listener, invocation.stop)
               : load != nullptr ? workspace.measure(*load, repetition.corpora, listener, invocation.stop)
                                 : workspace.measure(std::get<BehavePlan>(repetition.plan), listener, invocation.stop);
    });
}

Command repeatCommand() {
    return {.name = "repeat",
            .operands = "RUN",
            .leastOperands = 1,
            .mostOperands = 1,
            .suggest = suggestRuns,
            .summary = "measure a stored run again, as a new run",
            .options = withRepetitionOptions({savePlanOption}),
            .perform = repeat};
}

}  // namespace jsongauge::cli

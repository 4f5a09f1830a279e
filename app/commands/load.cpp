#include "app/commands/load.h"

#include <fmt/format.h>

#include "app/cli/engine_options.h"
#include "app/cli/gate_option.h"
#include "app/cli/mix_options.h"
#include "app/cli/plan_options.h"
#include "app/cli/service_options.h"
#include "app/cli/stored_runs.h"
#include "app/cli/workload_options.h"
#include "app/cli/worth_options.h"
#include "app/commands/commands.h"
#include "core/measure/load/presets.h"
#include "core/model/names.h"
#include "core/system/files.h"

namespace jsongauge::cli {
namespace {

LoadPlan presetNamed(const std::optional<std::string>& name) {
    if (!name) {
        return {};
    }
    std::vector<std::string> names;
    for (const LoadPreset& preset : loadPresets()) {
        if (preset.name == *name) {
            return preset.plan;
        }
        names.push_back(preset.name);
    }
    throw UsageError(fmt::format("there is no preset '{}'; choose from {}", *name, fmt::join(names, ", ")));
}

void overridePlan(const Arguments& arguments, LoadPlan& plan) {
    overrideService(arguments, plan.service);
    plan.engines = arguments.list("engine", arguments.has("url") ? std::vector<std::string>() : plan.engines);
    plan.ops = arguments.choices("op", plan.ops);
    plan.connections = arguments.integers("connections", 1, mostConnections, plan.connections);
    if (arguments.has("rate")) {
        plan.findsRate = arguments.text("rate") == "auto";
        plan.rates = plan.findsRate ? std::vector<double>() : arguments.numbers("rate", 0.1, highestRate);
    }
    plan.p99LimitMs = arguments.number("p99-limit", 0.001, highestP99LimitMs)
                          .value_or(limitsOf(arguments).p99Ms.value_or(plan.p99LimitMs));
    overrideWith(plan.warmUpSeconds, arguments.number("warmup", 0, longestPhaseSeconds));
    overrideWith(plan.durationSeconds, arguments.number("duration", 0.01, longestPhaseSeconds));
    overrideWith(plan.timeoutSeconds, arguments.number("timeout", 0.001, longestTimeoutSeconds));
    overrideWith(plan.rounds, arguments.integer("rounds", 1, mostLoadRounds));
    overrideWith(plan.serverCores, arguments.integer("server-cores", 1, mostServerCores));
    overrideWith(plan.precisionPercent, precisionOf(arguments));
    plan.limitPercent = gatePercent(arguments);
    overrideWith(plan.seed, seedOf(arguments));
    overrideWith(plan.metricsPort, arguments.integer("metrics", 0, 65'535));
}

Reply load(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    const std::optional<std::string> file = arguments.text("plan");
    if (!file) {
        return performLoad(invocation, {.plan = presetNamed(arguments.text("preset"))});
    }
    refuseOptions(arguments, {"preset"}, "a plan file");
    SavedPlan saved = readPlanFile(*file, invocation.stop);
    if (!std::holds_alternative<LoadPlan>(saved.plan)) {
        throw InputError(*file + ": this is not the plan of a load test; `jsongauge run --plan` measures it");
    }
    return performLoad(invocation, std::move(saved));
}

Suggestions suggestPresets(const Typed& /*typed*/) {
    Suggestions presets;
    for (const LoadPreset& preset : loadPresets()) {
        presets.words.push_back({preset.name, preset.description});
    }
    return presets;
}

Suggestions suggestMethods(const Typed& /*typed*/) {
    return {.words = {{"GET"}, {"POST"}, {"PUT"}, {"PATCH"}, {"DELETE"}}};
}

}  // namespace

Reply performLoad(const Invocation& invocation, SavedPlan saved) {
    const Arguments& arguments = invocation.arguments;
    auto& plan = std::get<LoadPlan>(saved.plan);
    overridePlan(arguments, plan);
    saved.bodyFile = arguments.text("body").value_or(saved.bodyFile);
    if (arguments.has("body") || !saved.bodyFile.empty()) {
        plan.service.body = readFile(saved.bodyFile);
    }
    const std::vector<Corpus> corpora = acceptWorkload(invocation, saved);
    if (arguments.has(savePlanOption.name)) {
        // A plan that would be refused is not saved. A service may be one that only the measuring machine has.
        if (plan.service.urls.empty()) {
            invocation.workspace.forecast(plan, corpora);
        }
        return savePlan(arguments, saved);
    }
    supplySecrets(plan.service);
    return replyWithMeasured(invocation, [&](const ProgressListener& listener) {
        return invocation.workspace.measure(plan, corpora, listener, invocation.stop);
    });
}

Command loadCommand() {
    return {
        .name = "load",
        .operands = "[WORKLOAD | FILE... --mix]",
        .mostOperands = anyNumber,
        .suggest = suggestWorkloads,
        .summary = "measure behind an HTTP server: notes-read (default), notes-write, a FILE or a mix",
        .options = {{"engine", "ID", "an engine to serve; repeatable; the first is the baseline", suggestEngines},
                    {"op", "LIST", "for a FILE: encode serves it, decode posts it (default: both)", suggestNames<Op>},
                    mixOption,
                    weightOption,
                    mixModelOption,
                    heapOption,
                    goTypeOption,
                    goModuleOption,
                    {"io", "LIST", "stream, buffer (default: both; for a mix, buffer)", suggestNames<Io>},
                    {"connections", "LIST", "several make a sweep (default: 32)"},
                    {"rate", "LIST",
                     "requests a second, for an open loop; several make a sweep, and auto finds the highest"},
                    {"p99-limit", "MS", "a sweep names the highest rate under this p99 (default: --max-p99, or 10)"},
                    {"warmup", "SECONDS", "before each round's timed period (default: 0.1)"},
                    {"duration", "SECONDS", "of each round (default: 0.4)"},
                    {"rounds", "N", "(default: as many as take about two minutes)"},
                    {"timeout", "SECONDS", "for one request (default: 5)"},
                    {"server-cores", "N", "(default: half of the machine's, at most 2)"},
                    {"preset", "NAME", "study-a: 200 connections, 5 s + 30 s, 3 rounds", suggestPresets},
                    precisionOption,
                    seedOption,
                    {"url", "URL", "your own service in place of engines; repeatable"},
                    {"method", "METHOD", "for --url (default: GET, or POST with --body)", suggestMethods},
                    {"header", "'NAME: VALUE'", "for --url; repeatable; values are never stored"},
                    {"body", "FILE", "for --url", suggestFiles},
                    {"pprof", "URL", "each --url's net/http/pprof address, for its CPU share"},
                    {"allow-remote", nullptr, "allow a URL that is not on loopback"},
                    allowWritesOption,
                    {"metrics", "PORT", "serve /metrics for Prometheus on 127.0.0.1; 0 takes any free port"},
                    planOption,
                    savePlanOption,
                    gateOption,
                    strictGateOption,
                    maxP99Option,
                    maxErrorsOption,
                    serviceRateOption,
                    serviceProfileOption},
        .perform = load};
}

}  // namespace jsongauge::cli

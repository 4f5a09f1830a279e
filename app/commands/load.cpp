#include "core/corpus/load.h"

#include <fmt/format.h>

#include <limits>

#include "app/cli/stored_runs.h"
#include "app/cli/terminal.h"
#include "app/commands/commands.h"
#include "core/model/names.h"
#include "core/system/files.h"

namespace jsongauge::cli {
namespace {

LoadPlan presetNamed(const std::optional<std::string>& name) {
    if (!name) {
        return {};
    }
    std::vector<std::string> names;
    for (const LoadPreset& preset : Workspace::loadPresets()) {
        if (preset.name == *name) {
            return preset.plan;
        }
        names.push_back(preset.name);
    }
    throw UsageError(fmt::format("there is no preset '{}'; choose from {}", *name, fmt::join(names, ", ")));
}

ServicePlan serviceOf(const Arguments& arguments) {
    for (const std::string& header : arguments.all("header")) {
        // Its value would be taken for a FILE, and named in the error.
        if (header.ends_with(':')) {
            throw UsageError("a --header has no value; quote it as 'Name: value'");
        }
    }
    return {.urls = arguments.all("url"),
            .method = arguments.text("method").value_or(""),
            .headers = arguments.all("header"),
            .body = arguments.has("body") ? readFile(*arguments.text("body")) : "",
            .pprofUrls = arguments.all("pprof"),
            .allowRemote = arguments.has("allow-remote")};
}

Workload workloadOf(const Arguments& arguments) {
    if (arguments.operands().empty()) {
        return arguments.has("url") ? Workload::Request : Workload::NotesRead;
    }
    for (const Workload notes : {Workload::NotesRead, Workload::NotesWrite}) {
        if (arguments.operands().front() == nameOf(notes)) {
            return notes;
        }
    }
    return Workload::Corpus;
}

template <typename Value, typename Given>
void overrideWith(std::optional<Value>& value, const std::optional<Given>& given) {
    if (given) {
        value = static_cast<Value>(*given);
    }
}

LoadPlan planOf(const Arguments& arguments) {
    LoadPlan plan = presetNamed(arguments.text("preset"));
    plan.workload = workloadOf(arguments);
    plan.service = serviceOf(arguments);
    plan.engines = arguments.list("engine", arguments.has("url") ? std::vector<std::string>() : plan.engines);
    plan.ops = arguments.list("op", plan.ops);
    plan.ios = arguments.list("io", plan.ios);
    plan.connections = arguments.integers("connections", 1, 10'000, plan.connections);
    plan.rates = arguments.numbers("rate", 0.1, 1e7);
    plan.p99LimitMs = arguments.number("p99-limit", 0.001, 3.6e6).value_or(plan.p99LimitMs);
    overrideWith(plan.warmUpSeconds, arguments.number("warmup", 0, 86'400));
    overrideWith(plan.durationSeconds, arguments.number("duration", 0.01, 86'400));
    overrideWith(plan.timeoutSeconds, arguments.number("timeout", 0.001, 3600));
    overrideWith(plan.rounds, arguments.integer("rounds", 1, 10'000));
    overrideWith(plan.serverCores, arguments.integer("server-cores", 1, 1024));
    overrideWith(plan.seed, arguments.integer("seed", 0, std::numeric_limits<std::int64_t>::max()));
    return plan;
}

Reply load(const Invocation& invocation) {
    const LoadPlan plan = planOf(invocation.arguments);
    std::vector<Corpus> corpora;
    if (plan.workload == Workload::Corpus) {
        corpora.push_back(loadCorpus(invocation.arguments.paths().front(), invocation.stop));
        notifyOfNotices(corpora.front().info);
    }
    return replyWithMeasured(invocation, [&](const ProgressListener& listener) {
        return invocation.workspace.measure(plan, corpora, listener, invocation.stop);
    });
}

}  // namespace

Command loadCommand() {
    return {.name = "load",
            .operands = "[WORKLOAD]",
            .mostOperands = 1,
            .summary = "measure behind an HTTP server: notes-read (default), notes-write or a FILE",
            .options = {{"engine", "ID", "an engine to serve; repeatable; the first is the baseline"},
                        {"op", "LIST", "for a FILE: encode serves it, decode posts it (default: both)"},
                        {"io", "LIST", "stream, buffer (default: both)"},
                        {"connections", "LIST", "several make a sweep (default: 32)"},
                        {"rate", "LIST", "requests a second, for an open loop; several make a sweep"},
                        {"p99-limit", "MS", "a sweep names the highest rate under this p99 (default: 10)"},
                        {"warmup", "SECONDS", "before each round's timed period (default: 0.1)"},
                        {"duration", "SECONDS", "of each round (default: 0.4)"},
                        {"rounds", "N", "(default: as many as take about two minutes)"},
                        {"timeout", "SECONDS", "for one request (default: 5)"},
                        {"server-cores", "N", "(default: half of the machine's, at most 2)"},
                        {"preset", "NAME", "study-a: 200 connections, 5 s + 30 s, 3 rounds"},
                        {"seed", "N", "seeds the order of the rounds (default: random)"},
                        {"url", "URL", "your own service in place of engines; repeatable"},
                        {"method", "METHOD", "for --url (default: GET, or POST with --body)"},
                        {"header", "'NAME: VALUE'", "for --url; repeatable; values are never stored"},
                        {"body", "FILE", "for --url"},
                        {"pprof", "URL", "each --url's net/http/pprof address, for its CPU share"},
                        {"allow-remote", nullptr, "allow a URL that is not on loopback"}},
            .perform = load};
}

}  // namespace jsongauge::cli

#include <arpa/inet.h>
#include <fmt/format.h>
#include <unistd.h>

#include "app/cli/engine_options.h"
#include "app/cli/mix_options.h"
#include "app/cli/terminal.h"
#include "app/cli/workload_options.h"
#include "app/commands/commands.h"
#include "core/exchange/export/text_table.h"
#include "core/system/files.h"
#include "core/workspace/serving.h"

namespace jsongauge::cli {
namespace {

/// An address that is left out is loopback, and never all of them.
Endpoint endpointOf(const std::optional<std::string>& text) {
    Endpoint endpoint{.port = usualServePort};
    if (!text) {
        return endpoint;
    }
    const std::size_t colon = text->rfind(':');
    endpoint.port =
        static_cast<std::uint16_t>(parseInteger("the port of --listen", text->substr(colon + 1), 0, 65'535));
    std::string address = text->substr(0, colon == std::string::npos ? 0 : colon);
    std::erase_if(address, [](char each) { return each == '[' || each == ']'; });
    if (!address.empty() && address != "localhost") {
        in6_addr unused{};
        if (inet_pton(AF_INET, address.c_str(), &unused) != 1 && inet_pton(AF_INET6, address.c_str(), &unused) != 1) {
            throw UsageError(fmt::format("--listen needs a numeric address, such as 0.0.0.0:8080, not '{}'", *text));
        }
        endpoint.address = address;
    }
    return endpoint;
}

/// Printed at once, since whoever started the server waits for it.
void announce(const Serving& serving, bool asJson) {
    std::ranges::for_each(serving.notices, notify);
    if (serving.outcome.verdict != Verdict::Exact) {
        notify(fmt::format("{}: {}", nameOf(serving.outcome.verdict), serving.outcome.reason.text()));
    }
    const Json json{{"url", serving.url},
                    {"engine", serving.cell[parameter::engine]},
                    {"io", serving.cell[parameter::io]},
                    {"model", serving.cell[parameter::model]},
                    {"verdict", nameOf(serving.outcome.verdict)},
                    {"routes", serving.routes}};
    std::string text = printable(fmt::format("{} serves {} until Ctrl-C", serving.cell.series, serving.url)) + '\n';
    for (const std::string& route : serving.routes) {
        text += "  " + printable(route) + '\n';
    }
    writeAll(STDOUT_FILENO, asJson ? toText(json) + '\n' : text);
}

Reply serve(const Invocation& invocation) {
    const Arguments& arguments = invocation.arguments;
    const Endpoint listen = endpointOf(arguments.text("listen"));
    const std::optional<double> seconds = arguments.number("duration", 0.01, longestPhaseSeconds);
    SavedPlan saved{.plan = LoadPlan{.engines = arguments.list("engine"),
                                     .ios = {Io::Buffer},
                                     .serverCores = arguments.integer("server-cores", 1, mostServerCores)}};
    auto& plan = std::get<LoadPlan>(saved.plan);
    if (plan.engines.size() != 1 || arguments.list("io").size() > 1) {
        throw UsageError("serve needs one --engine, and takes one --io");
    }
    std::vector<Corpus> corpora = acceptWorkload(invocation, saved);
    // Either workload of notes is served by the same routes.
    plan.workload = takesFiles(plan.workload) ? plan.workload : Workload::Notes;
    serveAlone(invocation.workspace, plan, std::move(corpora), listen,
               seconds ? std::optional(Seconds(*seconds)) : std::nullopt, {.stop = invocation.stop},
               [&](const Serving& serving) { announce(serving, arguments.has("json")); });
    return {.json = nullptr};
}

}  // namespace

Command serveCommand() {
    return {.name = "serve",
            .operands = "WORKLOAD | FILE... --mix",
            .leastOperands = 1,
            .mostOperands = anyNumber,
            .suggest = suggestWorkloads,
            .summary = "run one engine's server alone, for k6 or another machine's load",
            .options = {{"engine", "ID", "the engine that serves", suggestEngines},
                        {"listen", "ADDRESS:PORT", "port 0 takes any free one (default: 127.0.0.1:8080)"},
                        {"io", "NAME", "buffer or stream (default: buffer)", suggestNames<Io>},
                        mixOption,
                        mixModelOption,
                        heapOption,
                        goTypeOption,
                        goModuleOption,
                        {"server-cores", "N", "(default: all)"},
                        {"duration", "SECONDS", "stop after that long (default: at Ctrl-C)"}},
            .perform = serve};
}

}  // namespace jsongauge::cli

#include "core/measure/load/setup.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/input/load.h"
#include "core/input/routes.h"
#include "core/measure/lineup.h"
#include "core/measure/load/cells.h"
#include "core/measure/load/pacing.h"
#include "core/model/error.h"
#include "core/model/json/values.h"
#include "core/model/names.h"
#include "core/system/resources.h"
#include "core/system/scheduling.h"

namespace jsongauge {
namespace {

constexpr std::size_t maxGeneratorThreads = 8;
/// For the store, the engine's channel and files, and each generator thread's poller.
constexpr std::size_t spareDescriptors = 24 + 3 * maxGeneratorThreads;

template <typename Number>
void checkRange(const char* what, const std::vector<Number>& values, Number least, Number most) {
    for (const Number value : values) {
        if (!(value >= least && value <= most)) {
            throw InputError(fmt::format("{} must be from {} to {}, not {}", what, least, most, value));
        }
        if (std::ranges::count(values, value) > 1) {
            throw InputError(fmt::format("{} names {} twice", what, value));
        }
    }
}

void checkNumbers(const LoadPlan& plan) {
    checkRange("connections", plan.connections.empty() ? std::vector{0} : plan.connections, 1, mostConnections);
    checkRange("the rate", plan.rates, 0.1, highestRate);
    checkRange<double>("the warm-up", {plan.warmUpSeconds.value_or(0)}, 0, longestPhaseSeconds);
    checkRange<double>("the duration", {plan.durationSeconds.value_or(1)}, 0.01, longestPhaseSeconds);
    checkRange<double>("the timeout", {plan.timeoutSeconds.value_or(1)}, 0.001, longestTimeoutSeconds);
    checkRange<double>("the p99 limit", {plan.p99LimitMs}, 0.001, highestP99LimitMs);
    checkRange<int>("rounds", {plan.rounds.value_or(1)}, 1, mostLoadRounds);
    checkRange<int>("the port for /metrics", {plan.metricsPort.value_or(0)}, 0, 65'535);
}

void checkCombination(const LoadPlan& plan, std::size_t corpora) {
    const ServicePlan& service = plan.service;
    if (plan.workload == Workload::Mix ? corpora == 0 : corpora != (plan.workload == Workload::Corpus ? 1 : 0)) {
        throw InputError(fmt::format("a load test takes one corpus as its payload, not {}", corpora));
    }
    if (service.urls.empty() && (plan.workload == Workload::Request || service != ServicePlan{})) {
        throw InputError("a method, headers, a body or a pprof address need the URL of a service");
    }
    if (!service.urls.empty() && !plan.engines.empty()) {
        throw InputError("a load test measures either engines or URLs, not both");
    }
    if (plan.workload != Workload::Request && !(service.method.empty() && service.body.empty())) {
        throw InputError(fmt::format("the workload {} has its own method and body", nameOf(plan.workload)));
    }
    if (!service.pprofUrls.empty() && service.pprofUrls.size() != service.urls.size()) {
        throw InputError("give one pprof address for each URL, or none");
    }
    if (plan.workload != Workload::Mix && (plan.model || !plan.weights.empty())) {
        throw InputError("a model and weights are for a mix");
    }
    if (!service.urls.empty() && (plan.model || plan.heapBytes > 0)) {
        throw InputError("your own service has its own types and its own heap");
    }
    if (plan.findsRate && plan.connections.size() > 1) {
        throw InputError("the highest rate is found for one number of connections");
    }
    checkChoices("op", plan.ops);
    checkChoices("io", plan.ios);
}

void checkSize(LoadSetup& setup, const std::string& name, std::uint64_t bytes) {
    const auto connections = static_cast<std::uint64_t>(std::ranges::max(setup.plan.connections));
    if (bytes > largestBodyBytes) {
        throw InputError(
            fmt::format("{}: over the limit of {} MB for an HTTP body", name, largestBodyBytes / 1'000'000));
    }
    if (bytes * connections > mostBytesInFlight) {
        throw InputError(fmt::format("{}: {} connections would have over {} MB in flight; use at most {}", name,
                                     connections, mostBytesInFlight / 1'000'000, mostBytesInFlight / bytes));
    }
    setup.largestBytes = std::max(setup.largestBytes, bytes);
}

void chooseMix(LoadSetup& setup, std::vector<Corpus>& corpora) {
    nameUniquely(corpora);
    setup.mix = mixOf(setup.plan, corpora, setup.run.notices);
    setup.run.summary.title = titleOf(corpora);
    std::ranges::transform(corpora, std::back_inserter(setup.run.corpora), &Corpus::info);
    for (const MixRoute& route : setup.mix) {
        for (const std::optional<MixHalf>& half : {route.body, route.reply}) {
            for (std::size_t turn = 0; half && turn < route.turns(); ++turn) {
                checkSize(setup, half->whole.info.name, half->payload(turn).size());
                setup.usualBytes +=
                    route.share * static_cast<double>(half->payload(turn).size()) / static_cast<double>(route.turns());
            }
        }
    }
    const std::vector<std::string> writing = writingRoutes(setup.mix);
    if (!setup.plan.service.urls.empty() && !setup.plan.service.allowWrites && !writing.empty()) {
        throw InputError(
            fmt::format("this mix would write to your service ({}); allow that with --allow-writes, or give those "
                        "routes the weight 0",
                        fmt::join(writing, ", ")));
    }
}

void choosePayload(LoadSetup& setup, std::vector<Corpus>& corpora) {
    if (setup.plan.workload == Workload::Request) {
        return;
    }
    if (setup.plan.workload != Workload::Corpus) {
        corpora.push_back(loadCorpus("sample:notes"));
        setup.note = noteToPost(corpora.front());
    }
    Corpus& corpus = corpora.front();
    checkSize(setup, corpus.info.name, corpus.info.bytes);
    setup.payload = corpus;
    if (corpus.info.documents > 1) {
        corpus.info.notices.emplace_back("Under load, its documents are sent as one array.");
        setup.payload = corpusFromBytes(corpus.info.name, asOneDocument(corpus));
    }
    setup.usualBytes = static_cast<double>(setup.payload->info.bytes);
    setup.run.corpora = {corpus.info};
}

void chooseServices(LoadSetup& setup) {
    const ServicePlan& service = setup.plan.service;
    const bool notes = !takesFiles(setup.plan.workload) && setup.plan.workload != Workload::Request;
    std::map<std::string, int> timesNamed;
    for (std::size_t index = 0; index < service.urls.size(); ++index) {
        Target target = parseTarget(service.urls[index], service.allowRemote);
        if (notes && target.resource == "/") {
            target.resource += "notes";
            target.shown += "notes";
        }
        // A bad method or header is refused here, before a run is stored.
        setup.scenario(target, setup.plan.ops.front());
        const int times = ++timesNamed[target.shown];
        setup.services.push_back({times == 1 ? target.shown : fmt::format("{}#{}", target.shown, times), target});
        if (!service.pprofUrls.empty()) {
            setup.services.back().pprof = parseTarget(service.pprofUrls[index], service.allowRemote);
        }
    }
}

void divideCores(LoadSetup& setup) {
    const std::vector<int> cores = physicalCores();
    const int count = static_cast<int>(cores.size());
    const int forServer = setup.plan.serverCores.value_or(std::clamp(count / 2, 1, 2));
    checkRange<int>("the server's cores", {forServer}, 1, std::max(count - 1, 1));
    // The user's service is not ours to pin, so the generator keeps to half of the machine.
    const int reserved = setup.services.empty() ? forServer : (count + 1) / 2;
    setup.serverCpus.assign(cores.begin(), cores.begin() + forServer);
    setup.generatorCpus.assign(cores.rbegin(), cores.rend() - std::min(reserved, count - 1));
    setup.generatorCpus.resize(std::min(setup.generatorCpus.size(), maxGeneratorThreads));
}

/// The run says which headers were sent, and never what they held.
void recordPlan(LoadSetup& setup) {
    LoadPlan& plan = setup.run.plan.emplace<LoadPlan>(setup.plan);
    plan.limitPercent.reset();
    const ServicePlan service = std::exchange(plan.service, {});
    Arrangement& arrangement =
        setup.run.arrangement = {.method = service.method,
                                 .bodyBytes = service.body.size(),
                                 .serverCpus = setup.services.empty() ? setup.serverCpus : std::vector<int>(),
                                 .generatorCpus = setup.generatorCpus};
    for (const ServiceTarget& each : setup.services) {
        arrangement.urls.push_back("http://" + each.target.shown);
    }
    for (const std::string& header : service.headers) {
        arrangement.headerNames.push_back(header.substr(0, header.find(':')));
    }
}

}  // namespace

Workload LoadSetup::workloadOf(std::optional<Op> op) const {
    if (plan.workload != Workload::Notes) {
        return plan.workload;
    }
    return op == Op::Decode ? Workload::NotesWrite : Workload::NotesRead;
}

Scenario LoadSetup::scenario(const Target& target, std::optional<Op> op) const {
    const ServicePlan& service = plan.service;
    const bool anySuccess = !service.urls.empty();
    if (!mix.empty()) {
        return scenarioOf(mix, target, service);
    }
    if (workloadOf(op) == Workload::NotesWrite) {
        return createAndDelete(target, service.headers, note, anySuccess);
    }
    if (plan.workload == Workload::Request) {
        const std::string usual = service.body.empty() ? "GET" : "POST";
        return repeatRequest(target, {service.method.empty() ? usual : service.method, service.headers, service.body});
    }
    if (op == Op::Decode) {
        return repeatRequest(target, {"POST", service.headers, *payload->text, anySuccess ? 0U : 204U});
    }
    return repeatRequest(target, {"GET", service.headers, {}, anySuccess ? 0U : 200U});
}

std::string noteToPost(const Corpus& notes) {
    Json note = jsonFromText(*notes.text).front();
    note.erase("id");
    return toText(note);
}

LoadSetup planLoadRun(const LoadPlan& plan, std::vector<Corpus> corpora, const Catalogue& catalogue) {
    checkNumbers(plan);
    checkCombination(plan, corpora.size());
    LoadSetup setup{.plan = plan,
                    .run = {.summary = {.kind = RunKind::Load},
                            .seed = chooseSeed(plan.seed),
                            .method = methodFor(plan.precisionPercent, plan.limitPercent)}};
    plan.workload == Workload::Mix ? chooseMix(setup, corpora) : choosePayload(setup, corpora);
    chooseServices(setup);
    divideCores(setup);
    reserveDescriptors(std::ranges::max(plan.connections) + spareDescriptors);
    addLoadCells(setup, catalogue);
    // Each server has a channel, and a generator of its own.
    const std::size_t cells = std::ranges::max(groupsOf(setup.run), {}, &Cells::size).size();
    setup.hasFilesForTurns = hasDescriptors(
        cells * (std::ranges::max(plan.connections) + 4 + 3 * setup.generatorCpus.size()) + spareDescriptors);
    choosePace(setup);
    recordPlan(setup);
    noteUnusedHeap(setup.run);
    return setup;
}

}  // namespace jsongauge

#include "core/measure/load/setup.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/input/load.h"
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
    if (corpora != (plan.workload == Workload::Corpus ? 1 : 0)) {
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
    checkChoices("op", plan.ops);
    checkChoices("io", plan.ios);
}

/// A body is one document, so a stream of them becomes an array.
Corpus asOneDocument(Corpus& corpus) {
    if (corpus.info.documents == 1) {
        return corpus;
    }
    std::string array;
    for (const DocumentSpan& document : *corpus.documents) {
        array.append(array.empty() ? "[" : ",").append(*corpus.text, document.offset, document.length);
    }
    corpus.info.notices.emplace_back("Under load, its documents are sent as one array.");
    return corpusFromBytes(corpus.info.name, array + "]");
}

void choosePayload(LoadSetup& setup, std::vector<Corpus>& corpora) {
    if (setup.plan.workload == Workload::Request) {
        return;
    }
    if (setup.plan.workload != Workload::Corpus) {
        corpora.push_back(loadCorpus("sample:notes"));
        Json note = jsonFromText(*corpora.front().text).front();
        note.erase("id");
        setup.note = toText(note);
    }
    Corpus& corpus = corpora.front();
    const auto connections = static_cast<std::uint64_t>(std::ranges::max(setup.plan.connections));
    if (corpus.info.bytes > largestBodyBytes) {
        throw InputError(fmt::format("{}: over the limit of {} MB for an HTTP body", corpus.info.name,
                                     largestBodyBytes / 1'000'000));
    }
    if (corpus.info.bytes * connections > mostBytesInFlight) {
        throw InputError(fmt::format("{}: {} connections would have over {} MB in flight; use at most {}",
                                     corpus.info.name, connections, mostBytesInFlight / 1'000'000,
                                     mostBytesInFlight / corpus.info.bytes));
    }
    setup.payload = asOneDocument(corpus);
    setup.run.corpora = {corpus.info};
}

void chooseServices(LoadSetup& setup) {
    const ServicePlan& service = setup.plan.service;
    const bool notes = setup.plan.workload != Workload::Corpus && setup.plan.workload != Workload::Request;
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

LoadSetup planLoadRun(const LoadPlan& plan, std::vector<Corpus> corpora, const Catalogue& catalogue) {
    checkNumbers(plan);
    checkCombination(plan, corpora.size());
    LoadSetup setup{.plan = plan,
                    .run = {.summary = {.kind = RunKind::Load},
                            .seed = chooseSeed(plan.seed),
                            .method = methodFor(plan.precisionPercent, plan.limitPercent)}};
    choosePayload(setup, corpora);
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
    return setup;
}

}  // namespace jsongauge

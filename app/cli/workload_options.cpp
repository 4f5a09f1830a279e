#include "app/cli/workload_options.h"

#include <array>

#include "app/cli/engine_options.h"
#include "app/cli/mix_options.h"
#include "app/cli/terminal.h"
#include "core/measure/lineup.h"

namespace jsongauge::cli {
namespace {

constexpr std::array noteWorkloads{Workload::NotesRead, Workload::NotesWrite};

void overrideWorkload(const Arguments& arguments, SavedPlan& saved) {
    auto& plan = std::get<LoadPlan>(saved.plan);
    const bool isMix = arguments.has(mixOption.name) || plan.workload == Workload::Mix;
    if (arguments.operands().empty()) {
        if (isMix && saved.sources.empty()) {
            throw UsageError("--mix needs FILE...");
        }
        plan.workload = isMix                                            ? Workload::Mix
                        : arguments.has("url") && !arguments.has("plan") ? Workload::Request
                                                                         : plan.workload;
        return;
    }
    if (arguments.operands().size() > 1 && !isMix) {
        throw UsageError("a load test takes only one FILE without --mix; quote a value that has spaces");
    }
    plan.workload = isMix ? Workload::Mix : Workload::Corpus;
    saved.sources = arguments.paths();
    saved.sizes.clear();
    for (const Workload notes : noteWorkloads) {
        if (!isMix && arguments.operands().front() == nameOf(notes)) {
            plan.workload = notes;
            saved.sources.clear();
        }
    }
}

std::vector<Corpus> payloadsOf(const SavedPlan& saved, const std::stop_token& stop) {
    if (std::get<LoadPlan>(saved.plan).workload == Workload::Mix) {
        LoadedCorpora loaded = saved.loadAll(stop);
        // Without one of its routes, it would be another mix.
        if (!loaded.errors.empty()) {
            throw InputError(loaded.errors.front());
        }
        nameUniquely(loaded.corpora);
        return std::move(loaded.corpora);
    }
    std::vector<Corpus> corpora;
    for (const std::filesystem::path& source : saved.sources) {
        const Corpus corpus = loadCorpus(source, stop);
        corpora.push_back(saved.sizes.empty() ? corpus : scaleCorpus(corpus, saved.sizes.front(), stop));
        notifyOfNotices(corpora.back().info);
    }
    return corpora;
}

}  // namespace

Suggestions suggestWorkloads(const Typed& typed) {
    Suggestions workloads = suggestCorpora(typed);
    for (const Workload notes : noteWorkloads) {
        workloads.words.push_back({std::string(nameOf(notes))});
    }
    return workloads;
}

std::vector<Corpus> acceptWorkload(const Invocation& invocation, SavedPlan& saved) {
    const Arguments& arguments = invocation.arguments;
    overrideWorkload(arguments, saved);
    auto& plan = std::get<LoadPlan>(saved.plan);
    if (const std::optional<std::string> model = arguments.text(mixModelOption.name)) {
        plan.model = named<Model>("model", *model);
    }
    plan.ios = arguments.choices(
        "io", plan.workload == Workload::Mix && !arguments.has("plan") ? std::vector{Io::Buffer} : plan.ios);
    plan.heapBytes = heapOf(arguments, plan.heapBytes);
    std::vector<Corpus> corpora = payloadsOf(saved, invocation.stop);
    acceptWeights(arguments, corpora, plan.weights);
    acceptGoType(invocation, corpora, plan.goType);
    acceptEngines(invocation);
    return corpora;
}

}  // namespace jsongauge::cli

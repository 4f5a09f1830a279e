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
    LoadedCorpora loaded = saved.loadAll(invocation.stop);
    // A mix without one of its routes would be another mix. A folder that is one payload does without a bad file.
    if (!loaded.errors.empty() && (loaded.corpora.empty() || plan.workload == Workload::Mix)) {
        throw InputError(loaded.errors.back());
    }
    std::ranges::for_each(loaded.errors, notify);
    nameUniquely(loaded.corpora);
    if (plan.workload != Workload::Mix) {
        std::ranges::for_each(loaded.corpora, notifyOfNotices, &Corpus::info);
    }
    acceptWeights(arguments, loaded.corpora, plan.weights);
    acceptGoType(invocation, loaded.corpora, plan.goType);
    acceptEngines(invocation);
    return std::move(loaded.corpora);
}

}  // namespace jsongauge::cli

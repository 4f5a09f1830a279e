#include "core/workspace/repetition.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/engines/variant.h"
#include "core/input/load.h"
#include "core/model/error.h"
#include "core/model/names.h"
#include "core/workspace/plan_union.h"
#include "core/workspace/relative_variants.h"

namespace jsongauge {
namespace {

using Names = std::vector<std::string>;

Names& engineIdsOf(Repetition& repetition) {
    return std::visit([](auto& plan) -> Names& { return plan.engines; }, repetition.plan);
}

/// The default may have changed since, so the engines are named: the baseline first.
Names enginesOf(const Run& run, Names planned) {
    if (!planned.empty() || run.engines.empty()) {
        return planned;
    }
    std::ranges::transform(run.engines, std::back_inserter(planned), &EngineInfo::id);
    const auto baseline = std::ranges::find_if(run.cells, [](const MeasuredCell& each) { return each.cell.baseline; });
    std::ranges::stable_partition(planned, [&](const std::string& id) {
        return baseline != run.cells.end() && id == baseline->cell[parameter::engine];
    });
    return planned;
}

ServicePlan storedService(const Arrangement& stored) {
    ServicePlan service{.urls = stored.urls, .method = stored.method, .headers = stored.headerNames};
    for (std::string& name : service.headers) {
        name += ": ";
    }
    return service;
}

/// A variant keeps its short name where it can, so that the new run's cells match the old ones.
void nameVariantsInFull(Repetition& repetition, const Run& run) {
    for (const auto& [id, full] : displacedVariants(run)) {
        std::ranges::replace(engineIdsOf(repetition), id, full);
        if (auto* plan = std::get_if<CodecPlan>(&repetition.plan); plan != nullptr && plan->baseline == id) {
            plan->baseline = full;
        }
        repetition.omissions.push_back(
            fmt::format("{} of run {} is called {} outside its own folder", id, run.summary.id, full));
    }
}

/// Drops the run's engines that are not here, and notes those that are no longer the same.
void keepWhatIsHere(Repetition& repetition, const Run& run, const std::vector<EngineInfo>& here) {
    Names& ids = engineIdsOf(repetition);
    for (const EngineInfo& then : run.engines) {
        const auto now = std::ranges::find(here, then.id, &EngineInfo::id);
        if (now == here.end() && spellsVariant(then.id)) {
            // It is not listed, and is built for the run if the user has approved it.
            continue;
        }
        if (now == here.end() || !now->available()) {
            if (std::erase(ids, then.id) > 0) {
                repetition.omissions.push_back(
                    fmt::format("{} is left out: {}", then.id,
                                now == here.end() ? "there is no such engine here" : now->unavailable));
            }
        } else if (then.available() && now->version != then.version) {
            repetition.omissions.push_back(fmt::format("{} was {} in run {}, and can be measured here only as {}",
                                                       then.id, then.version, run.summary.id, now->version));
        }
    }
    if (auto* plan = std::get_if<CodecPlan>(&repetition.plan);
        plan != nullptr && std::ranges::count(ids, plan->baseline) == 0) {
        plan->baseline.clear();
    }
    if (ids.empty() && !run.engines.empty()) {
        throw InputError(fmt::format("none of the engines of run {} can run here", run.summary.id));
    }
}

/// Each content once. It is enough that one of the runs' paths still has it.
void findWhatIsLeft(Repetition& both, const std::vector<Corpus>& atHand, const std::stop_token& stop) {
    std::map<std::string, std::string> missing;
    const auto has = [&](const CorpusInfo& info) {
        return std::ranges::any_of(both.corpora, [&](const Corpus& each) {
            return each.info.digest == info.digest && each.info.route == info.route;
        });
    };
    for (const Corpus& wanted : std::exchange(both.corpora, {})) {
        try {
            if (!has(wanted.info)) {
                both.corpora.push_back(reloadCorpus(wanted.info, stop, atHand));
                missing.erase(wanted.info.digest);
            }
        } catch (const InputError& error) {
            missing[wanted.info.digest] = error.what();
        }
    }
    for (const auto& [digest, cause] : missing) {
        if (both.corpora.empty()) {
            throw InputError("no corpus of either run can be had: " + cause);
        }
        both.omissions.push_back("a corpus is left out: " + cause);
    }
    if (const auto* load = std::get_if<LoadPlan>(&both.plan);
        load != nullptr && load->workload != Workload::Mix && both.corpora.size() > 1) {
        both.omissions.push_back(both.corpora.front().info.name + " is left out: a load test has one payload");
        both.corpora.erase(both.corpora.begin());
    }
}

}  // namespace

Repetition planAsStored(const Run& run) {
    Repetition repetition{.needsBody = run.arrangement.bodyBytes > 0};
    bool hasCorpora = false;
    if (const auto* behave = std::get_if<BehavePlan>(&run.plan)) {
        repetition.plan = *behave;
    } else if (const auto* load = std::get_if<LoadPlan>(&run.plan)) {
        LoadPlan& plan = repetition.plan.emplace<LoadPlan>(*load);
        plan.seed.reset();
        plan.service = storedService(run.arrangement);
        hasCorpora = takesFiles(plan.workload);
    } else if (const auto* codec = std::get_if<CodecPlan>(&run.plan)) {
        repetition.plan.emplace<CodecPlan>(*codec).seed.reset();
        hasCorpora = true;
    } else {
        throw InputError(
            fmt::format("run {} was imported from another tool, so it cannot be measured here", run.summary.id));
    }
    engineIdsOf(repetition) = enginesOf(run, engineIdsOf(repetition));
    nameVariantsInFull(repetition, run);
    for (const CorpusInfo& info : hasCorpora ? run.corpora : std::vector<CorpusInfo>()) {
        repetition.corpora.push_back({.info = info});
    }
    return repetition;
}

SavedPlan asPlanFile(const Repetition& repetition) {
    SavedPlan saved;
    if (const auto* load = std::get_if<LoadPlan>(&repetition.plan)) {
        saved.plan = *load;
    } else if (const auto* codec = std::get_if<CodecPlan>(&repetition.plan)) {
        saved.plan = *codec;
    } else {
        throw InputError("a plan file holds a codec run or a load test, not a behaviour run");
    }
    nameCorpora(saved, repetition.corpora);
    return saved;
}

Repetition planRepeat(const Run& run, const std::vector<EngineInfo>& here) {
    Repetition repetition = planAsStored(run);
    keepWhatIsHere(repetition, run, here);
    return repetition;
}

void findCorpora(Repetition& repetition, const std::vector<Corpus>& atHand, const std::stop_token& stop) {
    for (Corpus& corpus : repetition.corpora) {
        corpus = reloadCorpus(corpus.info, stop, atHand);
    }
}

bool mayBeRemeasured(const RunSummary& first, const RunSummary& second) {
    return first.kind == second.kind && (first.kind == RunKind::Codec || first.kind == RunKind::Load);
}

Repetition planRemeasure(const Run& first, const Run& second, const std::vector<EngineInfo>& here,
                         const std::vector<Corpus>& atHand, const std::stop_token& stop) {
    Repetition both = planAsStored(first);
    const Repetition later = planAsStored(second);
    if (!mayBeRemeasured(first.summary, second.summary)) {
        throw InputError(fmt::format("a {} run and a {} run cannot be measured as one", nameOf(first.summary.kind),
                                     nameOf(second.summary.kind)));
    }
    if (auto* plan = std::get_if<CodecPlan>(&both.plan)) {
        unitePlans(*plan, std::get<CodecPlan>(later.plan), both.omissions);
    } else {
        unitePlans(std::get<LoadPlan>(both.plan), std::get<LoadPlan>(later.plan), both.omissions);
    }
    both.omissions.insert(both.omissions.end(), later.omissions.begin(), later.omissions.end());
    both.needsBody = both.needsBody || later.needsBody;
    keepWhatIsHere(both, first, here);
    keepWhatIsHere(both, second, here);
    both.corpora.insert(both.corpora.end(), later.corpora.begin(), later.corpora.end());
    findWhatIsLeft(both, atHand, stop);
    return both;
}

}  // namespace jsongauge

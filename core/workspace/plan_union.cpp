#include "core/workspace/plan_union.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/model/error.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

/// Appends what `more` has beyond `values`. An engine that is named twice stays so.
template <typename Value>
void unite(std::vector<Value>& values, const std::vector<Value>& more) {
    for (const Value& value : more) {
        if (std::ranges::count(values, value) < std::ranges::count(more, value)) {
            values.push_back(value);
        }
    }
}

/// Where the two cannot both be had, the second run's choice stands.
template <typename Value>
void prefer(Value& value, const Value& second, const char* what, std::vector<std::string>& omissions) {
    if (value != second) {
        omissions.push_back(fmt::format("the runs differ in {}, so the second's is used", what));
    }
    value = second;
}

template <typename Plan>
void uniteCommon(Plan& plan, const Plan& second, std::vector<std::string>& omissions) {
    unite(plan.engines, second.engines);
    unite(plan.ops, second.ops);
    unite(plan.ios, second.ios);
    prefer(plan.goType, second.goType, "their Go type", omissions);
    prefer(plan.remedies, second.remedies, "their remedies", omissions);
    prefer(plan.weights, second.weights, "their weights", omissions);
    prefer(plan.heapBytes, second.heapBytes, "their live heap", omissions);
    if (!plan.precisionPercent || (second.precisionPercent && second.precisionPercent < plan.precisionPercent)) {
        plan.precisionPercent = second.precisionPercent;
    }
    plan.study.clear();
}

}  // namespace

void unitePlans(CodecPlan& plan, const CodecPlan& second, std::vector<std::string>& omissions) {
    uniteCommon(plan, second, omissions);
    plan.isMigration = false;
    unite(plan.models, second.models);
    unite(plan.threads, second.threads);
    plan.isQuestion = plan.isQuestion && second.isQuestion && plan.models.size() == 1;
    if (plan.only.empty() || second.only.empty()) {
        plan.only.clear();
    } else {
        unite(plan.only, second.only);
    }
    plan.budgetSeconds = plan.budgetSeconds && second.budgetSeconds
                             ? std::optional(*plan.budgetSeconds + *second.budgetSeconds)
                             : std::nullopt;
    plan.latencyOperations = std::max(plan.latencyOperations, second.latencyOperations);
    plan.throughputOnly = plan.throughputOnly && second.throughputOnly;
}

void unitePlans(LoadPlan& plan, const LoadPlan& second, std::vector<std::string>& omissions) {
    if (plan.service.urls.empty() != second.service.urls.empty()) {
        throw InputError("one run loaded engines and the other a service, which cannot share a load test");
    }
    const auto isNotes = [](Workload each) { return !takesFiles(each) && each != Workload::Request; };
    if (plan.workload != second.workload && isNotes(plan.workload) && isNotes(second.workload)) {
        plan.workload = Workload::Notes;
    } else if (plan.workload != second.workload) {
        throw InputError(fmt::format("the workloads {} and {} cannot share a load test", nameOf(plan.workload),
                                     nameOf(second.workload)));
    }
    uniteCommon(plan, second, omissions);
    unite(plan.connections, second.connections);
    if (plan.rates.empty() != second.rates.empty()) {
        prefer(plan.rates, second.rates, "their kind of loop", omissions);
    }
    unite(plan.rates, second.rates);
    plan.findsRate = plan.findsRate && second.findsRate;
    prefer(plan.model, second.model, "their model", omissions);
    unite(plan.service.urls, second.service.urls);
    unite(plan.service.headers, second.service.headers);
    prefer(plan.service.method, second.service.method, "their method", omissions);
    prefer(plan.serverCores, second.serverCores, "the server's cores", omissions);
    for (const auto pace : {&LoadPlan::warmUpSeconds, &LoadPlan::durationSeconds, &LoadPlan::timeoutSeconds}) {
        plan.*pace = std::max(plan.*pace, second.*pace);
    }
    plan.rounds = plan.rounds && second.rounds ? std::max(plan.rounds, second.rounds) : std::nullopt;
    plan.metricsPort = second.metricsPort;
}

}  // namespace jsongauge

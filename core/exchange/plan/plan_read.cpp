#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "core/exchange/plan/plan_fields.h"
#include "core/exchange/plan/plan_file.h"
#include "core/input/scale.h"
#include "core/measure/generator/target.h"
#include "core/model/error.h"
#include "core/model/names.h"

namespace jsongauge {
namespace {

constexpr std::uint64_t largestSeed = std::numeric_limits<std::int64_t>::max();

std::vector<std::string> withCommonKeys(std::vector<std::string> keys) {
    keys.insert(keys.end(),
                {"jsongauge_plan", "kind", "corpora", "sizes", "engines", "ops", "ios", "seed", "precision_percent",
                 "go_module", "go_type", "go_type_by_file", "remedies", "retagged", "weights", "heap_bytes", "as_one"});
    return keys;
}

template <typename Plan>
void takeCommon(const PlanFields& fields, Plan& plan) {
    fields.take("engines", plan.engines);
    fields.take("ops", plan.ops);
    fields.take("ios", plan.ios);
    fields.take<std::uint64_t>("seed", plan.seed, 0, largestSeed);
    fields.take("precision_percent", plan.precisionPercent, finestPrecisionPercent, coarsestPrecisionPercent);
    fields.take("weights", plan.weights);
    std::optional<std::uint64_t> heapBytes;
    fields.take<std::uint64_t>("heap_bytes", heapBytes, 0, largestHeapBytes);
    plan.heapBytes = heapBytes.value_or(0);
    fields.take("go_type", plan.goType.name);
    std::vector<Properties> byFile;
    fields.take("go_type_by_file", byFile);
    for (Properties& each : byFile) {
        plan.goType.byFile.merge(each);
    }
    if (!byFile.empty() && !fields.has("go_type")) {
        fields.refuse("go_type_by_file", R"(needs a "go_type" too)");
    }
    fields.take("remedies", plan.remedies.options);
    fields.take("retagged", plan.remedies.retagged);
    fields.take("go_module", plan.goType.module);
    if (fields.has("go_module") != fields.has("go_type")) {
        fields.refuse(fields.has("go_type") ? "go_type" : "go_module", R"(needs both "go_module" and "go_type")");
    }
    if (fields.has("go_module")) {
        std::error_code unreadable;
        plan.goType.module = std::filesystem::canonical(fields.resolve("go_module", plan.goType.module), unreadable);
        if (unreadable) {
            fields.refuse("go_module", "cannot be read: " + unreadable.message());
        }
    }
}

CodecPlan takeCodecPlan(const PlanFields& fields) {
    fields.allowOnly(withCommonKeys({"baseline", "models", "threads", "only", "budget_s", "latency_operations",
                                     "throughput_only", "by_route", "question", "migrate"}),
                     "codec");
    CodecPlan plan;
    takeCommon(fields, plan);
    fields.take("baseline", plan.baseline);
    if (!plan.baseline.empty() && !plan.engines.empty() && std::ranges::count(plan.engines, plan.baseline) == 0) {
        fields.refuse("baseline", R"(is not among the "engines")");
    }
    fields.take("models", plan.models);
    fields.take("threads", plan.threads, 1, mostThreads);
    fields.take("only", plan.only);
    fields.take("budget_s", plan.budgetSeconds, 0.001, longestBudgetSeconds);
    fields.take<std::int64_t>("latency_operations", plan.latencyOperations, 1, 100'000'000);
    fields.take("throughput_only", plan.throughputOnly);
    fields.take("question", plan.isQuestion);
    fields.take("migrate", plan.isMigration);
    return plan;
}

ServicePlan takeService(const PlanFields& fields) {
    ServicePlan service;
    for (const auto& [key, urls] : {std::pair{"urls", &service.urls}, {"pprof_urls", &service.pprofUrls}}) {
        fields.take(key, *urls);
        for (std::string url : *urls) {
            // A secret that was left out is asked for later. Whether the host is allowed is also decided then.
            std::erase_if(url, [](char each) { return maskedValue.find(each) != std::string_view::npos; });
            try {
                parseTarget(url, true);
            } catch (const InputError& error) {
                fields.refuse(key, fmt::format("is refused: {}", error.what()));
            }
        }
    }
    fields.take("method", service.method);
    fields.take("header_names", service.headers);
    for (std::string& name : service.headers) {
        if (name.empty() || name.find_first_of(": \t\r\n") != std::string::npos) {
            fields.refuse("header_names", "takes only names; give a value with --header or in the environment");
        }
        name += ": ";
    }
    return service;
}

LoadPlan takeLoadPlan(const PlanFields& fields) {
    if (fields.has("allow_remote")) {
        fields.refuse("allow_remote", "cannot be set by a plan file; pass --allow-remote each time");
    }
    fields.allowOnly(withCommonKeys({"workload", "connections", "rates", "p99_limit_ms", "warmup_s", "duration_s",
                                     "rounds", "timeout_s", "server_cores", "metrics_port", "urls", "method",
                                     "header_names", "body", "pprof_urls", "model", "find_rate"}),
                     "load");
    LoadPlan plan{.service = takeService(fields)};
    takeCommon(fields, plan);
    std::vector workload{fields.has("corpora") ? Workload::Corpus
                         : fields.has("urls")  ? Workload::Request
                                               : Workload::NotesRead};
    fields.take("workload", workload);
    if (workload.size() > 1) {
        fields.refuse("workload", "needs a string, not a list");
    }
    plan.workload = workload.front();
    fields.take("connections", plan.connections, 1, mostConnections);
    fields.take("rates", plan.rates, 0.1, highestRate);
    fields.take("find_rate", plan.findsRate);
    std::vector<Model> models;
    fields.take("model", models);
    if (models.size() > 1) {
        fields.refuse("model", "needs a string, not a list");
    }
    plan.model = models.empty() ? std::nullopt : std::optional(models.front());
    std::optional<double> limitMs;
    fields.take("p99_limit_ms", limitMs, 0.001, highestP99LimitMs);
    plan.p99LimitMs = limitMs.value_or(plan.p99LimitMs);
    fields.take("warmup_s", plan.warmUpSeconds, 0.0, longestPhaseSeconds);
    fields.take("duration_s", plan.durationSeconds, 0.01, longestPhaseSeconds);
    fields.take("timeout_s", plan.timeoutSeconds, 0.001, longestTimeoutSeconds);
    fields.take("rounds", plan.rounds, 1, mostLoadRounds);
    fields.take("server_cores", plan.serverCores, 1, mostServerCores);
    fields.take("metrics_port", plan.metricsPort, 0, 65'535);
    return plan;
}

void takeFiles(const PlanFields& fields, SavedPlan& saved) {
    std::vector<std::string> texts;
    fields.take("corpora", texts);
    for (const std::string& source : std::exchange(texts, {})) {
        saved.sources.push_back(fields.resolve("corpora", source));
    }
    fields.take("as_one", saved.asOne);
    fields.take("by_route", saved.byRoutes);
    fields.take("sizes", texts);
    for (const std::string& size : texts) {
        try {
            saved.sizes.push_back(parseSize(size));
        } catch (const InputError& error) {
            fields.refuse("sizes", fmt::format("is refused: {}", error.what()));
        }
    }
    if (std::string body; fields.has("body")) {
        fields.take("body", body);
        saved.bodyFile = fields.resolve("body", body);
    }
    const auto* load = std::get_if<LoadPlan>(&saved.plan);
    const std::size_t wanted = load != nullptr && load->workload == Workload::Corpus ? 1 : 0;
    if (load != nullptr && load->workload == Workload::Mix) {
        if (saved.sources.empty()) {
            fields.refuse("corpora", "must have an entry for the workload mix");
        }
    } else if (load != nullptr && (saved.sources.size() != wanted || saved.sizes.size() > wanted)) {
        fields.refuse(saved.sources.size() != wanted ? "corpora" : "sizes",
                      fmt::format("must have {} for the workload {}", wanted == 1 ? "one entry" : "no entry",
                                  nameOf(load->workload)));
    }
}

}  // namespace

SavedPlan readPlanFile(const std::filesystem::path& file, const std::stop_token& stop) {
    const PlanFields fields(file, stop);
    if (!fields.has("jsongauge_plan")) {
        fields.refuse("jsongauge_plan", "is missing, so this is not a plan file; --save-plan writes one");
    }
    std::optional<int> version;
    fields.take("jsongauge_plan", version, 1, 1'000'000);
    if (version > 1) {
        fields.refuse("jsongauge_plan", fmt::format("is {}, so a newer jsongauge wrote this file; upgrade", *version));
    }
    std::string kind = "codec";
    fields.take("kind", kind);
    SavedPlan saved;
    if (kind == "codec") {
        saved.plan = takeCodecPlan(fields);
    } else if (kind == "load") {
        saved.plan = takeLoadPlan(fields);
    } else {
        fields.refuse("kind", "must be codec or load");
    }
    takeFiles(fields, saved);
    return saved;
}

}  // namespace jsongauge

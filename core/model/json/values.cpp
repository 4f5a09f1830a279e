#include "core/model/json/values.h"

#include <fmt/core.h>

#include "core/model/first_release.h"

namespace jsongauge {

// These are not in the anonymous namespace, where Fields would not find them.

static void mapFields(Fields& fields, Capability& cell) {
    fields.required("op", cell.op);
    fields.required("model", cell.model);
    fields.required("io", cell.io);
    fields.usual("parallel", cell.parallel);
    fields.usual("code", cell.code);
    fields.sparse("types", cell.types);
    fields.sparse("caveat", cell.caveat);
    fields.sparse("note", cell.note);
}

static void mapFields(Fields& fields, GoType& type) {
    fields.required("module", type.module);
    fields.required("name", type.name);
    fields.sparse("by_file", type.byFile);
}

static void mapFields(Fields& fields, RouteInfo& route) {
    fields.required("name", route.name);
    fields.required("method", route.method);
    fields.required("path", route.path);
    fields.required("op", route.op);
    fields.required("requests", route.requests);
}

static void mapFields(Fields& fields, Remedy& remedy) {
    fields.required("code", remedy.code);
    fields.usual("cause", remedy.cause);
    fields.sparse("tag", remedy.tag);
}

void mapFields(Fields& fields, Change& change) {
    fields.required("stage", change.stage);
    fields.required("op", change.op);
    fields.required("io", change.io);
    fields.required("only_bytes", change.onlyBytes);
    fields.required("cause", change.cause);
    fields.required("field", change.field);
    fields.sparse("other_fields", change.otherFields);
    fields.required("pointer", change.pointer);
    fields.required("count", change.count);
    fields.required("before", change.before);
    fields.required("after", change.after);
    fields.sparse("file", change.file);
    fields.sparse("made_up", change.madeUp);
    fields.required("remedy", change.remedy);
}

static void mapFields(Fields& fields, Migration& migration) {
    fields.required("changes", migration.changes);
    fields.sparse("untried", migration.untried);
    fields.sparse("patch", migration.patch);
}

void mapFields(Fields& fields, Weight& weight) {
    fields.required("file", weight.file);
    fields.sparse("op", weight.op);
    fields.required("times", weight.times);
    if (fields.reading() && !(weight.times >= 0 && weight.times <= largestWeight)) {
        throw InputError(fmt::format("a weight must be from 0 to {}", largestWeight));
    }
}

static void mapFields(Fields& fields, BehavePlan& plan) {
    fields.usual("engines", plan.engines);
    fields.usual("folder", plan.folder);
}

static void mapFields(Fields& fields, Arrangement& arrangement) {
    fields.sparse("urls", arrangement.urls);
    fields.sparse("header_names", arrangement.headerNames);
    fields.sparse("method", arrangement.method);
    fields.sparse("body_bytes", arrangement.bodyBytes);
    fields.sparse("server_cpus", arrangement.serverCpus);
    fields.sparse("generator_cpus", arrangement.generatorCpus);
    fields.sparse("engines_in_full", arrangement.enginesInFull);
}

static void mapFields(Fields& fields, Stack& stack) {
    fields.row(stack.samples, stack.frames);
}

namespace {

void mapNotices(Fields& fields, std::vector<Remark>& notices) {
    std::vector<std::string> texts;
    std::vector<Remark::Quote> quotes;
    for (const Remark& notice : notices) {
        texts.push_back(notice.text());
        quotes.push_back(notice.quote());
    }
    fields.required("notices", texts);
    fields.sparse("quotes", quotes);
    for (std::size_t at = notices.size(); at < texts.size(); ++at) {
        notices.push_back(at < quotes.size() ? Remark::stored(texts[at], quotes[at]) : noticeOfFirstRelease(texts[at]));
    }
}

/// A later version may know more kinds of cell, so one of those does not cost the engine its others.
void mapCells(Fields& fields, std::vector<Capability>& cells, std::vector<std::string>& unknown) {
    std::vector<Json> offered;
    fields.reading() ? fields.required("cells", offered) : fields.required("cells", cells);
    for (const Json& cell : offered) {
        try {
            cells.push_back(fromJson<Capability>(cell));
        } catch (const InputError& error) {
            unknown.push_back(std::string("a cell's ") + error.what());
        }
    }
}

struct ServerOf {
    EngineInfo& engine;
};

void mapFields(Fields& fields, ServerOf& server) {
    fields.required("stack", server.engine.httpStack);
    mapCells(fields, server.engine.served, server.engine.unknownCells);
    fields.sparse("mix", server.engine.mixModels);
}

template <typename Plan>
void mapSharedFields(Fields& fields, Plan& plan) {
    fields.usual("study", plan.study);
    if (fields.reading() || !plan.goType.name.empty()) {
        fields.usual("go_type", plan.goType);
    }
    fields.sparse("remedies", plan.remedies.options);
    fields.sparse("retagged", plan.remedies.retagged);
    fields.sparse("precision_percent", plan.precisionPercent);
    fields.sparse("seed", plan.seed);
    fields.sparse("weights", plan.weights);
    fields.sparse("heap_bytes", plan.heapBytes);
}

}  // namespace

void mapFields(Fields& fields, RunSummary& summary) {
    fields.required("id", summary.id);
    fields.required("kind", summary.kind);
    fields.required("state", summary.state);
    fields.required("title", summary.title);
    fields.required("name", summary.name);
    fields.required("note", summary.note);
    fields.required("started_unix_ms", summary.startedUnixMs);
    fields.sparse("finished_unix_ms", summary.finishedUnixMs);
}

void mapFields(Fields& fields, ValueCounts& counts) {
    fields.required("objects", counts.objects);
    fields.required("arrays", counts.arrays);
    fields.required("strings", counts.strings);
    fields.required("numbers", counts.numbers);
    fields.required("booleans", counts.booleans);
    fields.required("nulls", counts.nulls);
}

void mapFields(Fields& fields, CorpusInfo& corpus) {
    fields.required("name", corpus.name);
    fields.required("source", corpus.source);
    fields.required("digest", corpus.digest);
    fields.required("bytes", corpus.bytes);
    fields.required("minified_bytes", corpus.minifiedBytes);
    fields.required("documents", corpus.documents);
    fields.required("depth", corpus.depth);
    mapFields(fields, corpus.counts);
    mapNotices(fields, corpus.notices);
    fields.sparse("scaled_to", corpus.scaledTo);
    fields.sparse("scaled_from", corpus.scaledFrom);
    fields.sparse("any_share", corpus.anyShare);
    fields.sparse("go_types", corpus.goTypes);
    fields.sparse("engine_types", corpus.engineTypes);
    fields.sparse("compiled_levels", corpus.compiledLevels);
    fields.sparse("type_coverage", corpus.typeCoverage);
    fields.sparse("route", corpus.route);
}

Json shownJson(const CorpusInfo& corpus) {
    Json json = toJson(corpus);
    json.erase("quotes");
    json.erase("engine_types");
    return json;
}

void mapFields(Fields& fields, EngineInfo& engine) {
    bool available = engine.available();
    fields.usual("id", engine.id);
    fields.usual("available", available);
    fields.required("version", engine.version);
    fields.usual("order", engine.order);
    fields.usual("default_baseline", engine.defaultBaseline);
    fields.sparse("reason", engine.unavailable);
    fields.sparse("title", engine.title);
    fields.sparse("usual", engine.usual);
    fields.sparse("needs", engine.needs);
    fields.sparse("origin", engine.origin);
    fields.sparse("language", engine.language);
    fields.sparse("library", engine.library);
    fields.sparse("toolchain", engine.toolchain);
    fields.sparse("build_flags", engine.buildFlags);
    fields.sparse("settings", engine.settings);
    fields.sparse("caveat", engine.caveat);
    fields.sparse("standard_library", engine.standardLibrary);
    fields.sparse("collects", engine.collects, true);
    fields.sparse("holds_heap", engine.holdsHeap);
    fields.sparse("warmup_s", engine.warmUp);
    fields.sparse("jit_wait_s", engine.jitWait);
    mapCells(fields, engine.capabilities, engine.unknownCells);
    fields.sparse("remedies", engine.remedies);
    fields.sparse("skips", engine.skips);
    if (ServerOf server{engine}; fields.reading() || !engine.httpStack.empty()) {
        fields.usual("server", server);
    }
}

void mapFields(Fields& fields, Method& method) {
    const auto check = [&](const char* name, double value, double least, double most) {
        if (fields.reading() && (value < least || value > most)) {
            throw InputError(fmt::format("this version does not know its method's \"{}\"", name));
        }
    };
    const auto bounded = [&]<typename Value>(const char* name, Value& value, double least, double most) {
        if constexpr (IsOptional<Value>) {
            fields.sparse(name, value);
            check(name, value.value_or(least), least, most);
        } else {
            fields.required(name, value);
            check(name, Seconds(value).count(), least, most);
        }
    };
    if (fields.reading()) {
        method.precision.reset();
    }
    fields.required("sampling", method.sampling);
    fields.required("test", method.test);
    fields.required("claims", method.claims);
    bounded("error_rate", method.errorRate, 1e-6, 0.5);
    fields.required("error_rate_is_per_group", method.errorRateIsPerGroup);
    bounded("same_within", method.sameWithin, 0, 0.5);
    bounded("precision", method.precision, finestPrecisionPercent / 100, coarsestPrecisionPercent / 100);
    bounded("limit", method.limit, 0, highestLimitPercent / 100);
    bounded("extra_rounds", method.extraRounds, 0, 1000);
    bounded("warmup_s", method.warmUp, 0, longestWarmUp.count());
    bounded("warmup_collections", method.warmUpCollections, 0, 1000);
    bounded("least_sample_s", method.leastSample, 1e-6, 60);
    bounded("sample_collections", method.sampleCollections, 0, 1000);
    bounded("slice_s", method.slice, method.sampling == Sampling::Together ? 1e-4 : 0, 60);
    bounded("calm_slice_s", method.calmSlice, method.slice.count(), 60);
}

void mapFields(Fields& fields, CodecPlan& plan) {
    fields.usual("engines", plan.engines);
    fields.usual("baseline", plan.baseline);
    fields.usual("ops", plan.ops);
    fields.usual("models", plan.models);
    fields.usual("ios", plan.ios);
    fields.usual("threads", plan.threads);
    fields.sparse("only", plan.only);
    fields.sparse("throughput_only", plan.throughputOnly);
    fields.sparse("budget_s", plan.budgetSeconds);
    fields.sparse("latency_operations", plan.latencyOperations);
    fields.sparse("question", plan.isQuestion);
    fields.sparse("migrate", plan.isMigration);
    mapSharedFields(fields, plan);
}

void mapFields(Fields& fields, LoadPlan& plan) {
    fields.usual("workload", plan.workload);
    fields.usual("engines", plan.engines);
    fields.usual("ops", plan.ops);
    fields.usual("ios", plan.ios);
    fields.usual("connections", plan.connections);
    fields.usual("rates", plan.rates);
    fields.usual("p99_limit_ms", plan.p99LimitMs);
    fields.sparse("metrics_port", plan.metricsPort);
    fields.sparse("warmup_s", plan.warmUpSeconds);
    fields.sparse("duration_s", plan.durationSeconds);
    fields.sparse("rounds", plan.rounds);
    fields.sparse("timeout_s", plan.timeoutSeconds);
    fields.sparse("server_cores", plan.serverCores);
    fields.sparse("model", plan.model);
    fields.sparse("find_rate", plan.findsRate);
    mapSharedFields(fields, plan);
}

void mapFields(Fields& fields, Profile& profile) {
    fields.required("period_ns", profile.periodNs);
    fields.required("operations", profile.operations);
    fields.required("functions", profile.functions);
    fields.required("stacks", profile.stacks);
}

void mapFields(Fields& fields, Difference& difference) {
    fields.required("against", difference.against);
    fields.required("stage", difference.stage);
    fields.required("pointer", difference.pointer);
    fields.required("count", difference.count);
    fields.required("ours", difference.ours);
    fields.required("theirs", difference.theirs);
    fields.required("cause", difference.cause);
}

std::string planTextOf(const Run& run) {
    Json json = Json::object();
    const auto add = [&]<typename Part>(const Part& part) {
        if constexpr (Mapped<Part>) {
            json.update(toJson(part));
        }
    };
    std::visit(add, run.plan);
    if (run.arrangement != Arrangement()) {
        add(run.arrangement);
    }
    if (run.migration) {
        json["migration"] = toJson(*run.migration);
    }
    return toText(json);
}

void setPlanFromText(Run& run, std::string_view text) {
    const Json json = jsonFromText(text);
    const RunKind kind = run.summary.kind;
    run.plan = kind == RunKind::Codec    ? fromJson<CodecPlan>(json)
               : kind == RunKind::Load   ? fromJson<LoadPlan>(json)
               : kind == RunKind::Behave ? fromJson<BehavePlan>(json)
                                         : Plan();
    run.arrangement = fromJson<Arrangement>(json);
    if (json.contains("migration")) {
        run.migration = fromJson<Migration>(json["migration"]);
    }
}

}  // namespace jsongauge

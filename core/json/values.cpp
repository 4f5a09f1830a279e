#include "core/json/values.h"

#include "core/model/names.h"

namespace jsongauge {
namespace {

constexpr std::array<std::pair<const char*, std::uint64_t ValueCounts::*>, 6> countFields{{
    {"objects", &ValueCounts::objects},
    {"arrays", &ValueCounts::arrays},
    {"strings", &ValueCounts::strings},
    {"numbers", &ValueCounts::numbers},
    {"booleans", &ValueCounts::booleans},
    {"nulls", &ValueCounts::nulls},
}};

/// Left out of the JSON when empty.
constexpr std::array<std::pair<const char*, std::string EngineInfo::*>, 8> engineTextFields{{
    {"reason", &EngineInfo::unavailable},
    {"origin", &EngineInfo::origin},
    {"language", &EngineInfo::language},
    {"library", &EngineInfo::library},
    {"toolchain", &EngineInfo::toolchain},
    {"build_flags", &EngineInfo::buildFlags},
    {"settings", &EngineInfo::settings},
    {"caveat", &EngineInfo::caveat},
}};

template <typename Value>
void setIfPresent(Json& json, const char* name, const std::optional<Value>& value) {
    if (value) {
        json[name] = *value;
    }
}

template <typename Value>
void getIfPresent(const Json& json, const char* name, std::optional<Value>& value) {
    if (json.contains(name)) {
        value = json[name].get<Value>();
    }
}

Json toJson(const std::vector<Capability>& capabilities) {
    Json cells = Json::array();
    for (const Capability& cell : capabilities) {
        cells.push_back({{"op", cell.op},
                         {"model", cell.model},
                         {"io", cell.io},
                         {"parallel", cell.parallel},
                         {"code", cell.code}});
        if (!cell.types.empty()) {
            cells.back()["types"] = cell.types;
        }
        for (const auto& [name, text] : {std::pair{"caveat", cell.caveat}, {"note", cell.note}}) {
            if (!text.empty()) {
                cells.back()[name] = text;
            }
        }
    }
    return cells;
}

std::vector<Capability> capabilitiesFromJson(const Json& cells) {
    std::vector<Capability> capabilities;
    for (const Json& cell : cells) {
        capabilities.push_back({.op = cell.at("op"),
                                .model = cell.at("model"),
                                .io = cell.at("io"),
                                .code = cell.value("code", ""),
                                .parallel = cell.value("parallel", false),
                                .types = cell.value("types", std::vector<std::string>()),
                                .caveat = cell.value("caveat", ""),
                                .note = cell.value("note", "")});
    }
    return capabilities;
}

void setGoType(Json& plan, const GoType& type) {
    if (!type.name.empty()) {
        plan["go_type"] = {{"module", type.module}, {"name", type.name}};
    }
}

GoType goTypeOf(const Json& plan) {
    const auto type = plan.find("go_type");
    return type == plan.end() ? GoType{} : GoType{.module = type->at("module"), .name = type->at("name")};
}

}  // namespace

std::string toText(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json jsonFromText(std::string_view text) {
    return Json::parse(text);
}

Json jsonOrNull(std::string_view text) {
    Json json = Json::parse(text, nullptr, false);
    return json.is_discarded() ? Json() : std::move(json);
}

std::string causeOf(const Json::exception& error) {
    const std::string message = error.what();
    return message.substr(message.find(' ') + 1);
}

Json toJson(const ValueCounts& counts) {
    Json json;
    for (const auto& [name, field] : countFields) {
        json[name] = counts.*field;
    }
    return json;
}

ValueCounts countsFromJson(const Json& json) {
    ValueCounts counts;
    for (const auto& [name, field] : countFields) {
        counts.*field = json.at(name);
    }
    return counts;
}

Json toJson(const CorpusInfo& corpus) {
    Json json{{"name", corpus.name},
              {"source", corpus.source},
              {"digest", corpus.digest},
              {"bytes", corpus.bytes},
              {"minified_bytes", corpus.minifiedBytes},
              {"documents", corpus.documents},
              {"depth", corpus.depth}};
    json.update(toJson(corpus.counts));
    json["notices"] = corpus.notices;
    if (corpus.scaledTo != 0) {
        json.update({{"scaled_to", corpus.scaledTo}, {"scaled_from", corpus.scaledFrom}});
    }
    if (corpus.anyShare) {
        json.update({{"any_share", *corpus.anyShare}, {"go_types", corpus.goTypes}});
    }
    if (corpus.typeCoverage) {
        json["type_coverage"] = *corpus.typeCoverage;
    }
    return json;
}

CorpusInfo corpusFromJson(const Json& json) {
    return {
        .name = json.at("name"),
        .source = json.at("source"),
        .digest = json.at("digest"),
        .bytes = json.at("bytes"),
        .minifiedBytes = json.at("minified_bytes"),
        .documents = json.at("documents"),
        .depth = json.at("depth"),
        .counts = countsFromJson(json),
        .notices = json.at("notices"),
        .scaledTo = json.value("scaled_to", std::uint64_t{0}),
        .scaledFrom = json.value("scaled_from", ""),
        .goTypes = json.value("go_types", ""),
        .anyShare = json.contains("any_share") ? std::optional<double>(json["any_share"].get<double>()) : std::nullopt,
        .typeCoverage =
            json.contains("type_coverage") ? std::optional(json["type_coverage"].get<double>()) : std::nullopt};
}

Json toJson(const EngineInfo& engine) {
    Json json{{"id", engine.id},
              {"available", engine.available()},
              {"version", engine.version},
              {"order", engine.order},
              {"default_baseline", engine.defaultBaseline}};
    for (const auto& [name, field] : engineTextFields) {
        if (!(engine.*field).empty()) {
            json[name] = engine.*field;
        }
    }
    setIfPresent(json, "standard_library", engine.standardLibrary);
    json["cells"] = toJson(engine.capabilities);
    if (!engine.skips.empty()) {
        json["skips"] = engine.skips;
    }
    if (!engine.httpStack.empty()) {
        json["server"] = {{"stack", engine.httpStack}, {"cells", toJson(engine.served)}};
    }
    return json;
}

EngineInfo engineFromJson(const Json& json) {
    EngineInfo engine{.id = json.value("id", ""),
                      .order = json.value("order", 0),
                      .defaultBaseline = json.value("default_baseline", false),
                      .version = json.at("version")};
    for (const auto& [name, field] : engineTextFields) {
        engine.*field = json.value(name, "");
    }
    getIfPresent(json, "standard_library", engine.standardLibrary);
    engine.capabilities = capabilitiesFromJson(json.at("cells"));
    engine.skips = json.value("skips", engine.skips);
    if (json.contains("server")) {
        engine.httpStack = json["server"].at("stack");
        engine.served = capabilitiesFromJson(json["server"].at("cells"));
    }
    return engine;
}

Json toJson(const CodecPlan& plan) {
    Json json{{"engines", plan.engines}, {"baseline", plan.baseline}, {"ops", plan.ops},
              {"models", plan.models},   {"ios", plan.ios},           {"threads", plan.threads}};
    for (const Properties& wanted : plan.only) {
        json["only"].push_back(toJson(wanted));
    }
    json["study"] = plan.study;
    if (plan.throughputOnly) {
        json["throughput_only"] = true;
    }
    setGoType(json, plan.goType);
    setIfPresent(json, "budget_s", plan.budgetSeconds);
    setIfPresent(json, "precision_percent", plan.precisionPercent);
    setIfPresent(json, "latency_operations", plan.latencyOperations);
    setIfPresent(json, "seed", plan.seed);
    return json;
}

CodecPlan codecPlanFromJson(const Json& json) {
    CodecPlan plan{.engines = json.at("engines"),
                   .baseline = json.at("baseline"),
                   .ops = json.at("ops"),
                   .models = json.at("models"),
                   .ios = json.at("ios"),
                   .threads = json.at("threads")};
    for (const Json& wanted : json.value("only", Json::array())) {
        plan.only.push_back(propertiesFromJson(wanted));
    }
    plan.study = json.value("study", "");
    plan.throughputOnly = json.value("throughput_only", false);
    plan.goType = goTypeOf(json);
    getIfPresent(json, "budget_s", plan.budgetSeconds);
    getIfPresent(json, "precision_percent", plan.precisionPercent);
    getIfPresent(json, "latency_operations", plan.latencyOperations);
    getIfPresent(json, "seed", plan.seed);
    return plan;
}

Json toJson(const LoadPlan& plan) {
    Json json{{"workload", nameOf(plan.workload)},
              {"engines", plan.engines},
              {"ops", plan.ops},
              {"ios", plan.ios},
              {"connections", plan.connections},
              {"rates", plan.rates},
              {"p99_limit_ms", plan.p99LimitMs}};
    json["study"] = plan.study;
    setGoType(json, plan.goType);
    setIfPresent(json, "metrics_port", plan.metricsPort);
    setIfPresent(json, "warmup_s", plan.warmUpSeconds);
    setIfPresent(json, "duration_s", plan.durationSeconds);
    setIfPresent(json, "rounds", plan.rounds);
    setIfPresent(json, "precision_percent", plan.precisionPercent);
    setIfPresent(json, "timeout_s", plan.timeoutSeconds);
    setIfPresent(json, "server_cores", plan.serverCores);
    setIfPresent(json, "seed", plan.seed);
    return json;
}

LoadPlan loadPlanFromJson(const Json& json) {
    LoadPlan plan;
    plan.workload = fromName<Workload>(json.value("workload", "")).value_or(plan.workload);
    plan.engines = json.value("engines", plan.engines);
    plan.ops = json.value("ops", plan.ops);
    plan.ios = json.value("ios", plan.ios);
    plan.connections = json.value("connections", plan.connections);
    plan.rates = json.value("rates", plan.rates);
    plan.p99LimitMs = json.value("p99_limit_ms", plan.p99LimitMs);
    plan.study = json.value("study", "");
    plan.goType = goTypeOf(json);
    getIfPresent(json, "metrics_port", plan.metricsPort);
    getIfPresent(json, "warmup_s", plan.warmUpSeconds);
    getIfPresent(json, "duration_s", plan.durationSeconds);
    getIfPresent(json, "rounds", plan.rounds);
    getIfPresent(json, "precision_percent", plan.precisionPercent);
    getIfPresent(json, "timeout_s", plan.timeoutSeconds);
    getIfPresent(json, "server_cores", plan.serverCores);
    getIfPresent(json, "seed", plan.seed);
    return plan;
}

Json toJson(const Profile& profile) {
    Json stacks = Json::array();
    for (const Stack& stack : profile.stacks) {
        stacks.push_back(Json::array({stack.samples, stack.frames}));
    }
    return {{"period_ns", profile.periodNs},
            {"operations", profile.operations},
            {"functions", profile.functions},
            {"stacks", std::move(stacks)}};
}

Profile profileFromJson(const Json& json) {
    Profile profile{
        .functions = json.at("functions"), .periodNs = json.at("period_ns"), .operations = json.at("operations")};
    for (const Json& stack : json.at("stacks")) {
        profile.stacks.push_back({.frames = stack.at(1), .samples = stack.at(0)});
    }
    return profile;
}

Json toJson(const Difference& difference) {
    return {{"against", difference.against}, {"stage", difference.stage}, {"pointer", difference.pointer},
            {"count", difference.count},     {"ours", difference.ours},   {"theirs", difference.theirs},
            {"cause", difference.cause}};
}

Difference differenceFromJson(const Json& json) {
    return {.against = json.at("against"),
            .stage = json.at("stage"),
            .pointer = json.at("pointer"),
            .count = json.at("count"),
            .ours = json.at("ours"),
            .theirs = json.at("theirs"),
            .cause = json.at("cause")};
}

Json toJson(const Properties& properties) {
    Json json = Json::object();
    for (const auto& [name, value] : properties) {
        json[name] = value;
    }
    return json;
}

Properties propertiesFromJson(const Json& json) {
    Properties properties;
    for (const auto& [name, value] : json.items()) {
        properties[name] = value;
    }
    return properties;
}

}  // namespace jsongauge

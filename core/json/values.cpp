#include "core/json/values.h"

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
constexpr std::array<std::pair<const char*, std::string EngineInfo::*>, 7> engineTextFields{{
    {"reason", &EngineInfo::unavailable},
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

}  // namespace

std::string toText(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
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
    return json;
}

CorpusInfo corpusFromJson(const Json& json) {
    return {.name = json.at("name"),
            .source = json.at("source"),
            .digest = json.at("digest"),
            .bytes = json.at("bytes"),
            .minifiedBytes = json.at("minified_bytes"),
            .documents = json.at("documents"),
            .depth = json.at("depth"),
            .counts = countsFromJson(json),
            .notices = json.at("notices")};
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
    json["cells"] = Json::array();
    for (const Capability& cell : engine.capabilities) {
        json["cells"].push_back({{"op", cell.op},
                                 {"model", cell.model},
                                 {"io", cell.io},
                                 {"parallel", cell.parallel},
                                 {"code", cell.code}});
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
    for (const Json& cell : json.at("cells")) {
        engine.capabilities.push_back({.op = cell.at("op"),
                                       .model = cell.at("model"),
                                       .io = cell.at("io"),
                                       .code = cell.value("code", ""),
                                       .parallel = cell.value("parallel", false)});
    }
    return engine;
}

Json toJson(const CodecPlan& plan) {
    Json json{{"engines", plan.engines}, {"baseline", plan.baseline}, {"ops", plan.ops},
              {"models", plan.models},   {"ios", plan.ios},           {"threads", plan.threads}};
    setIfPresent(json, "budget_s", plan.budgetSeconds);
    setIfPresent(json, "latency_operations", plan.latencyOperations);
    setIfPresent(json, "seed", plan.seed);
    return json;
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

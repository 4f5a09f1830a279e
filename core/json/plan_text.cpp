#include "core/json/plan_text.h"

#include "core/json/values.h"

namespace jsongauge {
namespace {

template <typename Value>
std::optional<Value> ifPresent(const Json& json, const char* name) {
    return json.contains(name) ? std::optional(json.at(name).get<Value>()) : std::nullopt;
}

}  // namespace

std::string planToText(const CodecPlan& plan) {
    return toText(toJson(plan));
}

std::optional<CodecPlan> planFromText(std::string_view text) {
    try {
        const Json json = Json::parse(text);
        return CodecPlan{.engines = json.at("engines"),
                         .baseline = json.at("baseline"),
                         .ops = json.at("ops"),
                         .models = json.at("models"),
                         .ios = json.at("ios"),
                         .threads = json.at("threads"),
                         .budgetSeconds = ifPresent<double>(json, "budget_s"),
                         .latencyOperations = ifPresent<std::int64_t>(json, "latency_operations"),
                         .seed = ifPresent<std::uint64_t>(json, "seed")};
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

}  // namespace jsongauge

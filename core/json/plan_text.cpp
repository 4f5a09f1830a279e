#include "core/json/plan_text.h"

#include "core/json/values.h"

namespace jsongauge {

std::string planToText(const CodecPlan& plan) {
    return toText(toJson(plan));
}

std::optional<CodecPlan> planFromText(std::string_view text) {
    try {
        return codecPlanFromJson(jsonFromText(text));
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

std::optional<LoadPlan> loadPlanFromText(std::string_view text) {
    try {
        const Json json = jsonFromText(text);
        return json.contains("workload") ? std::optional(loadPlanFromJson(json)) : std::nullopt;
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

}  // namespace jsongauge

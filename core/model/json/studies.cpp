#include <fmt/format.h>

#include <algorithm>

#include "core/model/error.h"
#include "core/model/json/values.h"
#include "core/model/study.h"

namespace jsongauge {
namespace {

StudyPlan planOf(const Json& study, const Json& overrides) {
    const bool load = study.contains("load");
    Json plan = study.at(load ? "load" : "codec");
    plan.update(overrides);
    plan["study"] = study.at("id");
    return load ? StudyPlan(fromJson<LoadPlan>(plan)) : StudyPlan(fromJson<CodecPlan>(plan));
}

PublishedRatio ratioOf(const Json& json, const std::string& usualMetric) {
    const bool each = json.contains("each");
    PublishedRatio ratio{.where = fromJson<Properties>(json.at(each ? "each" : "where")),
                         .forEachGroup = each,
                         .of = json.at("of"),
                         .to = json.at("to"),
                         .metric = json.value("metric", usualMetric)};
    if (json.contains("published")) {
        const double value = json["published"].at(0).get<double>() / json["published"].at(1).get<double>();
        ratio.published = {value, value};
    } else if (json.contains("range")) {
        ratio.published = Interval{json["range"].at(0), json["range"].at(1)};
    }
    return ratio;
}

std::vector<Study> readStudies() {
    constexpr const char* text =
#include "resources/presets/studies.json.inc"
        ;
    std::vector<Study> all;
    for (const Json& json : jsonFromText(text)) {
        Study study{.id = json.at("id"),
                    .title = json.at("title"),
                    .source = json.at("source"),
                    .note = json.at("note"),
                    .plan = planOf(json, Json::object()),
                    .quickPlan = planOf(json, json.at("quick")),
                    .onAllCores = json.value("on_all_cores", false)};
        for (const Json& corpus : json.value("corpora", Json::array())) {
            study.corpora.push_back(
                {corpus.value("file", ""), corpus.at("sample"), corpus.at("size"), corpus.value("quick", true)});
        }
        for (const Json& ratio : json.at("ratios")) {
            study.ratios.push_back(ratioOf(ratio, json.value("metric", metric::nsPerOp)));
        }
        all.push_back(std::move(study));
    }
    return all;
}

}  // namespace

const std::vector<Study>& studies() {
    static const std::vector<Study> all = readStudies();
    return all;
}

const Study& studyNamed(std::string_view id) {
    std::vector<std::string_view> ids;
    for (const Study& study : studies()) {
        if (study.id == id) {
            return study;
        }
        ids.push_back(study.id);
    }
    throw InputError(fmt::format("there is no study '{}'; choose from {}", id, fmt::join(ids, ", ")));
}

const Study* studyOfPlan(const Plan& plan) {
    const auto found = std::ranges::find(studies(), studyIdOf(plan), &Study::id);
    return found == studies().end() ? nullptr : &*found;
}

}  // namespace jsongauge

#include "core/exchange/export/behaviour_json.h"

#include "core/model/names.h"

namespace jsongauge {
namespace {

Json resultJson(const std::string& engine, const ProbeInfo& probe, const ProbeResult& result) {
    Json json{{"engine", engine},
              {"case", probe.id},
              {"outcome", nameOf(result.outcome)},
              {"title", probe.title},
              {"op", nameOf(probe.op)},
              {"model", nameOf(probe.goType.empty() ? Model::Generic : Model::Typed)},
              {"input", probe.input},
              {"returned", result.returned}};
    if (probe.demand != Demand::None) {
        json["expected"] = nameOf(probe.demand);
    } else {
        json["expected"] = probe.unchanged.empty() ? probe.input : probe.unchanged;
    }
    if (!result.reason.empty()) {
        json["reason"] = result.reason;
    }
    return json;
}

Json scoreJson(const std::string& engine, const ConformanceScore& score) {
    return {{"engine", engine},
            {"passed", score.passed()},
            {"total", score.total()},
            {"y_accepted", score.validAccepted.count},
            {"y_total", score.validAccepted.of},
            {"n_rejected", score.invalidRejected.count},
            {"n_total", score.invalidRejected.of},
            {"i_accepted", score.optionalAccepted.count},
            {"i_total", score.optionalAccepted.of},
            {"crashed", score.crashes}};
}

}  // namespace

Json toJson(const BehaviourMatrix& matrix) {
    Json json{{"results", Json::array()}};
    for (const BehaviourRow& row : matrix.rows) {
        for (std::size_t engine = 0; engine < matrix.engines.size(); ++engine) {
            if (const std::optional<ProbeResult>& square = row.squares[engine]) {
                json["results"].push_back(resultJson(matrix.engines[engine], row.probe, *square));
            }
        }
    }
    for (std::size_t engine = 0; engine < matrix.scores.size(); ++engine) {
        json["scores"].push_back(scoreJson(matrix.engines[engine], matrix.scores[engine]));
    }
    return json;
}

}  // namespace jsongauge

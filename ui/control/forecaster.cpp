#include "ui/control/forecaster.h"

#include "core/analysis/report/forecast_text.h"
#include "core/workspace/workspace.h"
#include "ui/control/inputs.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

/// A forecast goes by the size alone, so no text is generated for it.
std::vector<Corpus> asIfScaled(const std::vector<Corpus>& corpora, const std::vector<std::uint64_t>& sizes) {
    std::vector<Corpus> scaled;
    for (const Corpus& corpus : onePerSource(corpora)) {
        for (const std::uint64_t bytes : sizes) {
            CorpusInfo& info = scaled.emplace_back(Corpus{.info = corpus.info}).info;
            info.name += " at " + std::to_string(bytes);
            info.bytes = info.minifiedBytes = info.scaledTo = bytes;
        }
    }
    return scaled;
}

}  // namespace

Forecaster::Forecaster(Workspace& workspace) : workspace_(workspace) {
    connect(&lane_, &JobLane::failed, this, &Forecaster::answered);
}

void Forecaster::ask(std::optional<CodecPlan> plan, std::vector<Corpus> corpora, std::vector<std::uint64_t> sizes) {
    lane_.replace([this, plan = std::move(plan), corpora = std::move(corpora), sizes = std::move(sizes)] {
        QString text;
        if (plan && !corpora.empty()) {
            const Forecast forecast = workspace_.forecast(*plan, sizes.empty() ? corpora : asIfScaled(corpora, sizes));
            text = joinParts({toQt(formatForecast(forecast)), toQt(budgetWarning(forecast, plan->budgetSeconds))});
        }
        return [this, text] { emit answered(text); };
    });
}

}  // namespace jsongauge::ui

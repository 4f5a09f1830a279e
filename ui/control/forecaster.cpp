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
    connect(&lane_, &JobLane::failed, this, [this](const QString& refusal) { emit answered(0, refusal); });
}

void Forecaster::ask(std::optional<CodecPlan> plan, std::vector<Corpus> corpora, std::vector<std::uint64_t> sizes) {
    lane_.replace([this, plan = std::move(plan), corpora = std::move(corpora), sizes = std::move(sizes)] {
        if (!plan || corpora.empty()) {
            return JobLane::Delivery();
        }
        const Forecast forecast = workspace_.forecast(*plan, sizes.empty() ? corpora : asIfScaled(corpora, sizes));
        requireWork(forecast, *plan);
        return JobLane::Delivery([this, forecast, budget = plan->budgetSeconds] {
            emit answered(std::max(forecast.time.count(), 1.0), toQt(budgetWarning(forecast, budget)));
        });
    });
}

}  // namespace jsongauge::ui

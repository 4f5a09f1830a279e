#include "core/analysis/report/forecast_text.h"

#include <fmt/core.h>

#include <cmath>

#include "core/analysis/report/units.h"
#include "core/analysis/report/words.h"
#include "core/model/error.h"

namespace jsongauge {

std::string formatForecast(const Forecast& forecast) {
    return fmt::format("{}, about {}", formatCount(forecast.cells, "cell"),
                       formatSeconds(std::max(forecast.time.count(), 1.0)));
}

void requireWork(const Forecast& forecast, const CodecPlan& plan) {
    if (forecast.cells == 0 || (plan.isQuestion && !forecast.obstacle.empty())) {
        throw InputError(joined({forecast.obstacle.empty() ? "there is nothing to measure" : forecast.obstacle,
                                 plan.models == std::vector{Model::Typed} ? "try generic values" : ""},
                                "; "));
    }
}

std::string formatBudget(Seconds budget) {
    const double step = budget.count() < 1 ? 0.1 : 1;
    return fmt::format("{:g} s", std::ceil(budget.count() / step) * step);
}

std::string budgetWarning(const Forecast& forecast, std::optional<double> budgetSeconds) {
    if (!budgetSeconds || Seconds(*budgetSeconds) >= forecast.forIntervals) {
        return {};
    }
    if (Seconds(*budgetSeconds) >= forecast.least) {
        return fmt::format("a budget of {:g} s may end without intervals, which need about {}", *budgetSeconds,
                           formatBudget(forecast.forIntervals));
    }
    return fmt::format("a budget of {:g} s cannot be met: the least is about {}, and intervals need {}", *budgetSeconds,
                       formatBudget(forecast.least), formatBudget(forecast.forIntervals));
}

}  // namespace jsongauge

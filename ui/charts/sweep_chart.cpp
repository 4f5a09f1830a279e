#include "core/analysis/report/units.h"
#include "ui/charts/axis_ticker.h"
#include "ui/charts/line_chart.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

class SweepChart : public LineChart {
public:
    QString title() const override { return "Sweep"; }

protected:
    QString subtitle() const override { return "p99 against throughput; lower and further right is better"; }
    QString tickLabel(double value) const override { return plainNumber(value); }

    Plot makePlot() const override {
        const Sweep* sweep = subject().sweep();
        if (sweep == nullptr) {
            return {};
        }
        const double limitNs = subject().p99LimitNs.value_or(sweep->p99LimitNs);
        Panel panel{.title = "p99 of all rounds",
                    .tickLabel = tickDuration,
                    .whyEmpty = "No step has the " + QString::number(operationsForP99) + " requests that p99 needs.",
                    .limit = limitNs,
                    .limitLabel = "limit " + durationOrDash(limitNs)};
        for (const SweepCurve& steps : sweep->curves) {
            panel.curves.push_back(trace(steps, limitNs));
        }
        return {.xTitle = "throughput reached, req/s",
                .crossMeaning = "had errors or fell behind",
                .ringMeaning = "highest rate under the limit",
                .explainsSigns = false,
                .panels = {std::move(panel)}};
    }

private:
    const Result& resultOf(const SweepCurve& steps, const SweepPoint& step) const {
        const std::vector<Result>& results = subject().report->groups[step.group].results;
        return *std::ranges::find(results, steps.series, [](const Result& each) { return each.cell.series; });
    }

    Curve trace(const SweepCurve& steps, double limitNs) const {
        const SweepPoint* best = steps.bestUnder(limitNs);
        Curve curve = curveOf(resultOf(steps, steps.points.front()));
        // The signs after a name are about one step, and this is about all of them.
        const bool limited = std::ranges::any_of(
            steps.points, [&](const SweepPoint& step) { return limitedByGenerator(resultOf(steps, step)); });
        curve.name = oneLine(steps.series) + (limited ? " (generator-limited in part)" : "");
        for (std::size_t index = 0; index < steps.points.size(); ++index) {
            if (const SweepPoint& step = steps.points[index]; step.p99Ns) {
                curve.points.push_back({step.requestsPerS, *step.p99Ns, index, true, !step.sustained, &step == best});
            }
        }
        curve.describe = [this, &steps](std::size_t index) {
            const SweepPoint& step = steps.points[index];
            const Result& result = resultOf(steps, step);
            return Facts{{"At", toQt(step.setting)},
                         {"Reached", toQt(formatNumber(step.requestsPerS)) + " req/s"},
                         {"p99", durationOrDash(step.p99Ns)},
                         {"Errors", toQt(formatErrors(*result.load()))},
                         {"Limit", limitedByGenerator(result) ? "the load generator" : ""}};
        };
        return curve;
    }
};

}  // namespace

std::unique_ptr<Chart> makeSweepChart() {
    return std::make_unique<SweepChart>();
}

}  // namespace jsongauge::ui

#include "core/analysis/report/units.h"
#include "ui/charts/axis_ticker.h"
#include "ui/charts/line_chart.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

Facts factsOf(const TimelinePoint& point) {
    return {{"Time", toQt(formatNumber(point.seconds)) + " s"},
            {"Round", QString::number(point.round + 1)},
            {"Throughput", toQt(formatNumber(point.requestsPerS)) + " req/s"},
            {"p99", point.p99Ns ? durationOrDash(point.p99Ns) : "too few requests"},
            {"Errors", point.errors > 0 ? toQt(formatCount(point.errors)) : QString()}};
}

/// Servers take turns, so each has a short line for each of its rounds, and nothing between them.
class TimelineChart : public LineChart {
public:
    QString title() const override { return "Timeline"; }

protected:
    QString subtitle() const override { return "the servers take turns; a line joins the slices of one round"; }
    QString tickLabel(double value) const override { return plainNumber(value) + " s"; }

    Plot makePlot() const override {
        Panel rates{.title = "req/s", .tickLabel = plainNumber, .mayBeLog = false, .whyEmpty = "No round has ended."};
        Panel tails{.title = "p99",
                    .tickLabel = tickDuration,
                    .whyEmpty = "No slice has the " + QString::number(operationsForP99) + " requests that p99 needs."};
        for (const Result& result : group().results) {
            const std::vector<TimelinePoint>& timeline = result.load()->timeline;
            Curve rate = curveOf(result);
            rate.describe = [&timeline](std::size_t index) { return factsOf(timeline[index]); };
            Curve tail = rate;
            // A cell without a figure shows only when its errors came.
            const bool sound = !result.outcome || allowsFigure(result.outcome->verdict);
            for (std::size_t index = 0; index < timeline.size(); ++index) {
                const TimelinePoint& point = timeline[index];
                const bool joined = sound && index > 0 && timeline[index - 1].round == point.round;
                if (sound || point.errors > 0) {
                    rate.points.push_back(
                        {point.seconds, sound ? point.requestsPerS : 0, index, joined, point.errors > 0});
                }
                if (sound && point.p99Ns) {
                    tail.points.push_back({point.seconds, *point.p99Ns, index, joined && timeline[index - 1].p99Ns});
                }
            }
            rates.curves.push_back(std::move(rate));
            tails.curves.push_back(std::move(tail));
        }
        return {.xTitle = "time since the run began",
                .dotRadius = 2.2,
                .crossMeaning = "errors",
                .panels = {std::move(rates), std::move(tails)}};
    }
};

}  // namespace

std::unique_ptr<Chart> makeTimelineChart() {
    return std::make_unique<TimelineChart>();
}

}  // namespace jsongauge::ui

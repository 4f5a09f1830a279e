#include <set>

#include "core/analysis/report/lookup.h"
#include "core/analysis/report/units.h"
#include "ui/charts/axis_ticker.h"
#include "ui/charts/codec_tabs.h"
#include "ui/charts/line_chart.h"
#include "ui/charts/series.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

/// Throughput against threads, or against the size of the corpus.
class TrendChart : public LineChart {
public:
    explicit TrendChart(Trend::Axis axis) : axis_(axis) {}

    QString title() const override { return bySize() ? "Sizes" : "Scaling"; }

protected:
    QString subtitle() const override {
        return QString("throughput against ") + (bySize() ? "size" : "threads") + "; higher is better";
    }
    QString tickLabel(double value) const override { return bySize() ? tickBytes(value) : plainNumber(value); }

    Plot makePlot() const override {
        const Trend* trend = subject().trend(axis_);
        if (trend == nullptr) {
            return {};
        }
        Panel panel{.title = "throughput, MB/s", .tickLabel = plainNumber, .whyEmpty = "No engine has a figure."};
        std::set<double> threads;
        for (const TrendCurve& steps : trend->curves) {
            panel.curves.push_back(trace(*trend, steps));
            std::ranges::transform(steps.points, std::inserter(threads, threads.end()), &TrendPoint::x);
        }
        Plot plot{.xTitle = bySize() ? "size of the corpus, log scale" : "threads",
                  .logX = bySize(),
                  .panels = {std::move(panel)}};
        if (!bySize() && !threads.empty()) {
            const double air = std::max(0.1, (*threads.rbegin() - *threads.begin()) * 0.03);
            plot.xRange = Interval{*threads.begin() - air, *threads.rbegin() + air};
            plot.xTicks = {threads.begin(), threads.end()};
        }
        return plot;
    }

private:
    bool bySize() const { return axis_ == Trend::Axis::Bytes; }
    const Group& groupOf(const TrendPoint& step) const { return subject().report->groups[step.group]; }

    Curve trace(const Trend& trend, const TrendCurve& steps) const {
        // The legend explains the signs of the group on show, so the name takes its signs from there.
        const Result* shown = resultOf(group(), steps.series);
        Curve curve = curveOf(shown != nullptr ? *shown : *resultOf(groupOf(steps.points.front()), steps.series));
        // All the curves of a trend have the same I/O, so dashes would tell nothing.
        curve.dashed = false;
        for (std::size_t index = 0; index < steps.points.size(); ++index) {
            const TrendPoint& step = steps.points[index];
            const bool joined =
                index > 0 && std::ranges::find(trend.groups, steps.points[index - 1].group)[1] == step.group;
            curve.points.push_back({.x = step.x,
                                    .y = step.mbPerS.median,
                                    .source = index,
                                    .joined = joined,
                                    .interval = step.mbPerS.interval});
        }
        curve.describe = [this, &steps](std::size_t index) {
            const TrendPoint& step = steps.points[index];
            const Result& result = *resultOf(groupOf(step), steps.series);
            const auto& interval = step.mbPerS.interval;
            Facts facts{{"At", placeOnTrend(axis_, groupOf(step))},
                        {"Median", toQt(formatNumber(step.mbPerS.median)) + " MB/s"},
                        {"95% interval", interval ? intervalText(interval) + " MB/s" : "too few rounds"},
                        {"Compared", comparisonText(result)},
                        {"Verdict", outcomeText(result)}};
            addQualifications(facts, result);
            return facts;
        };
        return curve;
    }

    Trend::Axis axis_;
};

}  // namespace

std::unique_ptr<Chart> makeScalingChart() {
    return std::make_unique<TrendChart>(Trend::Axis::Threads);
}

std::unique_ptr<Chart> makeSizesChart() {
    return std::make_unique<TrendChart>(Trend::Axis::Bytes);
}

}  // namespace jsongauge::ui

#include <cmath>

#include "core/analysis/report/units.h"
#include "ui/charts/axis_ticker.h"
#include "ui/charts/line_chart.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

// x is the N of "one in N is slower", on a log axis, so that each further nine takes the same room.
constexpr int decades = 4;
constexpr int stepsPerDecade = 20;
/// At p50. The fastest requests would stretch the scale, and squeeze the tail.
constexpr std::size_t firstStep = 6;

constexpr std::array<double, 9> namedPercentiles{2, 4, 10, 20, 100, 200, 1000, 2000, 10'000};

double oneInAt(std::size_t step) {
    return std::pow(10.0, static_cast<double>(step) / stepsPerDecade);
}

QString percentileName(double oneIn) {
    // Two digits of the share that lies beyond it.
    const int decimals = std::max(0, qCeil(std::log10(oneIn) - 1e-9) - 1);
    const double unit = std::pow(10.0, decimals);
    return "p" + plainNumber(std::round((100 - 100 / oneIn) * unit) / unit);
}

class PercentileChart : public LineChart {
public:
    QString title() const override { return "Percentiles"; }

    std::vector<ChartFigures> figures() const override {
        std::vector<ChartFigures> rows;
        for (const std::size_t index : group().ranking) {
            if (const Result& result = group().results[index]; result.latency) {
                Facts& facts = rows.emplace_back(ChartFigures{oneLine(result.cell.series)}).facts;
                for (const double oneIn : namedPercentiles) {
                    facts.emplace_back(percentileName(oneIn),
                                       durationOrDash(result.latency->quantileNs(1 - 1 / oneIn)));
                }
                facts.emplace_back("Timed", toQt(formatCount(result.latency->histogramNs.count())));
            }
        }
        return rows;
    }

protected:
    QString subtitle() const override { return "all rounds together; a curve ends where too few lie beyond it"; }
    QString tickLabel(double value) const override { return percentileName(value); }

    Plot makePlot() const override {
        Panel panel{.title = "latency", .tickLabel = tickDuration, .whyEmpty = "Nothing has been timed."};
        for (const Result& result : group().results) {
            if (result.latency) {
                panel.curves.push_back(trace(curveOf(result), *result.latency));
            }
        }
        return {.xTitle = "percentile",
                .logX = true,
                .xRange = Interval{oneInAt(firstStep), std::pow(10.0, decades)},
                .xTicks = {namedPercentiles.begin(), namedPercentiles.end()},
                .dotRadius = 0,
                .panels = {std::move(panel)}};
    }

private:
    static Curve trace(Curve curve, const Latency& latency) {
        for (std::size_t step = firstStep; step <= std::size_t{decades} * stepsPerDecade; ++step) {
            if (const std::optional<double> nanoseconds = latency.quantileNs(1 - 1 / oneInAt(step))) {
                curve.points.push_back({oneInAt(step), *nanoseconds, step});
            }
        }
        curve.describe = [&latency](std::size_t step) {
            return Facts{{percentileName(oneInAt(step)), durationOrDash(latency.quantileNs(1 - 1 / oneInAt(step)))},
                         {"Timed", toQt(formatCount(latency.histogramNs.count()))}};
        };
        return curve;
    }
};

}  // namespace

std::unique_ptr<Chart> makePercentileChart() {
    return std::make_unique<PercentileChart>();
}

}  // namespace jsongauge::ui

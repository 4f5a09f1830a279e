#include "ui/charts/axis_ticker.h"

#include <array>
#include <cmath>

#include "ui/charts/marks.h"
#include "ui/style/text.h"

namespace jsongauge::ui {
namespace {

QVector<double> multiplesOf(double step, const QCPRange& range) {
    QVector<double> ticks;
    const auto last = static_cast<qint64>(std::floor(range.upper / step + 1e-9));
    for (auto index = static_cast<qint64>(std::ceil(range.lower / step - 1e-9)); index <= last; ++index) {
        ticks.push_back(static_cast<double>(index) * step);
    }
    return ticks;
}

QVector<double> inEachDecade(const QVector<double>& mantissas, int decadeStep, const QCPRange& range) {
    QVector<double> ticks;
    for (int decade = qFloor(std::log10(range.lower)); decade <= std::log10(range.upper); decade += decadeStep) {
        for (const double mantissa : mantissas) {
            if (const double tick = mantissa * std::pow(10.0, decade); range.contains(tick)) {
                ticks.push_back(tick);
            }
        }
    }
    return ticks;
}

/// In the largest of `units`, each 1,000 times the last, that leaves at least 1.
QString inUnits(double value, const std::array<const char*, 4>& units) {
    std::size_t unit = 0;
    for (; value > 999.999 && unit + 1 < units.size(); ++unit) {
        value /= 1000;
    }
    return value == 0 ? "0" : plainNumber(value) + units[unit];
}

}  // namespace

QVector<double> roundTicks(const QCPRange& range, bool logScale, double lengthPixels,
                           const std::function<double(double, double)>& pixelsNeeded) {
    // From dense to sparse; the first that has room wins.
    std::vector<QVector<double>> candidates;
    if (logScale && range.upper / range.lower > 5) {
        candidates = {inEachDecade({1, 2, 5}, 1, range), inEachDecade({1, 3}, 1, range), inEachDecade({1}, 1, range),
                      inEachDecade({1}, 2, range), inEachDecade({1}, 3, range)};
    } else {
        const double unit = std::pow(10.0, std::floor(std::log10(range.size())) - 1);
        for (const double multiple : {1, 2, 5, 10, 20, 25, 50, 100}) {
            candidates.push_back(multiplesOf(multiple * unit, range));
        }
    }
    const auto crowded = [&](double low, double high) {
        const double share =
            logScale ? std::log(high / low) / std::log(range.upper / range.lower) : (high - low) / range.size();
        return share * lengthPixels < pixelsNeeded(low, high);
    };
    const auto found = std::ranges::find_if(
        candidates, [&](const auto& ticks) { return std::ranges::adjacent_find(ticks, crowded) == ticks.end(); });
    return found == candidates.end() ? candidates.back() : *found;
}

void AxisTicker::setAxis(bool logScale, double lengthPixels, QVector<double> preferred) {
    logScale_ = logScale;
    lengthPixels_ = lengthPixels;
    preferred_ = std::move(preferred);
}

QVector<double> AxisTicker::createTickVector(double /*tickStep*/, const QCPRange& range) {
    if (std::ranges::count_if(preferred_, [&](double tick) { return range.contains(tick); }) >= 2) {
        return preferred_;
    }
    const QFont font = chartFont(10);
    return roundTicks(range, logScale_, lengthPixels_, [&](double left, double right) {
        return (textWidth(label_(left), font) + textWidth(label_(right), font)) / 2 + 22;
    });
}

QString AxisTicker::getTickLabel(double tick, const QLocale& /*locale*/, QChar /*formatChar*/, int /*precision*/) {
    return label_(tick);
}

QString tickDuration(double nanoseconds) {
    return inUnits(nanoseconds, {" ns", " µs", " ms", " s"});
}

QString tickBytes(double bytes) {
    return inUnits(bytes, {" B", " kB", " MB", " GB"});
}

}  // namespace jsongauge::ui

#include "ui/charts/axis_ticker.h"

#include <cmath>

#include "ui/charts/marks.h"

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

}  // namespace

void AxisTicker::setAxis(bool logScale, double lengthPixels) {
    logScale_ = logScale;
    lengthPixels_ = lengthPixels;
}

QVector<double> AxisTicker::createTickVector(double /*tickStep*/, const QCPRange& range) {
    // From dense to sparse; the first that has room wins.
    std::vector<QVector<double>> candidates;
    if (logScale_ && range.upper / range.lower > 5) {
        candidates = {inEachDecade({1, 2, 5}, 1, range), inEachDecade({1, 3}, 1, range), inEachDecade({1}, 1, range),
                      inEachDecade({1}, 2, range), inEachDecade({1}, 3, range)};
    } else {
        const double unit = std::pow(10.0, std::floor(std::log10(range.size())) - 1);
        for (const double multiple : {1, 2, 5, 10, 20, 25, 50, 100}) {
            candidates.push_back(multiplesOf(multiple * unit, range));
        }
    }
    const auto found = std::ranges::find_if(candidates, [&](const auto& ticks) { return haveRoom(ticks, range); });
    return found == candidates.end() ? candidates.back() : *found;
}

QString AxisTicker::getTickLabel(double tick, const QLocale& /*locale*/, QChar /*formatChar*/, int /*precision*/) {
    return label_(tick);
}

bool AxisTicker::haveRoom(const QVector<double>& ticks, const QCPRange& range) const {
    const QFont font = chartFont(10);
    for (qsizetype index = 1; index < ticks.size(); ++index) {
        const double left = ticks[index - 1];
        const double right = ticks[index];
        const double share =
            logScale_ ? std::log(right / left) / std::log(range.upper / range.lower) : (right - left) / range.size();
        if (share * lengthPixels_ < (textWidth(label_(left), font) + textWidth(label_(right), font)) / 2 + 22) {
            return false;
        }
    }
    return true;
}

QString tickNumber(double value) {
    return QLocale(QLocale::English).toString(value, 'g', 10);
}

}  // namespace jsongauge::ui

#pragma once

#include <qcustomplot.h>

#include <functional>

namespace jsongauge::ui {

/// Round ticks whose labels have room, on a linear or a logarithmic axis.
/// QCPAxisTickerLog marks only powers of ten, which leaves a narrow range with no tick at all.
class AxisTicker : public QCPAxisTicker {
public:
    explicit AxisTicker(std::function<QString(double)> label) : label_(std::move(label)) {}

    /// `preferred` ticks replace the round ones while at least two of them are in the range.
    void setAxis(bool logScale, double lengthPixels, QVector<double> preferred);

protected:
    QVector<double> createTickVector(double tickStep, const QCPRange& range) override;
    int getSubTickCount(double /*tickStep*/) override { return 0; }
    QString getTickLabel(double tick, const QLocale& locale, QChar formatChar, int precision) override;

private:
    std::function<QString(double)> label_;
    bool logScale_ = false;
    double lengthPixels_ = 0;
    QVector<double> preferred_;
};

/// The densest round ticks of which any two neighbours are at least `pixelsNeeded` apart.
QVector<double> roundTicks(const QCPRange& range, bool logScale, double lengthPixels,
                           const std::function<double(double, double)>& pixelsNeeded);

/// "500 µs", "2 ms".
QString tickDuration(double nanoseconds);

/// "100 B", "2 MB".
QString tickBytes(double bytes);

}  // namespace jsongauge::ui

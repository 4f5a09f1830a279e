#pragma once

#include <qcustomplot.h>

#include <functional>

namespace jsongauge::ui {

/// Round ticks whose labels have room, on a linear or a logarithmic axis.
/// QCPAxisTickerLog marks only powers of ten, which leaves a narrow range with no tick at all.
class AxisTicker : public QCPAxisTicker {
public:
    explicit AxisTicker(std::function<QString(double)> label) : label_(std::move(label)) {}

    void setAxis(bool logScale, double lengthPixels);

protected:
    QVector<double> createTickVector(double tickStep, const QCPRange& range) override;
    int getSubTickCount(double /*tickStep*/) override { return 0; }
    QString getTickLabel(double tick, const QLocale& locale, QChar formatChar, int precision) override;

private:
    bool haveRoom(const QVector<double>& ticks, const QCPRange& range) const;

    std::function<QString(double)> label_;
    bool logScale_ = false;
    double lengthPixels_ = 0;
};

/// With no more digits than it has: "0.5", "2,000".
QString tickNumber(double value);

}  // namespace jsongauge::ui

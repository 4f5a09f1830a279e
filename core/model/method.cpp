#include "core/model/method.h"

#include <algorithm>

#include "core/model/run.h"

namespace jsongauge {

Method methodFor(std::optional<double> precisionPercent, std::optional<double> limitPercent) {
    return {.precision = precisionPercent ? *precisionPercent / 100 : Method().precision,
            .limit = limitPercent ? std::optional(*limitPercent / 100) : std::nullopt};
}

double timeFactorFor(const Method& method) {
    constexpr double largestFactor = 15;
    const double finer = *Method().precision / method.precision.value_or(1);
    return std::clamp(finer * finer, 1.0, largestFactor);
}

Method firstMethod(const Properties& machine) {
    // Every value is spelled out, since the defaults may change and these may not.
    return {.sampling = Sampling::InTurn,
            .test = IntervalTest::Sign,
            .claims = Claims::EveryPair,
            .errorRate = 0.05,
            .errorRateIsPerGroup = machine.contains(machine::intervalsHoldOver),
            .sameWithin = 0.02,
            .precision = std::nullopt,
            .limit = std::nullopt,
            .extraRounds = 5,
            .warmUp = Seconds(0.005),
            .warmUpCollections = 4,
            .leastSample = Seconds(0.010),
            .sampleCollections = 2,
            .slice = Seconds(0),
            .calmSlice = Seconds(0)};
}

}  // namespace jsongauge

#pragma once

#include "core/model/load_plan.h"
#include "ui/widgets/fields.h"

namespace jsongauge::ui {

/// How hard and for how long: the loop, its connections and rates, and the pace of the rounds.
class TrafficForm {
public:
    /// Adds its rows to `form`, whose widget then owns them.
    explicit TrafficForm(QFormLayout& form);

    void setPlan(const LoadPlan& plan);
    /// Throws InputError for a list that is not one of numbers.
    void fill(LoadPlan& plan) const;

private:
    QComboBox* loop_ = makeComboBox("Loop");
    QLineEdit* connections_ = makeLine("Connections", "32, or a sweep: 8, 32, 128");
    QLineEdit* rates_ = makeLine("Rates", "req/s, or a sweep: 1000, 2000, 4000");
    QDoubleSpinBox* limit_ = new QDoubleSpinBox;
    OptionalNumber* warmUp_ = new OptionalNumber("Warm-up", 0, longestPhaseSeconds, 2, " s");
    OptionalNumber* duration_ = new OptionalNumber("Duration", 0.01, longestPhaseSeconds, 2, " s");
    OptionalNumber* rounds_ = new OptionalNumber("Rounds", 1, mostLoadRounds, 0);
    OptionalNumber* timeout_ = new OptionalNumber("Timeout", 0.001, longestTimeoutSeconds, 3, " s");
    OptionalNumber* cores_ = new OptionalNumber("Server cores", 1, mostServerCores, 0);
    OptionalNumber* metrics_ = new OptionalNumber("Metrics port", 0, 65'535, 0);
    HeapField* heap_ = new HeapField;
    QLineEdit* seed_ = makeLine("Seed", "random");
};

}  // namespace jsongauge::ui

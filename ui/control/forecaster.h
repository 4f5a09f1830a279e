#pragma once

#include <QObject>

#include <cstdint>
#include <optional>
#include <vector>

#include "core/input/corpus.h"
#include "core/model/plan.h"
#include "ui/control/job_lane.h"

namespace jsongauge {
class Workspace;
}

namespace jsongauge::ui {

/// Says what a plan comes to, off the GUI thread. It reads no file, so it does not disturb a measurement.
class Forecaster : public QObject {
    Q_OBJECT

public:
    explicit Forecaster(Workspace& workspace);

    /// Drops the answers to earlier questions.
    void ask(std::optional<CodecPlan> plan, std::vector<Corpus> corpora, std::vector<std::uint64_t> sizes);

signals:
    /// "30 cells, about 45 s", why the plan would be refused, or nothing when there is nothing to measure.
    void answered(const QString& text);

private:
    Workspace& workspace_;
    JobLane lane_;
};

}  // namespace jsongauge::ui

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

    /// Drops the answers to earlier questions. Without a plan or a corpus there is none.
    void ask(std::optional<CodecPlan> plan, std::vector<Corpus> corpora, std::vector<std::uint64_t> sizes);

signals:
    /// `seconds` is 0 where the plan would be refused, and `remark` then says why. Otherwise that is a warning, or
    /// empty.
    void answered(double seconds, const QString& remark);

private:
    Workspace& workspace_;
    JobLane lane_;
};

}  // namespace jsongauge::ui

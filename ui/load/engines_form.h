#pragma once

#include <QWidget>

#include "core/model/load_plan.h"
#include "ui/models/engine_model.h"
#include "ui/plan/baseline_box.h"
#include "ui/widgets/fields.h"

namespace jsongauge::ui {

/// The engines that serve, and their ways of writing.
class EnginesForm : public QWidget {
public:
    EnginesForm();

    const QAbstractItemModel& model() const { return engines_; }
    /// Lists those that can serve, and those of which that is not known because they are unavailable.
    void setEngines(std::vector<EngineInfo> engines);
    /// There must be some. The first is the baseline.
    void choose(const std::vector<std::string>& ids);
    /// The plan must name its engines.
    void setPlan(const LoadPlan& plan);
    /// Throws InputError while no engine or no way of writing is checked.
    void fill(LoadPlan& plan) const;

private:
    class Servers : public EngineModel {
    protected:
        QString noteOf(const EngineInfo& engine) const override;
    };

    Servers engines_;
    QComboBox* baseline_ = makeBaselineBox("Baseline server", engines_);
    QCheckBox* stream_ = makeCheckBox("stream", "The codec reads and writes the connection itself");
    QCheckBox* buffer_ = makeCheckBox("buffer", "A whole body, and one write");
};

}  // namespace jsongauge::ui
